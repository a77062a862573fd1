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


def test_hard_lets_the_others_act_first_for_as_long_as_it_may():
    battle = drawn("11 . . 21")

    assert plays(battle, "hard", ["pick"]) == ["pass", "attack"]


@pytest.mark.parametrize(("enemy", "answer"), [("21 . . . . . . . . . .", "step"), ("21 . .", "suffer")])
def test_hard_gives_ground_unless_that_leaves_a_base_to_the_enemy(enemy, answer):
    empty = ". " * (len(enemy.split()) + 2)
    battle = drawn(f"{enemy} 11 a\n{empty}", systems={"21": "direct artillery"}, acted={"11": 0})
    battle.attacks("21", "11", [1, 1, 1, 1])
    battle.does("die_attack", die="2")
    battle.does("stay", [6])

    assert plays(battle, "hard", ["wound"]) == [answer]
