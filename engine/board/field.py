"""A map's ground, and sets of its cells as the bits of an integer."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache
from itertools import compress

from engine.board.grid import Cell

WALL = "#"
BARRIER = "+"
FLOOR = "."

Area = int
"""A set of cells: bit `row * width + column` stands for each."""

_SPARSE = 16
"""With fewer cells than one in so many bits, picking them out is quicker than reading every bit."""
_DIGITS_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


class Field:
    """Never changes, so whatever is worked out from one can be cached."""

    def __init__(self, ground: str) -> None:
        self.rows = ground.split()
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.everywhere: Area = (1 << self.width * self.height) - 1
        self.walls = self._marked(WALL)
        self.floor = self._marked(FLOOR)
        self._cells = [(column, row) for row in range(self.height) for column in range(self.width)]
        last_column = self.area((self.width - 1, row) for row in range(self.height))
        self.open_to_east = self.floor & self.floor >> 1 & ~last_column
        """The floor that has floor to the east of it."""

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def bit(self, cell: Cell) -> Area:
        return 1 << cell[1] * self.width + cell[0]

    def covers(self, area: Area, cell: Cell) -> bool:
        column, row = cell
        is_inside = 0 <= column < self.width and 0 <= row < self.height
        return is_inside and area >> row * self.width + column & 1 == 1

    def area(self, cells: Iterable[Cell]) -> Area:
        return sum(map(self.bit, set(cells)))

    def cells(self, area: Area) -> Iterator[Cell]:
        """In reading order."""
        if area.bit_count() * _SPARSE < area.bit_length():
            return self._few_cells(area)
        return compress(self._cells, f"{area:b}"[::-1].encode().translate(_DIGITS_AS_BYTES))

    def mask(self, area: Area) -> list[str]:
        """The area as a view carries it: rows of "0" and "1"."""
        digits = f"{area:0{self.width * self.height}b}"[::-1]
        return [digits[start : start + self.width] for start in range(0, len(digits), self.width)]

    def rim(self, depth: int) -> Area:
        """The outermost `depth` rings of cells."""
        inner_row = ((1 << max(self.width - 2 * depth, 0)) - 1) << depth
        inner = sum(inner_row << row * self.width for row in range(depth, self.height - depth))
        return self.everywhere & ~inner

    def square(self, centre: Cell, radius: int) -> Area:
        """The cells that are within so many steps of the centre on open ground."""
        left, right = max(centre[0] - radius, 0), min(centre[0] + radius + 1, self.width)
        rows = range(max(centre[1] - radius, 0), min(centre[1] + radius + 1, self.height))
        row_of_cells = (1 << right) - (1 << left)
        return sum(row_of_cells << row * self.width for row in rows)

    def _few_cells(self, area: Area) -> Iterator[Cell]:
        while area:
            lowest = area & -area
            yield self._cells[lowest.bit_length() - 1]
            area ^= lowest

    def _marked(self, mark: str) -> Area:
        return sum(1 << place for place, found in enumerate("".join(self.rows)) if found == mark)


@lru_cache(maxsize=64)
def field_of(ground: str) -> Field:
    """The one Field for a map, given as rows of marks with white space between them."""
    return Field(ground)


@lru_cache(maxsize=512)
def with_walls(field: Field, area: Area) -> Field:
    """The field with those cells as walls for a time, as shut doors are. Its rows do not show them."""
    if not area:
        return field
    walled = copy(field)
    walled.walls |= area
    walled.floor &= ~area
    walled.open_to_east &= ~(area | area >> 1)
    return walled
