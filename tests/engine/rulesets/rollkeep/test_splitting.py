"""Sharing an attack's dice among its parts."""

import pytest

from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool
from tests.support.rulesets.rollkeep_scenes import fight, order

BEATER = {"finesse": 4, "attack": 3, "beat": 1}


def test_finesse_three_and_attack_three_split_into_two_attacks_of_three_keep_three():
    battle = fight(squads=[("rabble", "B")], dice=[4, 4, 4, 5, 5, 5])

    battle.A.does("strike", 1)
    battle.A.does("strike", 1)
    battle.A.does("roll")

    assert battle.public.sums == [("Attack 3k3, TN 10", 12), ("Attack 3k3, TN 10", 15)]


def test_of_seven_dice_a_beat_of_one_may_have_five_which_leaves_two_keep_three():
    battle = fight(A=BEATER)
    with battle.refuses("refusal-bad-argument"):
        battle.A.does("beat", "B", dice=6)

    battle.A.does("beat", "B", dice=5)
    battle.A.does("strike", "B")

    assert battle.A.pools == ["5k1", "2k3"]
    assert [[die.mark for die in row.dice] for row in battle.A.rows] == [[None, *["dropped"] * 4], [None] * 2]
    assert {die.value for row in battle.A.rows for die in row.dice} == {0}
    assert "+" not in [tap.face for tap in battle.A.rows[0].taps if not tap.reason]


@pytest.mark.parametrize(("hero", "pool"), [({}, "9k3"), (BEATER, "10k3")])
def test_giving_up_defence_makes_the_tn_five_and_the_dice_half_as_many_again(hero, pool):
    battle = fight(A=hero, defended=False)

    battle.A.does("all_out")

    assert (battle.A.tn, battle.A.pools) == (5, [pool])


def test_giving_up_defence_raises_each_parts_cap_too():
    battle = fight(A=BEATER, defended=False)

    battle.A.does("all_out")

    assert battle.A.option("beat").params[1].max == 7


def test_there_may_be_as_many_parts_as_dice_across_targets():
    battle = fight(C={})

    for target in "BCBCBC":
        battle.A.does("strike", target)

    assert battle.A.pools == ["1k3"] * 6
    with battle.refuses("rollkeep-refusal-no-dice"):
        battle.A.does("strike", "B")


def test_the_dice_are_those_of_the_best_skill_that_is_used():
    battle = fight(A=BEATER | {"trip": 1})
    battle.A.does("beat", "B", dice=3)
    battle.A.does("trip", "B", dice=3)
    with battle.refuses("rollkeep-refusal-overdrawn"):
        battle.A.does("roll")

    battle.A.does("strike", "B")
    assert battle.A.pools == ["3k1", "3k1", "1k3"]
    assert battle.A.option("roll").enabled

    battle.A.taps(2, "✕")
    assert battle.A.pools == ["3k1", "2k1"]


def test_taps_move_dice_between_parts_and_call_raises():
    battle = fight()
    battle.A.does("fewer", part="1")
    battle.A.taps(0, "−")
    battle.A.does("strike", "B")
    assert battle.A.pools == ["4k3", "2k3"]

    battle.A.taps(1, "+")
    battle.A.taps(1, "+")
    battle.A.taps(1, "+5")
    battle.A.taps(1, "+5")
    battle.A.taps(1, "−5")

    notes = [battle.say(row.note) for row in battle.A.rows]
    assert notes == ["2k3 against TN 20", "4k3 against TN 25, 1 raise"]
    assert [row.odds for row in battle.A.rows] == [chance(Pool(2, 3), 20), chance(Pool(4, 3), 25)]
    battle.A.does("even")
    assert battle.A.pools == ["3k3", "3k3"]


def test_the_odds_of_a_part_allow_for_the_trick_before_it():
    battle = fight(A=BEATER, B={"tn": 30})

    battle.A.does("beat", "B", dice=5)
    battle.A.does("strike", "B")

    assert [row.odds for row in battle.A.rows] == pytest.approx([0.40951, 0.40951 * 0.278 + 0.59049 * 0.0172])


def test_parts_resolve_in_order_and_one_whose_target_has_fallen_is_lost():
    battle = fight(B={"tn": 5, "dramatic": 3}, C={}, dice=[5, 5, 9, 9, 1, 1, 1, 1, 2, 2])

    for target in "BBC":
        battle.A.does("strike", target)
    battle.A.does("roll")

    assert battle.public.log[2:] == [
        "B is out of the fight.",
        "A: the part with Attack is no longer needed, and is lost.",
        "A → C: Attack fails, 4 against 20.",
    ]


def test_a_draft_is_seen_by_its_author_and_the_gm_alone():
    battle = fight(C={}, teams="AC B", terms={"gm": "overseer", "refereed": True})
    others = [viewer.view for viewer in (battle.B, battle.C, battle.public)]

    battle.A.does("strike", "B", dice=2, raises=1)

    assert [viewer.view for viewer in (battle.B, battle.C, battle.public)] == others
    [row] = battle.gm.view.slates[0].rows
    assert (row.note, row.taps) == (battle.A.rows[0].note, [])


def test_a_preview_judges_a_whole_turn_with_the_defence_that_it_takes():
    battle = fight(A=BEATER, defended=False)
    parts = [order("beat", "B", dice=7), order("strike", "B", dice=3), order("roll")]

    reckless, careful = (battle.A.previews(order(defence), *parts) for defence in ("all_out", "parry"))

    assert reckless.refusal is None
    assert battle.say(reckless.effect) == (
        "Beat → B: 7k1 against TN 10; Attack → B: 3k3 against TN 20, or 15 if spoiled"
    )
    assert battle.say(careful.refusal) == "That part can have at most 5 of your dice. Give it fewer."
    assert len(careful.costs) == 1


@pytest.mark.parametrize(
    ("actions", "key"),
    [(["parry", "footwork"], "rollkeep-refusal-defended"), (["pass", "parry"], "rollkeep-refusal-turn-over")],
)
def test_a_preview_says_what_comes_too_late(actions, key):
    assert fight(defended=False).A.previews(*map(order, actions)).refusal.key == key
