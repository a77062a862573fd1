"""Reads a cell's label, through the letters that look like other letters or like digits."""

import re
from dataclasses import dataclass

from bot.orders.words.spelling import AS_CYRILLIC, AS_LATIN
from engine.board.grid import Cell
from engine.protocol.view import View

_AS_DIGITS = str.maketrans("зоo", "300")
_LABEL = re.compile(
    r"""(?P<column> [^\W\d_]{1,2}? )
        (?P<gap> [^\S\n]*-+[^\S\n]* | [^\S\n]* )
        (?P<row> [0-9з][0-9зоo]* ) (?![^\W_])""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Label:
    """Something that is shaped like a cell's label."""

    cell: Cell | None
    """None if the board has no such cell."""
    column: str
    row: str
    spaced: bool
    end: int


def label_at(text: str, start: int, view: View) -> Label | None:
    found = _LABEL.match(text, start)
    if found is None or view.board is None:
        return None
    letters = found["column"].translate(AS_LATIN if view.board.columns[0].isascii() else AS_CYRILLIC).upper()
    row, columns = int(found["row"].translate(_AS_DIGITS)) - 1, view.board.columns
    cell = (columns.index(letters), row) if letters in columns and 0 <= row < len(view.board.rows) else None
    return Label(cell, found["column"], found["row"], found["gap"].isspace(), found.end())


def last_cell(view: View) -> Cell:
    rows = view.board.rows if view.board else [" "]
    return len(rows[0]) - 1, len(rows) - 1
