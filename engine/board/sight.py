"""Lines of sight and cones of vision, in whole numbers, so that a line is the same from either end."""

from functools import lru_cache

from engine.board.field import Area, Field
from engine.board.grid import STEPS, Cell, Direction


def is_clear(field: Field, one: Cell, other: Cell) -> bool:
    """Whether the line between two centres neither crosses a wall nor slips between two at a corner."""
    (column, row), (far_column, far_row) = (one, other) if one[1] <= other[1] else (other, one)
    east = far_column - column
    crossed, corners = _line(east, far_row - row, field.width)
    walls = field.walls >> row * field.width + min(column, far_column)
    across_corner = field.width - 1 if east > 0 else field.width + 1
    return not (walls & crossed or walls & corners & walls >> across_corner)


@lru_cache(maxsize=4096)
def all_around(field: Field, origin: Cell) -> Area:
    """Every cell with a clear line from the origin, the walls that end those lines included."""
    return field.area(cell for cell in field.cells(field.everywhere) if is_clear(field, origin, cell))


@lru_cache(maxsize=16384)
def cone(field: Field, origin: Cell, facing: Direction) -> Area:
    """What is seen within 45° of the facing, edges and the origin included."""
    ahead_east, ahead_south = STEPS[facing]

    def is_ahead(cell: Cell) -> bool:
        east, south = cell[0] - origin[0], cell[1] - origin[1]
        return abs(east * ahead_south - south * ahead_east) <= east * ahead_east + south * ahead_south

    ahead = filter(is_ahead, field.cells(field.everywhere))
    return field.area(cell for cell in ahead if is_clear(field, origin, cell))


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
