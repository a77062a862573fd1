"""Neither the referee nor a way out of the battle tells the unaware of the fight."""

import pytest

from engine.battle.gm import rulings
from tests.support.rulesets.rollkeep_scenes import fight, order

MASTERED = {"gm": "overseer"}
UNAWARE = {"awareness": "unaware"}
MISS = [1] * 6


def ambush(terms=MASTERED, **more):
    """A has missed B, and C knows nothing of it."""
    battle = fight(C=UNAWARE, terms=terms, dice=MISS, in_round=1, **more)
    battle.referee.act(0, order("attack", "B"), 0)
    return battle


@pytest.mark.parametrize(
    ("command", "args", "note"),
    [
        ("roll", {"dice": "10 10"}, "The GM fixes the next dice."),
        ("skip", {}, "The GM ends the turn."),
        ("undo", {}, "The GM takes back the latest play."),
        ("kick", {"player": "0"}, "The GM removes A from the battle."),
    ],
)
def test_what_the_gm_does_to_the_fight_is_told_only_to_those_who_know_of_it(command, args, note):
    battle = ambush(D={"tn": 5, "dramatic": 1})
    battle.rolls(*MISS)
    before = battle.C.view, battle.public.view

    battle.gm.commands(command, **args)

    assert note in battle.B.log
    assert (battle.C.view, battle.public.view) == before


def test_those_commands_are_not_taken_in_the_group_until_all_know():
    battle, telltale = ambush(), {"gm_skip", "gm_undo", "gm_kick"}
    assert telltale <= {option.action for option in battle.gm.view.desk if option.secret}

    battle.gm.commands("aware", "C")

    assert not telltale & {option.action for option in battle.gm.view.desk if option.secret}


def test_a_kick_is_told_with_the_rest_of_the_journal_and_even_the_gms_own_go_unnamed_until_then():
    battle = ambush()
    battle.gm.commands("spawn", kit="fencer", name="Rocco")
    battle.gm.commands("kick", player="3")
    assert battle.public.log == []

    battle.gm.commands("aware", "C")

    for reader in (battle.A, battle.C, battle.public):
        assert reader.log.count("The GM removes Rocco from the battle.") == 1


def test_an_undo_is_told_to_whoever_it_sends_back_into_the_dark():
    battle = ambush()
    battle.rolls(*MISS, 1)
    battle.B.does("attack", "C")

    battle.gm.commands("undo")

    assert battle.C.log[-1] == battle.public.log[-1] == "The GM takes back the latest play."


@pytest.mark.parametrize("is_kicked", [False, True])
def test_to_leave_is_no_way_to_see_what_a_teammate_cannot(is_kicked):
    battle = ambush(D=UNAWARE, teams="A B CD")

    battle.gm.commands("kick", player="2") if is_kicked else battle.C.does("resign")

    assert (battle.C.unit("A").kit, battle.C.view.anytime) == (None, [])
    assert battle.C.log == ["The GM removes C from the battle."] * is_kicked
    battle.gm.commands("aware", "D")
    assert battle.C.unit("A").kit


def test_the_journal_is_let_out_when_the_gm_ends_the_battle_unnoticed():
    battle = ambush()

    battle.gm.commands("end")

    assert battle.public.log == battle.C.log == battle.A.log
    assert len(battle.public.log) == 2


def test_a_ruling_shows_what_the_order_does_without_the_journal_that_it_lets_out():
    battle = ambush(MASTERED | {"refereed": True})

    rulings.give_order(battle.referee, 1, [order("attack", "C")], 0)

    shown = [battle.say(line.text) for line in battle.gm.view.prompt.detail]
    assert any("B → C" in line for line in shown)
    assert not any("A → B" in line for line in shown)
