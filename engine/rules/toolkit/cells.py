"""Cells of a map with walls: checking one that was named, finding a free one, and toggling a wall."""

from math import dist
from typing import NamedTuple

from engine.board.field import BARRIER, FLOOR, WALL, Area, Field
from engine.board.grid import Cell
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Text, phrase

_GROUNDS = {WALL: "wall", FLOOR: "floor", BARRIER: "barrier"}


class Toggled(NamedTuple):
    ground: str
    """The whole map, as `field_of` takes it."""
    before: Text
    after: Text


def check_free(ruleset: str, field: Field, cell: Cell, taken: Area) -> None:
    if cell not in field:
        raise Refusal(f"{ruleset}-refusal-off-the-map")
    if not field.covers(field.floor, cell):
        raise Refusal(f"{ruleset}-refusal-obstacle", cell=CellName(cell))
    if field.covers(taken, cell):
        raise Refusal(f"{ruleset}-refusal-taken", cell=CellName(cell))


def nearest_free(ruleset: str, field: Field, origin: Cell, taken: Area) -> Cell:
    free = field.floor & ~taken
    if not free:
        raise Refusal(f"{ruleset}-refusal-no-room")
    return min(field.cells(free), key=lambda cell: dist(cell, origin))


def toggled_wall(ruleset: str, field: Field, cell: Cell, taken: Area) -> Toggled:
    """A wall becomes floor, and a barrier or free floor becomes a wall."""
    if not field.covers(~field.floor, cell):
        check_free(ruleset, field, cell, taken)
    column, row = cell
    rows = list(field.rows)
    before = rows[row][column]
    after = FLOOR if before == WALL else WALL
    rows[row] = rows[row][:column] + after + rows[row][column + 1 :]
    names = (phrase(f"{ruleset}-ground-{_GROUNDS[mark]}") for mark in (before, after))
    return Toggled(" ".join(rows), *names)
