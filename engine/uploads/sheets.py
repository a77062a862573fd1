"""Finds the map among a workbook's sheets, and writes it as CSV whose lines are the sheet's rows."""

import csv
import io

from engine.protocol.text import Text, phrase
from engine.uploads.decoding import tidied
from engine.uploads.errors import Unusable

Sheets = dict[str, list[list[str]]]

_USUAL_MARKS = set("#.+SХС№")
_MOST_LISTED = 200


def chosen_sheet(sheets: Sheets, wanted: str) -> tuple[str, list[str]]:
    """The one that is wanted, or else the first with a map on it. Also gives the others that have maps."""
    if not sheets:
        raise Unusable(phrase("content-workbook-empty"))
    maps = [name for name, rows in sheets.items() if _has_map(rows)]
    named = [name for name in sheets if name.casefold().split() == wanted.casefold().split()]
    if wanted.strip() and not named:
        raise Unusable(phrase("content-no-sheet", sheet=wanted.strip()[:40], sheets=_listed([*sheets])))
    chosen = (named or maps or [*sheets])[0]
    return chosen, [name for name in maps if name != chosen]


def sheet_notes(name: str, others: list[str]) -> list[Text]:
    notes: list[Text] = [phrase("content-note-sheet", sheet=name[:40])]
    return [*notes, phrase("content-note-other-sheets", sheets=_listed(others))] if others else notes


def as_text(rows: list[list[str]]) -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(rows)
    return tidied(file.getvalue())


def _has_map(rows: list[list[str]]) -> bool:
    """A legend has a word for each mark, and a map has more marks than words."""
    cells = [cell.upper() for row in rows for cell in row]
    marks = sum(len(cell) for cell in cells if set(cell) <= _USUAL_MARKS)
    return marks > sum(len(cell) > 2 and not set(cell) <= _USUAL_MARKS for cell in cells)


def _listed(names: list[str]) -> str:
    return ", ".join(names)[:_MOST_LISTED]
