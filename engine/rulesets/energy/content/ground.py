"""A map as its author draws it, and what makes one playable."""

from typing import Self

import pydantic

from engine.board.field import BARRIER, FLOOR, WALL, Field, field_of
from engine.board.grid import Cell
from engine.board.paths import within_reach
from engine.protocol.text import CellName
from engine.rules.content import Flaw, Named

START = "S"
HERB = "H"
MARKS = WALL + BARRIER + FLOOR + START + HERB
FEWEST_SEATS, MOST_SEATS = 2, 8
MOST_HERBS = 64
SHORTEST_SIDE, MOST_COLUMNS, MOST_ROWS = 5, 33, 40


class Map(Named, frozen=True):
    seats: int = pydantic.Field(default=MOST_SEATS, ge=FEWEST_SEATS, le=MOST_SEATS)
    rows: list[str]

    @property
    def ground(self) -> str:
        return " ".join(self.rows).replace(START, FLOOR).replace(HERB, FLOOR)

    @property
    def field(self) -> Field:
        return field_of(self.ground)

    @property
    def room(self) -> int:
        """How many can play on it."""
        return min(self.seats, len(self.marked(START)))

    def marked(self, mark: str) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x, found in enumerate(row) if found == mark]

    @pydantic.model_validator(mode="after")
    def _is_playable(self) -> Self:
        self._check_grid()
        if len(self.marked(HERB)) > MOST_HERBS:
            raise Flaw("energy-flaw-herbs", most=MOST_HERBS)
        self._check_starts()
        return self

    def _check_grid(self) -> None:
        width, height = len(self.rows[0]) if self.rows else 0, len(self.rows)
        for number, row in enumerate(self.rows, 1):
            if len(row) != width:
                raise Flaw("energy-flaw-ragged", row=number, cells=len(row), width=width)
            if unknown := row.lstrip(MARKS):
                raise Flaw("energy-flaw-mark", row=number, mark=unknown[0], marks=" ".join(MARKS))
        if not (SHORTEST_SIDE <= width <= MOST_COLUMNS and SHORTEST_SIDE <= height <= MOST_ROWS):
            raise Flaw("energy-flaw-size", least=SHORTEST_SIDE, width=MOST_COLUMNS, height=MOST_ROWS)

    def _check_starts(self) -> None:
        """The field proper is the part with the most starts, or failing that the most floor."""
        field, starts = self.field, self.marked(START)
        if len(starts) < FEWEST_SEATS:
            raise Flaw("energy-flaw-starts", fewest=FEWEST_SEATS)
        parts: list[int] = []
        for start in starts:
            if not any(field.covers(part, start) for part in parts):
                parts.append(within_reach(field, start, field.floor.bit_count()) | field.bit(start))
        every_start = field.area(starts)
        proper = max(parts, key=lambda part: ((part & every_start).bit_count(), part.bit_count()))
        if stray := next(field.cells(every_start & ~proper), None):
            raise Flaw("energy-flaw-walled-in", cell=CellName(cell=stray), row=stray[1] + 1)
