"""The walks open to a fighter, and how far an area spreads in so many steps."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.board.field import Area, Field
from engine.board.grid import STEPS, Cell, Direction
from engine.board.paths import can_step
from engine.protocol.prompt import Action
from engine.rulesets.arena.knowledge import Knowledge


class Walk(NamedTuple):
    cell: Cell
    facing: Direction
    steps: int
    risky: bool
    """It enters a lane that an ambush may cover."""
    previous: int
    """The place in the list of the walk that is one step shorter."""


def walks_of(known: Knowledge, lanes: Area, most: int) -> list[Walk]:
    """The shortest first, beginning with staying put. A cell is listed again for a safer way to it."""
    field, me = known.field, known.me
    walks = [Walk(me.cell, me.facing, 0, False, 0)]
    reached = safely = known.taken | field.bit(me.cell)
    for place, (cell, _, steps, risky, _) in enumerate(walks):
        if steps == known.ap or len(walks) >= most:
            break
        for onward, facing, bit in _exits(field, cell):
            exposed = risky or bool(lanes & bit)
            if not bit & (reached if exposed else safely):
                reached |= bit
                safely |= 0 if exposed else bit
                walks.append(Walk(onward, facing, steps + 1, exposed, place))
    return walks


def way_back(walks: list[Walk], walk: Walk) -> Iterator[Walk]:
    """From the walk's end to its start, both included."""
    yield walk
    while walk.steps:
        yield (walk := walks[walk.previous])


def move_along(walks: list[Walk], walk: Walk) -> Action:
    cells = [part.cell for part in way_back(walks, walk) if part.steps]
    return Action(action="move", args={"path": cells[::-1]})


def spread_by_step(field: Field, area: Area, steps: int) -> list[Area]:
    """All that is within no step of the area, within one, and so on up to `steps`."""
    width, floor = field.width, field.floor
    eastward, westward = _inland(field)
    areas = [area]
    for _ in range(steps):
        # A diagonal step is two straight ones over floor, in either order.
        across = area | (area << 1 & eastward) | (area >> 1 & westward)
        along = area | (area << width | area >> width) & floor
        area = across | along | (across << width | across >> width) & floor
        area |= (along << 1 & eastward) | (along >> 1 & westward)
        areas.append(area)
    return areas


def steps_to(spread: list[Area], area: Area) -> int:
    """One more than the spread has steps, if it never touches the area."""
    for steps, reached in enumerate(spread):
        if reached & area:
            return steps
    return len(spread)


@lru_cache(maxsize=8192)
def _exits(field: Field, cell: Cell) -> list[tuple[Cell, Direction, Area]]:
    around = (((cell[0] + east, cell[1] + south), way) for way, (east, south) in STEPS.items())
    return [(onward, way, field.bit(onward)) for onward, way in around if can_step(field, cell, onward)]


@lru_cache(maxsize=64)
def _inland(field: Field) -> tuple[Area, Area]:
    """The floor that a step east can end on, and a step west: a shifted bit must not wrap round."""
    west_edge = field.area((0, row) for row in range(field.height))
    return field.floor & ~west_edge, field.floor & ~(west_edge << field.width - 1)
