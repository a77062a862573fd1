"""Sorts a map file's lines into a title and rows, and splits the rows into cells."""

import csv
import io
import re
import unicodedata
from collections import Counter
from itertools import count
from typing import NamedTuple

from engine.protocol.text import phrase
from engine.uploads.errors import Unusable

MOST_LINES = 2000
STAND_INS = {"Х": "#", "С": "S", "Д": "D", "О": "O", "Н": "H"}
"""What is typed for a mark on a Russian keyboard."""

_DELIMITERS = "\t;,"
_GROUND = ".#+Х"
_PUNCTUATION = re.compile(r"[-–—()«»“”’':/]|[.!?]$")
_SEPARATOR_HINT = re.compile("sep=.", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    cells: list[str]
    """In upper case. In a drawn grid, the words that spaces part."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Page(NamedTuple):
    title: str | None
    lines: list[Line]
    is_sheet: bool
    """It came from a spreadsheet, and so its cells may be empty."""
    is_pasted: bool
    """Its cells are parted by tabs, which get trimmed off its ends."""


def page_of(text: str, marks: str) -> Page:
    # A Russian keyboard has № on the key of #.
    raw = with_tabs_back(unicodedata.normalize("NFKC", text.replace("№", "#"))).split("\n")
    numbered = [
        (n, line)
        for n, line in enumerate(raw, 1)
        if line.strip(" ") and not _SEPARATOR_HINT.fullmatch(line.strip())
    ]
    if len(numbered) > MOST_LINES:
        raise Unusable(phrase("content-no-map"))
    numbered = _without_side_notes(numbered, marks)
    drawn = [place for place, (_, line) in enumerate(numbered) if _bare(line) and not _is_prose(line, marks)]
    if len(drawn) > 1 and _is_title(numbered[drawn[0]][1], numbered[drawn[1]][1], marks):
        del drawn[0]
    if not drawn:
        raise Unusable(phrase("content-no-map"))
    prose = [place for place, (_, line) in enumerate(numbered) if _bare(line) and place not in drawn]
    above = [place for place in prose if place < drawn[0]]
    below = next((place for place in prose if place > drawn[-1]), len(numbered))
    title = _title(text.split("\n")[numbered[above[0]][0] - 1]) if above else None
    body = numbered[above[-1] + 1 if above else 0 : below]
    delimiter = _delimiter([numbered[place][1] for place in drawn])
    if delimiter:
        lines = [Line(number, _cells(line, delimiter, number)) for number, line in body]
        if sum(any(len(cell) > 3 for cell in line.cells) for line in lines) <= len(lines) / 2:
            return Page(title, lines, is_sheet=True, is_pasted=delimiter == "\t")
    parting = f'[ \t"{delimiter or ""}]+'
    words = (Line(number, re.sub(parting, " ", line.upper()).split()) for number, line in body)
    return Page(title, [line for line in words if line.cells], is_sheet=False, is_pasted=False)


def with_tabs_back(text: str) -> str:
    """Restores the tabs of pasted cells: Telegram Desktop sends two spaces for each, and other clients one.

    Such cells are known by having as many spaces in every row. The message's ends may have been trimmed.
    """
    lines = text.split("\n")
    filled = [line for line in lines if line.strip()]
    rows = {line for line in filled if " " in line and _are_cells(line)}
    inner = [line for line in filled[1:-1] if line in rows]
    widths = {row.count(" ") for row in inner}
    if "\t" in text or len(widths) != 1:
        return text
    # A line of spaces alone is a row of empty cells only if it is as wide as the others.
    lines = [line if line.strip() or len(line) in widths else "" for line in lines]
    inner += [line for line in lines if line.isspace()]
    is_doubled = not any(" " in row.replace("  ", "") for row in rows)
    tab = "  " if is_doubled else " "
    words = " ".join(inner).split()
    has_gaps = words.count(".") < len(words) / 2 and any(tab * 2 in row.strip() for row in inner)
    return "\n".join(lines).replace(tab, "\t") if len(inner) > 2 and has_gaps else text


def _are_cells(line: str) -> bool:
    """A spreadsheet takes a bare + for a formula, so it may be written '+."""
    return all(len(word.removeprefix("'")) <= 1 or word.isdecimal() for word in line.split())


def is_column_labels(cells: list[str]) -> bool:
    """Letters from A or А, or numbers from 0 or 1, apart or run together."""
    if len(cells) == 1 and len(cells[0]) > 3:
        cells = list(cells[0])
    if len(cells) < 4:
        return False
    if all(cell.isdecimal() and len(cell) < 3 for cell in cells):
        return any(all(int(cell) in (n, n % 10) for n, cell in enumerate(cells, start)) for start in (0, 1))
    are_letters = all(cell.isalpha() and len(cell) < 3 for cell in cells)
    return are_letters and cells[0] in "AА" and cells[1] in "BБ" and len(set(cells)) == len(cells)


def _bare(line: str) -> list[str]:
    return re.findall(rf'[^\s"{_DELIMITERS}]+', line.upper())


def _is_prose(line: str, marks: str) -> bool:
    """A title or a legend. A row with a slip in it must never pass for one, or it would be left out."""
    words = _bare(line)
    if is_column_labels(words) or is_column_labels(words[1:]):
        return False
    letters = "".join(words)
    if set(letters) <= set("-=_~*") and len(words) == 1:
        return True
    if _is_legend(words, marks):
        return True
    cells = [cell.strip(' "') for cell in re.split(f"[{_DELIMITERS}]", line.upper())]
    has_word = any(
        len(set(word)) > 1 and any(char.isalpha() and char not in marks for char in word) for word in words
    )
    has_mark = len(cells) > 1 and any(len(cell) == 1 and cell in marks for cell in cells)
    drawn = "".join(word for word in words if not _is_spelt(word, marks))
    return has_word and not has_mark and sum(char in marks for char in drawn) < len(letters) / 2


def _is_legend(words: list[str], marks: str) -> bool:
    """A mark, and words that say what it is."""
    mark, *meaning = [word for word in words if word not in "=-–—:"] or [""]
    meaning = [_PUNCTUATION.sub("", word) if len(word) > 2 else word for word in meaning]
    are_words = all(
        word.isalpha() or not word.isascii() or re.fullmatch(r"\d\d+", word) for word in meaning[1:]
    )
    is_worded = are_words and any(_is_word(word, marks, 3) for word in meaning)
    return len(mark) == 1 and (mark in marks or mark.isalpha()) and is_worded and meaning[0].isalnum()


def _is_spelt(word: str, marks: str) -> bool:
    """Such as WOODS!, whose letters happen to be marks."""
    letters = word.rstrip("!?")
    return letters.isalpha() and _is_word(letters, marks, least=3)


def _is_word(word: str, marks: str, least: int) -> bool:
    return word.isalnum() and len(word) >= least and len(set(word)) > 1 and not set(word) <= set(marks)


def _is_title(line: str, row: str, marks: str) -> bool:
    """Such as HQ 2, Дно or 1812, which is largely made of marks, but is not shaped like the row below it."""
    words = _bare(line)
    letters = "".join(words)
    if is_column_labels(words) or is_column_labels(words[1:]):
        return False
    if letters.isdecimal():
        return len(words) == 1 and _is_word(letters, marks, least=3) and len(letters) <= len(row) / 2
    cells = line.split(max(_DELIMITERS, key=line.count))
    if len(cells) > 3 and sum(bool(cell.strip(' "')) for cell in cells) > 1:
        return False
    is_drawn = not any(delimiter in line + row for delimiter in _DELIMITERS)
    is_as_wide = is_drawn and abs(len(letters) - len("".join(_bare(row)))) <= 1
    if is_as_wide and sum(char not in marks for char in letters) <= 2:
        return False
    is_worded = letters[0].isalpha() and any(len(set(word)) > 1 for word in words)
    return is_worded and sum(char in _GROUND for char in letters) < len(letters) / 2


def _title(line: str) -> str | None:
    """The first of its cells, if a legend stands beside it."""
    title = re.split(r'"?[;,]{2,}|\t{2,}', line.strip(f' #="*_~-{_DELIMITERS}'))[0]
    return " ".join(title.split()) or None


def _without_side_notes(numbered: list[tuple[int, str]], marks: str) -> list[tuple[int, str]]:
    delimiter = _delimiter([line for _, line in numbered])
    if delimiter is None:
        return numbered
    rows = [_cells(line, delimiter, number) for number, line in numbered]
    filled = [{place: cell for place, cell in enumerate(row) if cell} for row in rows if any(row)]
    width = _before_legend(filled, marks) or _before_remarks(filled, marks)
    return [(number, _cut(line, delimiter, width)) for number, line in numbered] if width else numbered


def _before_legend(rows: list[dict[int, str]], marks: str) -> int | None:
    """A legend lies beyond an empty column, which may yet be floor, and its rows end in words."""
    drawn_to = [max(row) for row in rows if not _has_word(row[max(row)], marks)]
    used = {place for row in rows for place in row}
    gap = next(place for place in count(max(drawn_to, default=0)) if place not in used)
    return gap + 1 if drawn_to and sum(max(row) > gap for row in rows) > 1 else None


def _before_remarks(rows: list[dict[int, str]], marks: str) -> int | None:
    """Remarks fill most of the last column, which has nothing but words."""
    last = max(map(max, rows), default=0)
    remarks = [row[last] for row in rows if last in row]
    are_words = all(_has_word(remark, marks) for remark in remarks)
    return last if last > 3 and are_words and len(remarks) > len(rows) / 2 else None


def _has_word(cell: str, marks: str) -> bool:
    return any(_is_word(word, marks, least=3) for word in re.findall(r"[^\W\d]+", cell))


def _cut(line: str, delimiter: str, width: int) -> str:
    cells, file = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)), io.StringIO()
    csv.writer(file, delimiter=delimiter, lineterminator="").writerow(cells[:width])
    return file.getvalue()


def _delimiter(lines: list[str]) -> str | None:
    """The one that most rows have inside them. A tab that only trails or indents is just white space."""
    lines = [line for line in lines if not line.strip().isdecimal()]
    inside = Counter(
        mark for line in lines for mark in _DELIMITERS if mark in line.strip() or line.count(mark) > 3
    )
    commonest = max(_DELIMITERS, key=lambda mark: (inside[mark], sum(line.count(mark) for line in lines)))
    return commonest if inside[commonest] > len(lines) / 2 else None


def _cells(line: str, delimiter: str, number: int) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise Unusable(phrase("content-no-map"), number) from None
    # A spreadsheet takes a bare + for a formula, so people write '+ or ="+". Some programs write 1 as 1.0.
    return [re.sub(r"^'|^=\"(.*)\"$|^(\d+)[.,]0+$", r"\1\2", cell.strip()).strip().upper() for cell in cells]
