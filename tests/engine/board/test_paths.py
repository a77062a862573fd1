"""Reach and shortest ways."""

from itertools import pairwise
from random import Random

import pytest

from engine.board.field import Field
from engine.board.grid import STEPS, are_neighbours
from engine.board.paths import can_step, shortest_way, within_reach


def distances(field, origin, taken):
    """A plain breadth-first search, to check the one that works on bits."""
    found, queue = {origin: 0}, [origin]
    for here in queue:
        for cell in ((here[0] + east, here[1] + south) for east, south in STEPS.values()):
            if cell not in found and cell not in taken and can_step(field, here, cell):
                found[cell] = found[here] + 1
                queue.append(cell)
    return found


@pytest.mark.parametrize(
    ("ground", "is_open"),
    [(".# #.", False), (".+ +.", False), (".# +.", False), (".# ..", True), (".. .+", False)],
)
def test_a_diagonal_step_needs_floor_ahead_and_on_one_side(ground, is_open):
    assert can_step(Field(ground), (0, 0), (1, 1)) is is_open


def test_of_equal_ways_the_most_direct_is_taken():
    assert shortest_way(Field("..... ..... ....."), (0, 1), (4, 1)) == [(1, 1), (2, 1), (3, 1), (4, 1)]


@pytest.mark.parametrize("steps", [0, -2])
def test_nothing_is_in_reach_without_steps(steps):
    assert within_reach(Field("..."), (0, 0), steps) == 0


@pytest.mark.parametrize("seed", range(10))
def test_reach_and_ways_agree_with_a_plain_search(seed):
    rng = Random(seed)
    field = Field(" ".join("".join(rng.choices(".#+", [6, 3, 1], k=9)) for _ in range(7)))
    origin, *taken = rng.sample(list(field.cells(field.floor)), 4)
    expected = distances(field, origin, taken)

    reach = within_reach(field, origin, 4, field.area(taken))

    assert set(field.cells(reach)) == {cell for cell, steps in expected.items() if 0 < steps <= 4}
    for goal in field.cells(field.floor & ~field.area(taken)):
        way = shortest_way(field, origin, goal, field.area(taken))
        assert (None if way is None else len(way)) == expected.get(goal)
        for here, there in pairwise([origin, *(way or [])]):
            assert are_neighbours(here, there)
            assert can_step(field, here, there)
            assert there not in taken
        assert not way or way[-1] == goal
