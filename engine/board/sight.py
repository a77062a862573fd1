"""Lines of sight and cones of vision, in whole numbers, so that a line is the same from either end."""

from functools import lru_cache
from typing import NamedTuple

from engine.board.field import Area, Field, with_walls
from engine.board.grid import Cell, Direction
from engine.board.shadows import shadows_for


def is_clear(field: Field, one: Cell, other: Cell) -> bool:
    """Whether the line between two centres neither crosses a wall nor slips between two at a corner."""
    (column, row), (far_column, far_row) = (one, other) if one[1] <= other[1] else (other, one)
    east = far_column - column
    crossed, corners = _line(east, far_row - row, field.width)
    walls = field.walls >> row * field.width + min(column, far_column)
    across_corner = field.width - 1 if east > 0 else field.width + 1
    return not (walls & crossed or walls & corners & walls >> across_corner)


@lru_cache(maxsize=8192)
def all_around(field: Field, origin: Cell) -> Area:
    """Every cell with a clear line from the origin, the walls that end those lines included."""
    shadows = shadows_for(field)
    walls, falling_corners, rising_corners = _obstacles(field)
    place = shadows.place(origin)
    hidden = 0
    for wall in walls:
        hidden |= shadows.of_wall[wall - place]
    for corner in falling_corners:
        hidden |= shadows.of_falling_corner[corner - place]
    for corner in rising_corners:
        hidden |= shadows.of_rising_corner[corner - place]
    return field.everywhere & ~shadows.on_field(field, origin, hidden)


@lru_cache(maxsize=16384)
def cone(field: Field, origin: Cell, facing: Direction) -> Area:
    """What is seen within 45° of the facing, edges and the origin included."""
    shadows = shadows_for(field)
    return all_around(field, origin) & shadows.on_field(field, origin, shadows.ahead[facing])


class Sight(NamedTuple):
    clear: Area
    """The cells on which everything can be made out."""
    smoke: Area
    """Those further than a step in which there is only smoke to be seen."""


@lru_cache(maxsize=4096)
def through_smoke(field: Field, smoke: Area, origin: Cell, facing: Direction | None, blinded: bool) -> Sight:
    """Smoke stops sight, but not between neighbours. With no facing, the viewer looks all around."""

    def in_view(ground: Field) -> Area:
        return all_around(ground, origin) if facing is None else cone(ground, origin, facing)

    near = in_view(field) & field.square(origin, 1)
    if blinded or field.covers(smoke, origin):
        return Sight(near, 0)
    far = in_view(with_walls(field, smoke))
    return Sight(near | far & ~smoke, far & smoke & ~near)


def in_blast(field: Field, centre: Cell, radius: int) -> Area:
    """The cells within so many steps that have a clear line to the centre, walls left out."""
    return field.square(centre, radius) & all_around(field, centre) & ~field.walls


@lru_cache(maxsize=256)
def _obstacles(field: Field) -> tuple[list[int], list[int], list[int]]:
    """The places of the walls, and of the corners at which two meet on a falling or on a rising diagonal.

    A corner has the place of the cell to its north-west.
    """
    walls, width = field.walls, field.width
    has_east = ~field.area((width - 1, row) for row in range(field.height))
    falling = walls & walls >> width + 1 & has_east
    rising = walls >> 1 & walls >> width & has_east
    place = shadows_for(field).place
    return (
        [*map(place, field.cells(walls))],
        [*map(place, field.cells(falling))],
        [*map(place, field.cells(rising))],
    )


@lru_cache(maxsize=16384)
def _line(east: int, south: int, width: int) -> tuple[Area, Area]:
    """The cells that a line crosses, and the upper of the two beside each corner that it passes through.

    Both count from the top left of the line's bounding box, so one shift lays them on any part of a field.
    """
    across, sideways, start = abs(east), (1 if east > 0 else -1), max(-east, 0)
    crossed = corners = columns = rows = 0
    while (columns, rows) != (across, south):
        # Below zero the line meets the next column's edge first, above zero the next row's.
        lead = (2 * columns + 1) * south - (2 * rows + 1) * across
        if lead == 0:
            corners |= 1 << rows * width + start + (columns + 1) * sideways
        columns += lead <= 0
        rows += lead >= 0
        if (columns, rows) != (across, south):
            crossed |= 1 << rows * width + start + columns * sideways
    return crossed, corners
