"""Rules 8, 14, 15 and 16: steps, and what stops them."""

from random import Random

import pytest

from engine.board.grid import STEPS
from engine.protocol.prompt import Action
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from tests.support.scenes import scene
from tests.support.twins import state_of

CORNER = """
    A . . . . .
    # # # . # .
    # # # . # .
    # # # B # .
"""


@pytest.mark.parametrize(
    ("cell", "facing"), list(zip(["B1", "C1", "C2", "C3", "B3", "A3", "A2", "A1"], STEPS, strict=True))
)
def test_a_step_in_any_direction_costs_1_and_faces_that_way(cell, facing):
    battle = scene("""
        . . . # .
        . A . # B
        . . . # .
    """)

    battle.A.moves(cell)

    assert (battle.A.cell, battle.A.facing, battle.A.ap) == (cell, facing, 11)


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("C1", "obstacle"), ("A2", "obstacle"), ("B1", "taken"), ("D1", "no-way"), ("A1", "already-there")],
)
def test_a_walk_that_is_plainly_impossible_is_refused(cell, reason):
    battle = scene("""
        A B # .
        + . # .
    """)

    with battle.refuses(f"arena-refusal-{reason}"):
        battle.A.moves(cell)


@pytest.mark.parametrize("cell", [(-1, 0), (4, 0), (0, 1), (0, -1), (10**30, 0)])
def test_nobody_walks_off_the_map(cell):
    battle = scene("A . # B")

    with battle.refuses("arena-refusal-off-the-map"):
        battle.A.does("move", path=[cell])


def test_nobody_squeezes_diagonally_between_two_walls():
    battle = scene("""
        A # .
        # . B
    """)

    with battle.refuses("arena-refusal-hemmed-in"):
        battle.A.moves("B2")


def test_a_step_may_cut_the_corner_of_one_wall():
    battle = scene("""
        A # # B
        . . # .
    """)

    battle.A.moves("B2")

    assert battle.A.ap == 11


def test_cells_that_are_not_neighbours_are_joined_by_a_shortest_way():
    battle = scene("""
        A # . # B
        . # . # .
        . . . # .
    """)

    battle.A.moves("C1", "C2")

    [move] = battle.A.cues("move")
    assert list(map(battle.label, [move.origin, *move.cells])) == ["A1", "A2", "B3", "C2", "C1", "C2"]
    assert battle.A.ap == 7


def test_a_walk_longer_than_the_points_left_is_refused_whole():
    battle = scene("A . . . . # B", hp={"A": 40})

    assert battle.A.reach == {"B1", "C1", "D1"}
    with battle.refuses("arena-refusal-too-far"):
        battle.A.moves("E1")


def test_the_cells_that_would_leave_enough_to_fire_are_marked():
    row = "A . . . . . . . . . . . . # B"

    assert len(scene(row).A.overlay("good")) == 9
    assert len(scene(row, unarmed="A").A.overlay("good")) == 7
    assert scene(row, in_round=1).A.overlay("good") == set()


def test_a_mover_stops_on_the_first_cell_from_which_they_see_an_enemy_and_is_told():
    battle = scene("""
        A . . . . . .
        # # # . . . .
        # # # # # B .
    """)

    battle.A.moves("G1")

    assert (battle.A.cell, battle.turn) == ("D1", "A")
    assert battle.A.log[-1] == "Contact! You stop on D1 and see B on F3. 9 AP left."


def test_an_enemy_outside_the_cone_is_walked_past():
    battle = scene(CORNER)

    battle.A.moves("F1")

    assert (battle.A.cell, battle.A.remembers("B")) == ("F1", None)


def test_an_enemy_already_seen_this_turn_does_not_stop_the_mover_again():
    battle = scene(CORNER)
    battle.A.moves("D1", "D3")
    assert battle.A.cell == "D2"

    battle.A.moves("D1", "D3")

    assert battle.A.cell == "D3"


def test_an_enemy_seen_last_turn_stops_the_mover_anew():
    battle = scene(CORNER)
    battle.A.moves("D1", "D3")
    battle.A.moves("D1")
    battle.passes(2)

    battle.A.moves("D3")

    assert battle.A.cell == "D2"


def test_a_step_into_an_unseen_enemy_costs_its_point_turns_the_mover_and_goes_nowhere():
    battle = scene(". B A .")

    battle.A.moves("A1")

    assert (battle.A.cell, battle.A.facing, battle.A.ap) == ("C1", "w", 11)
    assert battle.A.log == [
        "You bump into somebody on B1.",
        "Contact! You stop on C1 and see B on B1. 11 AP left.",
    ]


def test_bumping_into_an_ambusher_does_not_spring_the_ambush():
    battle = scene(". B A .", frozen="B")

    battle.A.moves("B1")

    assert battle.B.in_ambush


def random_scene(rng):
    marks = [*"ABCD", *rng.choices(".#+", [7, 3, 1], k=45)]
    rng.shuffle(marks)
    picture = "\n".join("".join(marks[start : start + 7]) for start in range(0, 49, 7))
    return scene(picture, facing={name: rng.choice(list(STEPS)) for name in "ABCD"}, frozen="BC")


def walked(battle, paths, seed):
    """The state, the dice and the lines after A orders each path in turn, until something stops them."""
    rules = battle.referee.rules
    state, context = (
        state_of(rules, battle.referee.battle),
        ActionContext(SeededDice(seed="00", salt=str(seed)), 4),
    )
    for path in paths:
        rules.act(state, 0, Action(action="move", args={"path": path}), context)
        if any(event.line and 0 in event.audience for event in context.events):
            break
    return state, context.rolls, [(event.audience, event.line) for event in context.events if event.line]


def test_one_long_move_and_its_steps_one_by_one_give_the_same_ambushes_and_sightings():
    heard = set()
    for seed in range(20):
        rng = Random(seed)
        battle = random_scene(rng)
        reach = sorted(battle.A.reach)
        for goal in rng.sample(reach, min(len(reach), 4)):
            steps = battle.A.previews(battle.A.order("move", goal)).path

            at_once = walked(battle, [steps[-1:]], seed)

            assert at_once == walked(battle, [[step] for step in steps], seed)
            heard |= {line.text.key for _, line in at_once[2]}
    assert heard >= {"arena-log-contact", "arena-log-spotted", "arena-log-attack-on-you"}
