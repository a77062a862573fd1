"""Reads a map that was drawn as text, or saved or copied from a spreadsheet."""

from collections import Counter
from typing import NamedTuple

from engine.content.errors import Unusable
from engine.content.labels import without_column_labels, without_row_labels
from engine.content.lines import Line, Page, page_of
from engine.core.field import FLOOR, WALL
from engine.core.text import phrase


class Grid(NamedTuple):
    title: str | None
    rows: list[str]
    lines: list[int]
    """Where in the file each row stood."""


def read_grid(text: str, marks: str) -> Grid:
    page = page_of(text, marks)
    lines, columns = without_column_labels(page.lines)
    lines, first_column = without_row_labels(lines, page.is_sheet)
    if not any(line.filled for line in lines):
        raise Unusable(phrase("content-no-map"))
    if page.is_sheet:
        lines = _sheet_rows(page, lines, columns, first_column)
    else:
        lines = [Line(line.number, list("".join(line.cells))) for line in lines]
    check_marks(lines, marks)
    if not page.is_sheet and all(FLOOR not in line.cells for line in lines):
        raise Unusable(phrase("content-no-floor"))
    _check_even(lines, len(columns) if columns else _usual_width(lines))
    rows = ["".join(cell or FLOOR for cell in line.cells) for line in lines]
    return Grid(page.title, rows, [line.number for line in lines])


def check_marks(lines: list[Line], marks: str) -> None:
    for line in lines:
        for column, cell in enumerate(line.cells, 1):
            if cell and (len(cell) > 1 or cell not in marks):
                cause = phrase("content-unknown-mark", mark=cell[:12], column=column, marks=" ".join(marks))
                raise Unusable(cause, line.number)


def _sheet_rows(page: Page, lines: list[Line], columns: range | None, first_column: int | None) -> list[Line]:
    """An empty cell is floor, unless it is plainly the margin. An edge that may be either is refused."""
    start = first_column or (columns.start if columns else 0)
    for line in lines:
        if any(line.cells[:start]):
            _refuse_ragged(line, len(line.cells), len(line.cells) - start)
    lines = [Line(line.number, line.cells[start:]) for line in lines]
    if (framed := _framed(lines)) is not None:
        return framed
    if first_column is None:
        for edge in (lines[0], lines[-1]) if page.title and not columns else lines[-1:]:
            if not edge.filled:
                raise Unusable(phrase("content-empty-row"), edge.number)
    if columns:
        lines = [line if any(line.cells[len(columns) :]) else _cut(line, 0, len(columns)) for line in lines]
    elif all(line.cells[-1:] == [""] for line in lines):
        raise Unusable(phrase("content-empty-column"))
    return _padded(lines, len(columns) if columns else None, page.is_pasted)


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


def _check_even(lines: list[Line], width: int) -> None:
    for line in lines:
        if len(line.cells) != width:
            _refuse_ragged(line, len(line.cells), width)


def _refuse_ragged(line: Line, cells: int, width: int) -> None:
    raise Unusable(phrase("content-ragged", cells=cells, width=width), line.number)
