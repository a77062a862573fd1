"""How the computer player behaves."""

from random import Random

import pytest

from tests.support.rulesets.frames_scenes import RULES, drawn


def plays(battle, level, until):
    """Gives the actions that it took, while the question was one of these."""
    taken, rng = [], Random(1)
    while battle.asked and battle.asked[1] in until and len(taken) < 10:
        action = RULES.decide(RULES.knowledge(battle.state, battle.position.question.seat), level, rng)
        taken.append(action.action)
        battle.does(action.action, **action.args)
    return taken


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_takes_an_unguarded_base(level):
    battle = drawn("11 . . . b . . . . . . . . . . . 21", acted={"21": 0})
    battle.does("activate", [3, 1], frame="11")

    plays(battle, level, ["dice"])

    assert battle.owners == "a"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_does_not_leave_a_base_to_the_enemy_beside_it(level):
    battle = drawn(". 11 a 21\n2 . . .")
    battle.attacks("11", "21", [6, 6, 6, 6])

    plays(battle, level, ["dice"])

    assert battle.owners == "a"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_picks_the_target_that_it_can_harm(level):
    battle = drawn("21 . . 11 . . 22", acted={"21": 6, "22": 1})

    plays(battle, level, ["pick"])

    assert battle.position.turn.aim.target == "22"


def test_it_goes_round_cover():
    battle = drawn("11 . . 3 21\n. . . . .\n. . . . .", acted={"21": 0})
    battle.attacks("11", "21", [4, 1, 6, 1])

    plays(battle, "normal", ["dice"])

    assert len([line for line in battle.log if "attacks" in line]) == 1
    assert battle.where("11") in ("C3", "D3", "E3")


def test_it_drops_the_clock_only_when_it_leads():
    battle = drawn("11 . . 21", acted={"21": 0}, points={"B": 6})
    battle.idles("11")

    assert plays(battle, "hard", ["clock"]) == ["hasten", "wait"]


def test_hard_puts_the_dice_back_as_it_wants_them_and_then_goes_on():
    battle = drawn("11 . . 21", acted={"21": 0})
    battle.attacks("11", "21", [1, 1, 6, 2])
    battle.does("die_attack", die="none")

    taken = plays(battle, "hard", ["dice"])

    assert taken.count("die_attack") == 1
    assert len(battle.rolls) == 6
