"""Walking on a field in eight directions: what is in reach, and the way there."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import dist

from engine.board.field import Area, Field
from engine.board.grid import STEPS, Cell


def can_step(field: Field, origin: Cell, goal: Cell) -> bool:
    """Whether a neighbouring cell is floor, and the step to it does not squeeze between two obstacles."""
    beside = [(origin[0], goal[1]), (goal[0], origin[1])]
    return field.covers(field.floor, goal) and any(field.covers(field.floor, cell) for cell in beside)


def within_reach(field: Field, origin: Cell, steps: int, taken: Area = 0) -> Area:
    """The cells, other than the origin, that so many steps can reach without entering a taken one."""
    return sum(islice(_waves(field, origin, taken), 1, max(steps, 0) + 1))


def shortest_way(field: Field, origin: Cell, goal: Cell, taken: Area = 0) -> list[Cell] | None:
    """The steps after the origin, or None if there is no way. Of equal ways, it takes the most direct."""
    waves = []
    for wave in _waves(field, goal, taken):
        if field.covers(wave, origin):
            break
        waves.append(wave)
    else:
        return None
    way = [origin]
    for wave in reversed(waves):
        here = way[-1]
        around = ((here[0] + east, here[1] + south) for east, south in STEPS.values())
        onward = (cell for cell in around if field.covers(wave, cell) and can_step(field, here, cell))
        way.append(min(onward, key=lambda cell: dist(cell, goal)))
    return way[1:]


def _waves(field: Field, origin: Cell, taken: Area) -> Iterator[Area]:
    """The cells at each distance from the origin, starting with the origin itself."""
    wave, closed = field.bit(origin), taken
    while wave:
        yield wave
        closed |= wave
        spread = 0
        for shift, exits in _exits(field):
            leaving = wave & exits
            spread |= leaving << shift if shift > 0 else leaving >> -shift
        wave = spread & ~closed


@lru_cache(maxsize=64)
def _exits(field: Field) -> list[tuple[int, Area]]:
    """For each direction, how far a step moves a bit, and the cells from which it can be taken."""
    floor = list(field.cells(field.floor))
    return [
        (
            south * field.width + east,
            field.area(cell for cell in floor if can_step(field, cell, (cell[0] + east, cell[1] + south))),
        )
        for east, south in STEPS.values()
    ]
