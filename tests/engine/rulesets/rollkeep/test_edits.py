"""What a GM may rule and change, and a scene in which they run the other side."""

import pytest

from engine.battle.gm import rulings
from engine.protocol.prompt import Action
from tests.support.playing import GM_ID
from tests.support.rulesets.rollkeep_scenes import fight, opening, order

MASTERED = {"gm": "overseer"}
UNAWARE = {"awareness": "unaware"}


def scene(on="duel"):
    return opening(on, scene=True, terms=MASTERED)


def test_the_gm_says_who_is_aware_and_how_the_unaware_move_and_the_battle_stays_rated():
    battle = fight(B={"awareness": "alerted"}, terms=MASTERED)

    battle.gm.commands("unaware", "B")
    battle.gm.commands("gait", "B", gait="sprinting")
    assert (battle.A.unit("B").figures[0].value, battle.B.unit("A").kit) == (15, None)

    battle.gm.commands("aware", "B")
    assert battle.B.statuses == ["Joins next round", "Sprinting"]
    assert not battle.referee.battle.altered


def test_to_take_away_a_defence_that_has_been_rolled_unrates_the_battle():
    battle = fight(terms=MASTERED)

    battle.gm.commands("unaware", "B")

    assert battle.referee.battle.altered


def test_to_take_back_a_ruling_on_awareness_that_rolled_dice_unrates_the_battle():
    battle = opening("ambush", terms=MASTERED)
    battle.gm.commands("aware", "A" if battle.asked == "B" else "B")
    assert (battle.asked, battle.referee.battle.altered) == ("AB", False)

    battle.gm.commands("undo")

    assert battle.referee.battle.altered


def test_a_held_order_is_in_words_even_where_it_runs_on_to_the_commanders_brutes():
    battle = fight(squads=[("thugs", "A")], terms=MASTERED | {"refereed": True})

    rulings.give_order(battle.referee, 0, [order("pass"), order("charge", "B")], 0)

    assert battle.A.log == ["Sent to the GM: Pass; Charge: B"]


def test_making_the_mover_unaware_ends_their_turn():
    battle = fight(terms=MASTERED)

    battle.gm.commands("unaware", "A")

    assert battle.asked == "B"


def test_with_nobody_aware_rounds_pass_until_somebody_notices():
    battle = fight(B=UNAWARE, terms=MASTERED, dice=[1, 1, 1, 10, 5, 7])

    battle.gm.commands("unaware", "A")

    assert (battle.asked, battle.round) == ("B", 4)


@pytest.mark.parametrize(
    ("gauge", "value", "health", "statuses"),
    [("hp", "-1", 3, []), ("dramatic", 2, 2, ["Crippled"]), ("flesh", "+12", 4, ["12 flesh wounds"])],
)
def test_the_gm_sets_wounds_and_the_journal_says_so(gauge, value, health, statuses):
    battle = fight(terms=MASTERED)

    battle.gm.commands("set", "B", gauge=gauge, value=value)

    assert (battle.B.health, battle.B.statuses) == (health, statuses)
    assert battle.public.log[0].startswith("The GM’s edit — B:")
    assert battle.referee.battle.altered


def test_at_no_health_a_hero_falls_and_with_some_rises_to_join_the_next_round():
    battle = fight(C={}, terms=MASTERED)

    battle.gm.commands("hp", "A", value=0)
    assert (battle.A.me.out, battle.asked) == (True, "B")
    battle.gm.commands("hp", "A", value=3)

    assert battle.A.statuses == ["Joins next round", "Walking"]


def test_an_edit_that_makes_no_sense_is_refused():
    battle = fight(C={}, squads=[("thugs", "B")], terms=MASTERED)
    battle.C.does("resign")

    with battle.refuses("rollkeep-refusal-too-much"):
        battle.gm.commands("hp", 1, value=7)
    with battle.refuses("rollkeep-refusal-squad-wounds"):
        battle.gm.commands("set", 1, gauge="flesh", value=3)
    with battle.refuses("rollkeep-refusal-has-left"):
        battle.gm.commands("hp", "C", value=3)
    with battle.refuses("rollkeep-refusal-all-aware"):
        battle.gm.commands("aware", "B")


def test_added_brutes_follow_their_commander_or_else_come_last_on_the_gms_orders():
    battle = fight(terms=MASTERED, in_round=1)
    battle.gm.commands("brutes", squad="guards", count=2)
    battle.gm.commands("brutes", squad="rabble", leader="u1")

    battle.A.does("pass")
    assert battle.A.unit(2).active
    battle.A.does("pass")
    battle.B.does("pass")
    battle.rolls(1, 1)
    battle.gm.does("charge", "B")

    assert battle.public.sums == [("Attack 2k3, TN 20", 2)]


def test_nothing_that_the_gm_sets_up_reaches_the_unaware():
    battle = scene("ambush")
    battle.gm.commands("resume")
    before = battle.A.view, battle.public.view

    battle.gm.commands("spawn", kit="bruiser", name="Rocco")
    battle.gm.commands("brutes", squad="thugs", leader="u3")
    battle.gm.commands("set", "C", gauge="flesh", value=4)
    battle.gm.does("parry")

    assert (battle.A.view, battle.public.view) == before
    assert any(line.startswith("Rocco rolls") for line in battle.gm.log)
    battle.gm.does("attack", "A")
    assert "The GM brings in Rocco." in battle.A.log


def test_in_a_scene_the_gm_commands_the_mob_and_only_the_gm_ends_it():
    battle = scene("tavern")
    battle.gm.commands("resume")
    for action in ("parry", "parry", "pass", "pass"):
        getattr(battle, battle.asked[0]).does(action)
    assert battle.gm.option("charge").params[0].values() == ["u1", "u2"]

    for squad in range(1, 5):
        battle.gm.commands("hp", squad, value=0)

    assert battle.winners is None
    assert getattr(battle, battle.asked).view.prompt.default.action == "pass"


def test_namesakes_are_numbered_and_may_join_the_players_side():
    battle = scene()

    battle.gm.commands("spawn", kit="fencer", name="Rocco")
    battle.gm.commands("spawn", kit="fencer", name="Rocco", side="1")

    assert [(battle.say(unit.name), unit.friendly) for unit in map(battle.A.unit, "CD")] == [
        ("Rocco", False),
        ("Rocco 2", True),
    ]


def test_fixed_dice_are_marked_on_the_card():
    battle = fight(defended=False, terms=MASTERED, dice=[3])
    battle.gm.commands("roll", dice="10 4")

    battle.A.does("parry")

    assert [(die.value, die.mark) for die in battle.B.unit("A").figures[0].dice] == [
        (14, "gm"),
        (3, "dropped"),
    ]


@pytest.mark.parametrize(("cost", "asked"), [(2, "A"), (6, "B")])
def test_an_attempt_may_cost_attack_dice_and_all_of_them_end_the_turn(cost, asked):
    battle = fight(terms=MASTERED | {"refereed": True})
    battle.A.does("attempt", words="I swing from the chandelier")

    rulings.rule(battle.referee, Action(action="gm_approve", args={"cost": cost}), GM_ID, 0)

    assert battle.asked == asked
    assert asked == "B" or battle.A.pools == ["4k3"]
