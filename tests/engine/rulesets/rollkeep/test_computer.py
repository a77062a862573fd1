"""How the computer plays."""

from random import Random

import pytest

from tests.support.rulesets.rollkeep_scenes import RULES, fight


def turn_of(battle, level="normal"):
    """What A would do, up to the answer that rolls the attack."""
    deeds = []
    while True:
        action = RULES.decide(battle.referee.knowledge(0), level, Random(0))
        deeds.append(action)
        if not battle.A.option(action.action).draft:
            return deeds
        battle.referee.act(0, action, now=0)


def names(deeds):
    return [action.action for action in deeds]


def test_it_rains_blows_on_a_foe_with_no_defence():
    assert names(turn_of(fight(B={"tn": 5}))).count("strike") >= 3


@pytest.mark.parametrize(("guard", "trick"), [("parry", "beat"), ("footwork", "trip")])
def test_it_spoils_a_high_defence_with_the_trick_that_suits_it(guard, trick):
    battle = fight(A={"beat": 3, "trip": 3}, B={"guards": {guard: 40}})

    assert names(turn_of(battle)) == [trick, "strike", "roll"]


def test_it_calls_raises_against_rabble():
    deeds = turn_of(fight(squads=[("rabble", None)]))

    assert deeds[0].args["raises"] > 0


def test_it_goes_for_the_foe_who_is_about_to_fall():
    assert turn_of(fight(C={"dramatic": 3}))[0].args["target"] == "u3"


def test_it_picks_its_weapon_up():
    assert names(turn_of(fight(A={"disarmed": True}))) == ["pick_up"]


def test_it_rolls_a_draft_that_somebody_else_began():
    battle = fight()
    battle.A.does("trip", "B", dice=1)

    assert names(turn_of(battle, "hard")) == ["roll"]


@pytest.mark.parametrize(("foe", "defence"), [({"awareness": "unaware"}, "all_out"), ({}, "parry")])
def test_a_hard_player_gives_up_defence_only_when_it_is_safe(foe, defence):
    battle = fight(A={"wits": 2, "parry": 3}, B=foe, defended=False)

    assert names(turn_of(battle, "hard")) == [defence]


def test_an_easy_player_never_splits():
    assert names(turn_of(fight(B={"tn": 5}), "easy")) == ["roll"]
