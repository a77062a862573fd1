"""Finds the rulesets that a grid is a map for."""

from pydantic import ValidationError

from engine.board.map_format import START
from engine.protocol.text import CellName, phrase
from engine.rules.content import Flaw, Sections
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.uploads.errors import Unusable
from engine.uploads.grid import Grid


def misfit(grid: Grid, rules: AnyRuleset) -> int:
    """Roughly, how many slips its author made if they drew it for these rules."""
    cells = grid.cells
    foreign = sum(count for cell, count in cells.items() if cell not in rules.marks)
    lacks_starts = START in rules.marks and START not in cells
    shortest = min(len(card.rows) for card in rules.catalogue.maps)
    is_small = max(grid.width, len(grid.lines)) < shortest * 2 / 3
    return foreign + 2 * lacks_starts + 3 * (is_small and START not in rules.marks)


def as_map(grid: Grid, map_id: str, name: str, rules: AnyRuleset) -> Sections:
    rows = grid.rows(rules.marks)
    seats = max(card.max_seats for card in rules.catalogue.maps)
    if START in rules.marks:
        seats = min(seats, _count_starts(grid, rules.catalogue.min_seats))
    lettered = {"alphabet": grid.alphabet} if grid.alphabet else {}
    sections: Sections = {"maps": {map_id: {"name": name, "seats": seats, "rows": rows, **lettered}}}
    try:
        extended(rules, sections)
    except ValidationError as invalid:
        raise _explained(invalid, grid) from None
    return sections


def _count_starts(grid: Grid, least: int) -> int:
    if (count := grid.cells[START]) < least:
        line = next((line for line in grid.lines if START in line.cells), grid.lines[0])
        raise Unusable(phrase("content-few-starts", count=count, least=least), line.number)
    return count


def _explained(invalid: ValidationError, grid: Grid) -> Unusable:
    """A flaw that names a cell is blamed on that cell's line."""
    flaws = (error.get("ctx", {}).get("error") for error in invalid.errors())
    reason = next((flaw.reason for flaw in flaws if isinstance(flaw, Flaw)), phrase("content-unfit-map"))
    cell = reason.args.get("cell")
    return Unusable(reason, grid.lines[cell.cell[1]].number if isinstance(cell, CellName) else None)
