"""Distances, bands of range and lines of fire, on a field where a diagonal step counts as one."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from engine.board.field import BARRIER, FLOOR, Area, Field, field_of
from engine.board.grid import Cell, distance
from engine.rulesets.frames.systems import Range

DIRECT_REACH = 7
STRONGEST_BARRICADE = 3

_AS_BARRIERS = str.maketrans("123", BARRIER * 3)


class Ground(NamedTuple):
    field: Field
    """All floor, so that what is cached for it outlives any barricade."""
    barricades: Area
    strengths: dict[Cell, int]


@lru_cache(maxsize=256)
def ground_of(marks: str) -> Ground:
    """From rows with spaces between them, in which a barricade is the digit of its hit points."""
    rows = marks.split()
    field = field_of(" ".join(FLOOR * len(row) for row in rows))
    strengths = {
        (x, y): int(mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != FLOOR
    }
    return Ground(field, field.area(strengths), strengths)


def as_shown(rows: list[str]) -> list[str]:
    """A board has one mark for barricades of every strength."""
    return [row.translate(_AS_BARRIERS) for row in rows]


def around(field: Field, cells: Iterable[Cell], radius: int) -> Area:
    return reduce(or_, (within(field, cell, radius) for cell in cells), 0)


def range_between(one: Cell, other: Cell) -> Range:
    cells = distance(one, other)
    return "melee" if cells <= 1 else "direct" if cells <= DIRECT_REACH else "artillery"


@lru_cache(maxsize=32768)
def within(field: Field, centre: Cell, radius: int) -> Area:
    left = max(centre[0] - radius, 0)
    right = min(centre[0] + radius + 1, field.width)
    top = max(centre[1] - radius, 0)
    bottom = min(centre[1] + radius + 1, field.height)
    stripe = (1 << right) - (1 << left)
    return sum(stripe << row * field.width for row in range(top, bottom))


@lru_cache(maxsize=8192)
def band(field: Field, centre: Cell, reach: Range) -> Area:
    """The cells at that range from the centre."""
    if reach == "melee":
        return within(field, centre, 1) & ~field.bit(centre)
    if reach == "direct":
        return within(field, centre, DIRECT_REACH) & ~within(field, centre, 1)
    return field.everywhere & ~within(field, centre, DIRECT_REACH)


def crosses(origin: Cell, target: Cell, neighbour: Cell) -> bool:
    """Whether the line between two centres goes through a cell next to the target, not just its corner."""
    east = origin[0] - target[0]
    south = origin[1] - target[1]
    step_east = neighbour[0] - target[0]
    step_south = neighbour[1] - target[1]
    is_towards = step_east * east + step_south * south > 0
    return is_towards and 2 * abs(step_east * south - step_south * east) < abs(east) + abs(south)


@lru_cache(maxsize=8192)
def shadow(field: Field, target: Cell, neighbour: Cell) -> Area:
    """The cells from which something next to the target covers it."""
    step_east = neighbour[0] - target[0]
    step_south = neighbour[1] - target[1]
    columns = _side(target[0], step_east, field.width)
    rows = _side(target[1], step_south, field.height)
    cells = ((x, y) for y in rows for x in columns if crosses((x, y), target, neighbour))
    return field.area(cells) & ~within(field, target, 1)


def gap(field: Field, area: Area, goal: Cell, at_least: int = 0) -> int:
    """How far the goal is from an area, which must not be empty."""
    radius = at_least
    while not area & within(field, goal, radius):
        radius += 1
    return radius


def nearest(field: Field, area: Area, goal: Cell) -> Cell:
    ring = field.cells(area & within(field, goal, gap(field, area, goal)))
    return min(ring, key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))


def _side(centre: int, step: int, size: int) -> range:
    return range(centre + 1 if step > 0 else 0, centre if step < 0 else size)
