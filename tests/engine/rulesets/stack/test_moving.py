"""Places, moves, those who hinder them, and flight."""

import pytest

from engine.protocol.prompt import Action
from tests.support.rulesets.stack_melees import melee


def test_a_move_that_nobody_hinders_succeeds_after_the_clashes():
    battle = melee(scene="forest", places=[1])

    battle.A.moves(2)
    assert battle.A.place == "Glade"
    battle.B.dodges()

    assert battle.A.place == "Brambles"


def test_one_moves_and_attacks_no_further_than_a_neighbouring_place():
    battle = melee(scene="forest", places=[1, 3])

    with battle.refuses("refusal-bad-argument"):
        battle.A.moves(3)
    with battle.refuses("stack-refusal-out-of-reach"):
        battle.A.attacks("B")


def test_to_attack_into_a_neighbouring_place_is_to_enter_it():
    battle = melee(scene="forest", places=[1, 2])

    battle.A.attacks("B")

    assert battle.A.place == "Brambles"


@pytest.mark.parametrize(("second_attack", "place"), [(11, "Brambles"), (12, "Glade"), (13, "Glade")])
def test_a_mover_clashes_with_each_attacker_using_a_defence_skill_and_must_beat_them_all(
    second_attack, place
):
    battle = melee("A BC", A={"attack": 5, "dodge": 2}, scene="forest", places=[1])
    battle.A.moves(2, 10)

    battle.B.attacks("A", 8)
    battle.A.spends_on("carry")
    battle.C.attacks("A", second_attack)
    if battle.round == 1:
        getattr(battle, battle.asked).spends_on("carry")

    assert (battle.round, battle.A.place) == (2, place)


def test_to_interrupt_a_move_is_to_hinder_it_and_a_clash_settles_it():
    battle = melee(A={"block": 3}, scene="forest", places=[1])
    battle.A.waits()
    battle.B.moves(2, 10)

    battle.A.does("block", 8)

    assert battle.public.working[:2] == [({"Armour": 3}, 11), ({}, 10)]
    assert battle.B.place == "Glade"
    assert "B fails to get away." in battle.public.log


@pytest.mark.parametrize(("sides", "places"), [("AB C", [1]), ("A B C", [3, 1, 1])])
def test_neither_a_teammate_nor_someone_far_away_hinders_by_interrupting(sides, places):
    battle = melee(sides, scene="forest", places=places)
    battle.A.waits()
    battle.B.moves(2, 3)

    battle.A.dodges(18)
    battle.C.dodges()

    assert battle.B.place == "Brambles"


def test_leaving_by_the_exit_is_flight_and_loses():
    battle = melee(scene="gate", places=[1, 2])
    with battle.refuses("stack-refusal-no-exit"):
        battle.A.does("flee")
    battle.A.dodges()

    battle.B.does("flee", 10)

    assert battle.winners == "A"


def test_one_who_fled_loses_even_if_their_team_wins():
    battle = melee("AB C")
    battle.A.does("flee", 10)
    battle.B.dodges()
    battle.C.dodges()

    battle.C.does("resign")

    assert battle.winners == "B"


def test_nobody_wins_if_everyone_flees():
    battle = melee()

    battle.A.does("flee", 10)
    battle.B.does("flee", 10)

    assert battle.say(battle.public.view.result.text) == "Nobody wins: everyone has left the field."


@pytest.mark.parametrize(
    ("action", "args", "key"),
    [
        ("move", {"place": "1"}, "stack-refusal-here"),
        ("move", {"place": "3"}, "stack-refusal-not-beside"),
        ("attack", {"target": "u3"}, "stack-refusal-too-far"),
    ],
)
def test_a_plan_for_the_wrong_place_is_told_what_is_wrong_with_it(action, args, key):
    battle = melee("A B C", scene="forest", places=[1, 2, 3])

    refusal = battle.A.previews(Action(action=action, args=args)).refusal

    assert refusal.key == key
    assert battle.say(refusal)
