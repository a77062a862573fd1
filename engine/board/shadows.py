"""What a wall hides from a viewer, as bits that can be laid on any field at any cell."""

from collections.abc import Callable
from functools import lru_cache
from math import gcd

from engine.board.field import Area, Field
from engine.board.grid import STEPS, Cell

_RADIUS_STEP = 16
"""Fields of about the same size share their shadows."""


class Shadows:
    """Areas of a square that has the viewer in its middle, and so many cells to each side of them.

    Each table is by the obstacle's `place` less the viewer's.
    """

    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.side = 2 * radius + 1
        self.of_wall = _Table(lambda offset: self._behind_wall(*self._cell(offset)))
        self.of_falling_corner = _Table(lambda offset: self._behind_corner(*self._cell(offset), slope=-1))
        self.of_rising_corner = _Table(lambda offset: self._behind_corner(*self._cell(offset), slope=1))
        self.ahead = {
            facing: self._half(east + south, south - east, 0) & self._half(east - south, south + east, 0)
            for facing, (east, south) in STEPS.items()
        }
        """Within 45° of each facing."""

    def place(self, cell: Cell) -> int:
        return cell[1] * self.side + cell[0]

    def on_field(self, field: Field, origin: Cell, area: Area) -> Area:
        """The part of an area that lies on the field when the viewer stands at the origin."""
        area >>= self.place((self.radius - origin[0], self.radius - origin[1]))
        whole_row, laid = (1 << field.width) - 1, 0
        for row_start in range(0, field.width * field.height, field.width):
            laid |= (area & whole_row) << row_start
            area >>= self.side
        return laid

    def _cell(self, offset: int) -> Cell:
        south, column = divmod(offset + self.radius, self.side)
        return column - self.radius, south

    def _behind_wall(self, east: int, south: int) -> Area:
        """The cells beyond a wall that lie strictly between the lines through its two outermost corners."""
        if east == south == 0:
            return 0
        corners = [(2 * east + across, 2 * south + down) for across in (-1, 1) for down in (-1, 1)]
        corners.sort(key=lambda corner: _slant(corner, east, south))
        (left_east, left_south), *_, (right_east, right_south) = corners
        # No row that is nearer than the wall's holds any, and leaving those out saves most of the work.
        rows = range(south if south > 0 else -self.radius, 1 + (south if south < 0 else self.radius))
        between = self._half(-left_south, left_east, 1, rows) & self._half(right_south, -right_east, 1, rows)
        return between & self._half(east, south, east * east + south * south + 1, rows)

    def _behind_corner(self, east: int, south: int, slope: int) -> Area:
        """The cells on the line through a cell's south-east corner and beyond it, if it slopes that way."""
        twice_east, twice_south = 2 * east + 1, 2 * south + 1
        if twice_east * twice_south * slope < 0:
            return 0
        parts = gcd(twice_east, twice_south)
        step = twice_east // parts, twice_south // parts
        middle, last = self.place((self.radius, self.radius)), self.radius // max(map(abs, step))
        return sum(1 << middle + steps * self.place(step) for steps in range(parts // 2 + 1, last + 1))

    def _half(self, per_east: int, per_south: int, least: int, rows: range | None = None) -> Area:
        """The cells at which `per_east * east + per_south * south` is at least so much."""
        radius, whole_row, area = self.radius, (1 << self.side) - 1, 0
        rows = rows or range(-radius, radius + 1)
        for south in reversed(rows):
            needed = least - per_south * south
            if per_east > 0:
                row = whole_row << max(radius - -needed // per_east, 0) & whole_row
            elif per_east < 0:
                row = whole_row >> max(radius - needed // per_east, 0)
            else:
                row = whole_row if needed <= 0 else 0
            area = area << self.side | row
        return area << self.side * (rows.start + radius)


class _Table(dict[int, Area]):
    """Works out each entry when it is first asked for. The square's size bounds their number."""

    def __init__(self, work_out: Callable[[int], Area]) -> None:
        self._work_out = work_out

    def __missing__(self, offset: int) -> Area:
        area = self[offset] = self._work_out(offset)
        return area


def shadows_for(field: Field) -> Shadows:
    longest = max(field.width, field.height)
    return _shadows(longest + -longest % _RADIUS_STEP)


@lru_cache(maxsize=4)
def _shadows(radius: int) -> Shadows:
    return Shadows(radius)


def _slant(point: Cell, east: int, south: int) -> float:
    """The tangent of the angle from a direction to a point, clockwise."""
    return (east * point[1] - south * point[0]) / (east * point[0] + south * point[1])
