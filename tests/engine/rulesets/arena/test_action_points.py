"""Rules 7 and 8: what a turn can pay for."""

import pytest

from tests.support.scenes import BODY, HIT, MISS, scene

FACE_TO_FACE = """
    A B . . .
    . . . . .
"""


@pytest.mark.parametrize(
    ("action", "args", "cost"),
    [
        ("switch", {}, 2),
        ("turn", {"facing": "s"}, 1),
        ("aimed_shot", {"target": "B"}, 4),
        ("snap_shot", {"target": "B"}, 3),
        ("knife", {"target": "B"}, 3),
    ],
)
def test_an_action_costs_what_its_button_says(action, args, cost):
    battle = scene(FACE_TO_FACE, dice=MISS)
    assert battle.A.option(action).cost == cost

    battle.A.does(action, **args)

    assert battle.A.ap == 12 - cost


def test_actions_mix_in_any_order_and_a_fighter_may_move_after_firing():
    battle = scene(FACE_TO_FACE, dice=MISS * 2)

    battle.A.snaps_at("B")
    battle.A.moves("A2")
    battle.A.knifes("B")
    battle.A.moves("C2")

    assert (battle.A.cell, battle.A.ap) == ("C2", 3)


def test_an_action_that_costs_more_than_is_left_is_refused():
    battle = scene(FACE_TO_FACE, dice=MISS * 3)
    for _ in range(3):
        battle.A.snaps_at("B")

    with battle.refuses("arena-refusal-no-ap"):
        battle.A.aims_at("B")


def test_the_last_action_point_ends_the_turn():
    battle = scene(FACE_TO_FACE, dice=MISS * 3)

    for _ in range(3):
        battle.A.aims_at("B")

    assert battle.turn == "B"


def test_unspent_action_points_are_lost_and_ending_the_turn_asks_first():
    battle = scene(FACE_TO_FACE)
    assert battle.A.option("end_turn").confirm.args == {"ap": 12}

    battle.passes(2)

    assert (battle.turn, battle.A.ap) == ("A", 12)


@pytest.mark.parametrize(("hp", "ap"), [(86, 16), (85, 3)])
def test_at_40_hit_points_or_less_a_turn_has_3_action_points_whatever_the_kit(hp, ap):
    battle = scene(FACE_TO_FACE, kits={"B": "scout"}, hp={"B": hp}, dice=HIT + BODY)

    battle.A.aims_at("B")
    battle.A.ends_turn()

    assert battle.B.ap == ap


@pytest.mark.parametrize("action", ["look_around", "freeze"])
def test_a_whole_turn_action_is_closed_once_anything_is_spent(action):
    battle = scene(FACE_TO_FACE)
    battle.A.turns("s")

    with battle.refuses("arena-refusal-whole-turn"):
        battle.A.does(action)


@pytest.mark.parametrize("action", ["look_around", "freeze"])
@pytest.mark.parametrize("hp", [140, 1])
def test_a_whole_turn_action_takes_whatever_the_fighter_has(action, hp):
    battle = scene(FACE_TO_FACE, hp={"A": hp})

    battle.A.does(action)

    assert battle.turn == "B"


@pytest.mark.parametrize("attack", ["aimed_shot", "snap_shot", "knife"])
def test_nobody_attacks_in_round_1(attack):
    battle = scene(FACE_TO_FACE, in_round=1)

    with battle.refuses("arena-refusal-truce"):
        battle.A.does(attack, target="B")
    battle.passes(2)
    assert attack in battle.A.open_actions


def test_the_lobby_may_allow_attacks_in_round_1():
    battle = scene(FACE_TO_FACE, in_round=1, house={"first_round": "attacks"}, dice=HIT)

    battle.A.snaps_at("B")

    assert battle.B.damage_taken == 45


def test_the_order_of_turns_is_strict():
    battle = scene("A # B # C")
    turns = []

    with battle.refuses("refusal-not-your-turn"):
        battle.B.ends_turn()
    for _ in range(4):
        turns.append((battle.round, battle.turn))
        battle.passes(1)

    assert turns == [(2, "A"), (2, "B"), (2, "C"), (3, "A")]
