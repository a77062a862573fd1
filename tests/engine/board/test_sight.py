"""Lines of sight and cones."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from engine.board.field import Field
from engine.board.grid import STEPS
from engine.board.sight import all_around, cone, is_clear

# "@" is the viewer, "o" floor in sight and "." floor out of it. With no facing, they look all around.
PICTURES = [
    (
        None,
        """
        . . . . o o o o o .
        . . # # o o o o . .
        . . # # o o o # . .
        o o o o o @ o # . .
        o o o . # o o # . .
        . . . . . o o o . .
        . # . . o o # # o .
        . . . . o o . . . o
        """,
    ),
    (
        "n",
        """
        . . . . o o o o o .
        . . # # o o o o . .
        . . # # o o o # . .
        . . . . . @ . # . .
        . . . . # . . # . .
        . . . . . . . . . .
        . # . . . . # # . .
        . . . . . . . . . .
        """,
    ),
    (
        "se",
        """
        . . . . . . . . . .
        . . # # . . . . . .
        . . # # . . . # . .
        . . . . . @ o # . .
        . . . . # o o # . .
        . . . . . o o o . .
        . # . . . o # # o .
        . . . . . o . . . o
        """,
    ),
    (
        "se",
        """
        @ o o o o o o o o o
        o o # # . . . o o o
        o o # # . . . # . .
        o o . . . . . # . .
        o o o . # . . # . .
        o o o o . . . . . .
        o # o o . . # # . .
        o . o o o . . . . .
        """,
    ),
    (
        "w",
        """
        . . . . . . . . . .
        . . # # . . . . . .
        . . # # o . . # . .
        . . . . . o . # . .
        . . . . # . o # . .
        . . . . . . . o . .
        . # o . . . # # o .
        o o o o o o o o o @
        """,
    ),
    (
        None,
        """
        o o o o o #
        o o o o # .
        o o @ # . .
        o o # . . .
        o # . . . .
        # . . . . .
        """,
    ),
    (
        "se",
        """
        @ o o o o #
        o o o o # .
        o o o # . .
        o o # . . .
        o # . . . .
        # . . . . .
        """,
    ),
]


def random_field(seed, width=7, height=6):
    rng = Random(seed)
    return Field(" ".join("".join(rng.choices(".#+", [6, 3, 1], k=width)) for _ in range(height)))


def is_clear_by_geometry(field, one, other):
    """Follows the line in exact fractions, at points close enough to miss no cell and no corner."""
    east, south = other[0] - one[0], other[1] - one[1]
    points, half = 4 * max(abs(east), 1) * max(abs(south), 1), Fraction(1, 2)
    for point in range(points):
        x = one[0] + half + Fraction(east * point, points)
        y = one[1] + half + Fraction(south * point, points)
        column, row = int(x), int(y)
        if x == column and y == row:
            beside = [(column - (east > 0), row - (south < 0)), (column - (east < 0), row - (south > 0))]
            if all(field.covers(field.walls, cell) for cell in beside):
                return False
        elif x != column and y != row and field.covers(field.walls, (column, row)):
            return False
    return True


@pytest.mark.parametrize(("facing", "picture"), PICTURES, ids=range(len(PICTURES)))
def test_what_is_in_sight_is_as_drawn(facing, picture):
    rows = ["".join(line.split()) for line in picture.strip().splitlines()]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    [viewer] = [cell for cell, mark in marks.items() if mark == "@"]
    field = Field(" ".join(rows).replace("o", ".").replace("@", "."))

    seen = cone(field, viewer, facing) if facing else all_around(field, viewer)

    assert set(field.cells(seen & field.floor)) == {cell for cell, mark in marks.items() if mark in "o@"}


@pytest.mark.parametrize(
    ("ground", "clear"),
    [(".# #.", False), (".# ..", True), (".. #.", True), (".+ +.", True), (".# +.", True)],
)
def test_a_corner_is_closed_only_between_two_walls(ground, clear):
    assert is_clear(Field(ground), (0, 0), (1, 1)) is clear


@pytest.mark.parametrize("seed", range(8))
def test_walls_block_both_ways_alike(seed):
    field = random_field(seed, 11, 9)
    floor = list(field.cells(field.floor))
    seen = {cell: all_around(field, cell) for cell in floor}

    for one, other in product(floor, repeat=2):
        assert field.covers(seen[one], other) == field.covers(seen[other], one)


@pytest.mark.parametrize("seed", range(4))
def test_every_line_agrees_with_exact_geometry(seed):
    field = random_field(seed)

    for one, other in product(field.cells(field.floor), repeat=2):
        assert is_clear(field, one, other) == is_clear_by_geometry(field, one, other), (one, other)


def test_the_eight_cones_together_see_all_around():
    field = random_field(0)

    for cell in field.cells(field.floor):
        seen = {it for facing in STEPS for it in field.cells(cone(field, cell, facing))}
        assert seen == set(field.cells(all_around(field, cell)))


@pytest.mark.parametrize(("width", "height"), [(1, 5), (5, 1), (2, 2), (16, 9), (12, 17), (33, 40)])
def test_cones_agree_with_single_lines_on_fields_of_any_size(width, height):
    field = random_field(width, width, height)
    cells = list(field.cells(field.everywhere))
    for origin in [cells[0], cells[-1], *Random(0).choices(cells, k=12)]:
        in_line = [cell for cell in cells if is_clear(field, origin, cell)]
        assert all_around(field, origin) == field.area(in_line)
        for facing, (ahead_east, ahead_south) in STEPS.items():
            offsets = {cell: (cell[0] - origin[0], cell[1] - origin[1]) for cell in in_line}
            ahead = [
                cell
                for cell, (east, south) in offsets.items()
                if abs(east * ahead_south - south * ahead_east) <= east * ahead_east + south * ahead_south
            ]
            assert cone(field, origin, facing) == field.area(ahead)
