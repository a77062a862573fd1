"""Takes the labels of rows and columns off a grid."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.board.grid import LETTERS, Alphabet, column_label, is_alphabet
from engine.protocol.text import phrase
from engine.uploads.errors import Unusable
from engine.uploads.lines import Line, is_column_labels

_AFTER_LABEL = ".:)|"
_GREATEST_MARK = 3
"""Rows that begin with no more numbers than this may begin with marks."""
_LATIN_TWINS, _CYRILLIC_TWINS = "ABCEHKMOPTX", "АВСЕНКМОРТХ"


class Labels(NamedTuple):
    names: list[str]
    start: int
    """The place, in a line, of the first cell that they label."""


def alphabet_of(labels: list[str]) -> Alphabet | None:
    """The one that gives the columns these labels, if any does. Letters that look alike may be mixed up."""
    is_latin = all(label.isascii() for label in labels) or labels[1] == "B"
    twins = (_CYRILLIC_TWINS, _LATIN_TWINS) if is_latin else (_LATIN_TWINS, _CYRILLIC_TWINS)
    name, labels = (
        "latin" if is_latin else "cyrillic",
        [label.translate(str.maketrans(*twins)) for label in labels],
    )
    usual, letters = LETTERS[name], "".join(dict.fromkeys(label for label in labels if len(label) == 1))
    if not letters or not set(letters) <= set(usual):
        return None
    if len(letters) == len(labels):
        letters += usual[max(map(usual.index, letters)) + 1 :]
    if not is_alphabet(letters) or len(labels) > len(letters) ** 2:
        return None
    if labels != [column_label(column, letters) for column in range(len(labels))]:
        return None
    return name if letters == usual else letters


def without_column_labels(lines: list[Line]) -> tuple[list[Line], Labels | None]:
    """Empty rows outside the labels go with them."""
    filled = [place for place, line in enumerate(lines) if line.filled]
    top, bottom = (_labelled(lines[place]) for place in (filled[0], filled[-1]))
    start = filled[0] + 1 if top else 0
    end = filled[-1] if bottom and len(filled) > 1 else len(lines)
    return lines[start:end], top or bottom


def without_row_labels(lines: list[Line], is_sheet: bool) -> tuple[list[Line], Labels | None]:
    """The labels' cells are left empty. Unlabelled empty rows are dropped."""
    rows = [line for line in lines if line.filled]
    columns = {line.cells.index(line.filled[0]) for line in rows}
    if len(rows) <= _GREATEST_MARK or len(columns) != 1:
        return lines, None
    for labels in _sequences(len(rows)):
        unlabelled = [_without(line, label, is_sheet) for line, label in zip(rows, labels, strict=True)]
        if all(unlabelled):
            bare = _without_right_labels([line for line in unlabelled if line], labels)
            return bare, Labels(labels, columns.pop() + 1)
    _check_not_miscounted(rows)
    return lines, None


def _labelled(line: Line) -> Labels | None:
    """A corner cell may hold anything."""
    for corner in (0, 1):
        labels = line.filled[corner:]
        if is_column_labels(labels):
            first = [place for place, cell in enumerate(line.cells) if cell][corner]
            return Labels(labels if len(labels) > 1 else list(labels[0]), first)
    return None


def _sequences(count: int) -> Iterator[list[str]]:
    for numbers in (range(1, count + 1), range(count), range(count, 0, -1), range(count - 1, -1, -1)):
        yield [str(number) for number in numbers]
        yield [f"{number:02}" for number in numbers]
    cyrillic = [re.sub(skipped, "", LETTERS["cyrillic"]) for skipped in ("", "Ё", "Й", "[ЁЙ]")]
    for letters in (LETTERS["latin"], *cyrillic):
        if count <= len(letters):
            yield list(letters[:count])


def _without(line: Line, label: str, is_sheet: bool) -> Line | None:
    place, first = line.cells.index(line.filled[0]), line.filled[0]
    if first.rstrip(_AFTER_LABEL) == label and (is_sheet or len(line.cells) > 1):
        rest = ""
    elif not is_sheet and first.startswith(label):
        rest = first.removeprefix(label)
    else:
        return None
    after = line.cells[place + 1 :]
    if not is_sheet:
        rest, after = rest.lstrip(":)|"), after[1:] if after[:1] == ["|"] else after
    return Line(line.number, [*line.cells[:place], rest, *after])


def _without_right_labels(lines: list[Line], labels: list[str]) -> list[Line]:
    if any(line.filled[-1:] != [label] for line, label in zip(lines, labels, strict=True)):
        return lines
    ends = (max(place for place, cell in enumerate(line.cells) if cell) for line in lines)
    return [Line(line.number, line.cells[:end]) for line, end in zip(lines, ends, strict=True)]


def _check_not_miscounted(rows: list[Line]) -> None:
    """Numbers that skip mean that a row was lost, and must not be taken for marks."""
    firsts = [line.filled[0].rstrip(_AFTER_LABEL) for line in rows]
    are_numbers = all(first.isdecimal() and len(first) < 4 for first in firsts)
    if not are_numbers or len(set(firsts)) <= max(len(rows) / 2, _GREATEST_MARK):
        return
    numbers = [int(first) for first in firsts]
    step = 1 if numbers[-1] > numbers[0] else -1
    skips = (place for place in range(1, len(rows)) if numbers[place] != numbers[place - 1] + step)
    place = next(skips, 0)
    expected = numbers[place - 1] + step if place else 1 if step > 0 else len(rows)
    raise Unusable(phrase("content-row-label", label=numbers[place], expected=expected), rows[place].number)
