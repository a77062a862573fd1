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


@pytest.mark.parametrize(("level", "blows"), [("normal", 2), ("hard", 6)])
def test_it_splits_its_attack_on_a_foe_with_no_defence(level, blows):
    assert names(turn_of(fight(B={"tn": 5}), level)).count("strike") == blows


@pytest.mark.parametrize(("level", "deeds"), [("normal", ["attack"]), ("hard", ["strike", "strike", "roll"])])
def test_only_a_hard_player_trades_one_sure_blow_for_two_likely_ones(level, deeds):
    assert names(turn_of(fight(B={"tn": 16}), level)) == deeds


@pytest.mark.parametrize(("level", "dice"), [("normal", 3), ("hard", 2)])
def test_only_a_hard_player_gives_a_trick_no_more_dice_than_it_needs(level, dice):
    battle = fight(A={"beat": 3}, B={"tn": 40, "brawn": 1})

    assert turn_of(battle, level)[0].args["dice"] == dice


@pytest.mark.parametrize(("level", "target"), [("normal", "b1"), ("hard", "u2")])
def test_only_a_hard_player_goes_past_the_brutes_for_their_commander(level, target):
    assert turn_of(fight(B={"tn": 25}, squads=[("thugs", "B")]), level)[0].args["target"] == target


def test_in_a_race_a_hard_player_leaves_standing_the_squad_that_troubles_its_rival():
    def targets(level):
        battle = fight(squads=[("thugs", None)] * 3)
        battle.referee.state.squads[0].brutes, battle.referee.state.squads[0].out_in = 0, 1
        return {deed.args["target"] for deed in turn_of(battle, level) if deed.args}

    assert (targets("normal"), targets("hard")) == ({"b2"}, {"b3"})


def test_in_a_race_a_hard_player_shares_its_blows_among_squads_that_are_nearly_gone():
    battle = fight(squads=[("rabble", None)] * 2)
    for squad in battle.referee.state.squads:
        squad.brutes = 1

    assert {deed.args["target"] for deed in turn_of(battle, "hard") if deed.args} == {"b1", "b2"}


@pytest.mark.parametrize(("wounds", "is_rash"), [(0, True), (3, False)])
def test_in_a_race_a_hard_player_gives_up_defence_while_it_has_wounds_to_spare(wounds, is_rash):
    battle = fight(A={"dramatic": wounds}, squads=[("rabble", None)] * 2, defended=False)

    assert (names(turn_of(battle, "hard")) == ["all_out"]) == is_rash
    assert names(turn_of(battle, "normal")) != ["all_out"]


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
