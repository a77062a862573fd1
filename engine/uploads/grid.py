"""Reads a map that was drawn as text, or saved or copied from a spreadsheet."""

from collections import Counter
from typing import NamedTuple

from engine.board.field import FLOOR, WALL
from engine.board.grid import Alphabet
from engine.board.map_format import START
from engine.protocol.text import Text, phrase
from engine.uploads.errors import Unusable
from engine.uploads.labels import Labels, alphabet_of, without_column_labels, without_row_labels
from engine.uploads.lines import STAND_INS, Line, Page, page_of


class Grid(NamedTuple):
    title: str | None
    lines: list[Line]
    width: int
    is_sheet: bool
    alphabet: Alphabet | None
    """That of the letters over its columns."""
    notes: list[Text]
    """What its author should know of how it was read."""

    @property
    def cells(self) -> Counter[str]:
        return Counter(cell for line in self.lines for cell in line.filled)

    def rows(self, marks: str) -> list[str]:
        """Raises Unusable unless it is a rectangle of these marks."""
        for line in self.lines:
            _check_marks(line, marks)
        if not self.is_sheet and FLOOR not in self.cells:
            raise Unusable(phrase("content-no-floor"))
        for line in self.lines:
            if len(line.cells) != self.width:
                _refuse_ragged(line, len(line.cells), self.width)
        return ["".join(cell or FLOOR for cell in line.cells) for line in self.lines]


def read_grid(text: str, marks: str) -> Grid:
    """`marks` are all that any ruleset has."""
    page = page_of(text, marks + "".join(typed for typed, mark in STAND_INS.items() if mark in marks))
    lines, columns = without_column_labels(page.lines)
    lines, rows = without_row_labels(lines, page.is_sheet)
    if not any(line.filled for line in lines):
        raise Unusable(phrase("content-no-map"))
    if not page.is_sheet:
        lines = [Line(line.number, list("".join(line.cells))) for line in lines]
    alphabet = alphabet_of(columns.names) if columns else None
    notes = _notes(lines, is_relabelled=bool(columns and not alphabet) or not _count_from_one(rows))
    lines = [Line(line.number, [STAND_INS.get(cell, cell) for cell in line.cells]) for line in lines]
    if page.is_sheet:
        labelled = range(columns.start, columns.start + len(columns.names)) if columns else None
        lines = _sheet_rows(page, lines, labelled, rows.start if rows else None)
    width = len(columns.names) if columns else _usual_width(lines)
    return Grid(page.title, lines, width, page.is_sheet, alphabet, notes)


def _count_from_one(rows: Labels | None) -> bool:
    return rows is None or rows.names[0].lstrip("0") == "1"


def _notes(lines: list[Line], is_relabelled: bool) -> list[Text]:
    cells = {cell for line in lines for cell in line.cells}
    read_as = ", ".join(f"{typed} → {mark}" for typed, mark in STAND_INS.items() if typed in cells)
    notes: list[Text] = [phrase("content-note-marks", marks=read_as)] if read_as else []
    return [*notes, phrase("content-note-relabelled")] if is_relabelled else notes


def _check_marks(line: Line, marks: str) -> None:
    for column, cell in enumerate(line.cells, 1):
        if cell and (len(cell) > 1 or cell not in marks):
            cause = phrase(
                "content-unknown-mark",
                mark=cell[:12],
                column=column,
                marks=" ".join(marks),
                walls="yes" if WALL in marks and START in marks else "no",
            )
            raise Unusable(cause, line.number)


def _sheet_rows(page: Page, lines: list[Line], columns: range | None, first_column: int | None) -> list[Line]:
    """An empty cell is floor, unless it is plainly the margin. An edge that may be either is refused."""
    start = first_column or (columns.start if columns else 0)
    if any(any(line.cells[:start]) for line in lines):
        _refuse_row_labels(lines, start)
    lines = [Line(line.number, line.cells[start:]) for line in lines]
    if (framed := _framed(lines)) is not None:
        return framed
    if columns:
        lines = [line if any(line.cells[len(columns) :]) else _cut(line, 0, len(columns)) for line in lines]
    elif (
        page.is_pasted
        and lines[0].number == 1
        and len(lines[0].cells) < max(len(line.cells) for line in lines[:2])
    ):
        raise Unusable(phrase("content-trimmed"), 1)
    lines = _padded(lines, len(columns) if columns else None, page.is_pasted)
    _check_edges(lines, has_row_labels=first_column is not None, has_column_labels=bool(columns))
    return lines


def _check_edges(lines: list[Line], has_row_labels: bool, has_column_labels: bool) -> None:
    if not has_row_labels:
        for edge in lines[-1:] if has_column_labels else (lines[0], lines[-1]):
            if not edge.filled:
                raise Unusable(phrase("content-empty-row"), edge.number)
    if not has_column_labels:
        for side in (-1,) if has_row_labels else (0, -1):
            if not any(line.cells and line.cells[side] for line in lines):
                raise Unusable(phrase("content-empty-column", side="last" if side else "first"))


def _framed(lines: list[Line]) -> list[Line] | None:
    """The map without its margins, if walls go all round it or its floor is drawn in dots."""
    filled = [line for line in lines if line.filled]
    places = [[place for place, cell in enumerate(line.cells) if cell] for line in filled]
    left = min(row[0] for row in places)
    cut = [_cut(line, left, row[-1] + 1) for line, row in zip(filled, places, strict=True)]
    if all(all(line.cells) for line in cut) and any(FLOOR in line.cells for line in cut):
        return cut
    sides = [cell for line in cut for cell in (line.cells[0], line.cells[-1])]
    return cut if {*cut[0].cells, *cut[-1].cells, *sides} == {WALL} else None


def _padded(lines: list[Line], labelled_width: int | None, is_pasted: bool) -> list[Line]:
    """Some programs leave out the empty cells that end a row. One short row by itself is a slip."""
    width = labelled_width or max(len(line.cells) for line in lines)
    short = [line for line in lines if len(line.cells) < width]
    if any(line.filled and not line.cells[-1] for line in short):
        return lines
    all_trimmed = all(line.cells[-1:] != [""] or not line.filled for line in lines)
    is_trimmed = all_trimmed and (labelled_width or 1 < len(short) < len(lines) - 1)
    if not (is_trimmed or (is_pasted and short == lines[-1:])):
        return lines
    return [Line(line.number, line.cells + [""] * (width - len(line.cells))) for line in lines]


def _cut(line: Line, start: int, end: int) -> Line:
    return Line(line.number, line.cells[start:end])


def _usual_width(lines: list[Line]) -> int:
    return Counter(len(line.cells) for line in lines).most_common(1)[0][0]


def _refuse_row_labels(lines: list[Line], start: int) -> None:
    """What stands left of the first column can only be labels, and they do not count the rows."""
    labelled = [(line, "".join(line.cells[:start])) for line in lines if line.filled]
    for expected, (line, label) in enumerate(labelled, 1):
        if label != str(expected):
            raise Unusable(
                phrase("content-row-label", label=label[:12] or "—", expected=expected), line.number
            )
    raise Unusable(phrase("content-no-map"))


def _refuse_ragged(line: Line, cells: int, width: int) -> None:
    raise Unusable(phrase("content-ragged", cells=cells, width=width), line.number)
