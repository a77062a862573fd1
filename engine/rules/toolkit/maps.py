"""Checks a drawn map against its ruleset's format, in words that its author can be shown."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

import pydantic

from engine.board.field import Field, field_of
from engine.board.grid import FEWEST_LETTERS, Alphabet, Cell, is_alphabet
from engine.board.map_format import START, MapFormat, cells_marked, walled_in
from engine.protocol.text import CellName
from engine.rules.content import Flaw, Named

FEWEST_SEATS, MOST_SEATS = 2, 8


def _checked_alphabet(alphabet: Alphabet | None) -> Alphabet | None:
    if alphabet is not None and not is_alphabet(alphabet):
        raise Flaw("content-bad-alphabet", least=FEWEST_LETTERS)
    return alphabet


OwnAlphabet = Annotated[
    Alphabet | None,
    pydantic.AfterValidator(_checked_alphabet),
    pydantic.Field(exclude_if=lambda alphabet: alphabet is None),
]
"""What a map's columns are lettered with, whatever the language of the battle."""


class MapWithStarts(Named, frozen=True):
    """A map of walls, barriers and floor, on which the fighters' starts are marked."""

    ruleset: ClassVar[str]
    format: ClassVar[MapFormat]

    seats: int = pydantic.Field(default=MOST_SEATS, ge=FEWEST_SEATS, le=MOST_SEATS)
    rows: list[str]
    alphabet: OwnAlphabet = None

    @property
    def ground(self) -> str:
        return self.format.ground_of(self.rows)

    @property
    def field(self) -> Field:
        return field_of(self.ground)

    @property
    def starts(self) -> list[Cell]:
        return self.marked(START)

    @property
    def room(self) -> int:
        """How many can play on it."""
        return min(self.seats, len(self.starts))

    def marked(self, mark: str) -> list[Cell]:
        return cells_marked(self.rows, mark)

    @pydantic.model_validator(mode="after")
    def _is_playable(self) -> Self:
        check_map(self.ruleset, self.format, self.rows)
        return self


def check_map(ruleset: str, map_format: MapFormat, rows: Sequence[str]) -> None:
    """Raises the first Flaw in its shape, its marks, its size, the counts of its marks, or its starts."""
    _check_rows(ruleset, map_format.marks, rows)
    _check_size(ruleset, map_format, len(rows[0]) if rows else 0, len(rows))
    for limit in map_format.limits:
        count = sum(row.count(mark) for row in rows for mark in limit.marks)
        if count < limit.fewest or (limit.most is not None and count > limit.most):
            raise Flaw(limit.flaw, count=count, fewest=limit.fewest, most=limit.most or count)
    if START in map_format.marks:
        field = field_of(map_format.ground_of(rows))
        if start := walled_in(field, cells_marked(rows, START)):
            raise Flaw(f"{ruleset}-flaw-walled-in", cell=CellName(start), row=start[1] + 1)


def _check_rows(ruleset: str, marks: str, rows: Sequence[str]) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise Flaw(f"{ruleset}-flaw-ragged", row=number, cells=len(row), width=len(rows[0]))
        if unknown := row.lstrip(marks):
            raise Flaw(f"{ruleset}-flaw-mark", row=number, mark=unknown[0], marks=" ".join(marks))


def _check_size(ruleset: str, map_format: MapFormat, width: int, height: int) -> None:
    shortest = map_format.shortest_side
    if not (shortest <= width <= map_format.most_columns and shortest <= height <= map_format.most_rows):
        raise Flaw(
            f"{ruleset}-flaw-size",
            size=f"{width}×{height}",
            shortest=shortest,
            columns=map_format.most_columns,
            rows=map_format.most_rows,
        )
