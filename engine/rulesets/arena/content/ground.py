"""A map as its author draws it, and what makes one playable."""

from typing import Self

import pydantic

from engine.board.field import BARRIER, FLOOR, WALL, Field, field_of
from engine.board.grid import Cell
from engine.board.paths import within_reach
from engine.protocol.text import CellName
from engine.rules.content import Flaw, Named

START = "S"
MARKS = WALL + BARRIER + FLOOR + START
FEWEST_SEATS, MOST_SEATS = 2, 8
MOST_STARTS = 64
SHORTEST_SIDE, MOST_COLUMNS, MOST_ROWS = 8, 33, 40


class Map(Named, frozen=True):
    seats: int = pydantic.Field(default=MOST_SEATS, ge=FEWEST_SEATS, le=MOST_SEATS)
    """Never more than it has starts."""
    rows: list[str]

    @property
    def field(self) -> Field:
        return field_of(" ".join(self.rows).replace(START, FLOOR))

    @property
    def starts(self) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark == START]

    @property
    def room(self) -> int:
        """How many can play on it."""
        return min(self.seats, len(self.starts))

    @pydantic.model_validator(mode="after")
    def _is_playable(self) -> Self:
        self._check_grid()
        self._check_starts()
        return self

    def _check_grid(self) -> None:
        width, height = len(self.rows[0]) if self.rows else 0, len(self.rows)
        for number, row in enumerate(self.rows, 1):
            if len(row) != width:
                raise Flaw("arena-flaw-ragged", row=number, cells=len(row), width=width)
            if unknown := row.lstrip(MARKS):
                raise Flaw("arena-flaw-mark", row=number, mark=unknown[0], marks=" ".join(MARKS))
        if not (SHORTEST_SIDE <= width <= MOST_COLUMNS and SHORTEST_SIDE <= height <= MOST_ROWS):
            raise Flaw(
                "arena-flaw-size",
                size=f"{width}×{height}",
                smallest=f"{SHORTEST_SIDE}×{SHORTEST_SIDE}",
                largest=f"{MOST_COLUMNS}×{MOST_ROWS}",
            )

    def _check_starts(self) -> None:
        """The arena proper is the part with the most starts, or failing that the most floor."""
        field, starts = self.field, self.starts
        if not FEWEST_SEATS <= len(starts) <= MOST_STARTS:
            raise Flaw("arena-flaw-starts", starts=len(starts), fewest=FEWEST_SEATS, most=MOST_STARTS)
        parts: list[int] = []
        for start in starts:
            if not any(field.covers(part, start) for part in parts):
                parts.append(within_reach(field, start, field.floor.bit_count()) | field.bit(start))
        proper = max(parts, key=lambda part: ((part & field.area(starts)).bit_count(), part.bit_count()))
        for start in starts:
            if not field.covers(proper, start):
                raise Flaw("arena-flaw-walled-in", cell=CellName(cell=start), row=start[1] + 1)
