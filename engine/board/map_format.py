"""What a ruleset's maps are drawn with, and the limits that they must keep to."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.board.field import FLOOR, Area, Field
from engine.board.grid import Cell
from engine.board.paths import within_reach

START = "S"


class MarkLimit(NamedTuple):
    """How many cells may bear any of these marks."""

    marks: str
    flaw: str
    """The locale key that explains it."""
    fewest: int = 0
    most: int | None = None


class MapFormat(NamedTuple):
    terrain: str
    """The marks of what a cell is made of."""
    on_floor: str = ""
    """The marks of floor that has something on it, such as a start."""
    shortest_side: int = 1
    most_columns: int = 33
    most_rows: int = 40
    limits: Sequence[MarkLimit] = ()

    @property
    def marks(self) -> str:
        return self.terrain + self.on_floor

    def ground_of(self, rows: Sequence[str]) -> str:
        """The terrain alone, as `field_of` takes it."""
        return " ".join(rows).translate(str.maketrans(dict.fromkeys(self.on_floor, FLOOR)))


def cells_marked(rows: Sequence[str], mark: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row) if found == mark]


def walled_in(field: Field, starts: Sequence[Cell]) -> Cell | None:
    """The first start that is cut off from the part with the most starts, or failing that the most floor."""
    parts: list[Area] = []
    for start in starts:
        if not any(field.covers(part, start) for part in parts):
            parts.append(within_reach(field, start, field.floor.bit_count()) | field.bit(start))
    every_start = field.area(starts)
    main = max(parts, key=lambda part: ((part & every_start).bit_count(), part.bit_count()), default=0)
    return next(field.cells(every_start & ~main), None)
