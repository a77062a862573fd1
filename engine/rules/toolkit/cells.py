"""Cells of a map with walls: checking one that was named, finding a free one or a way, toggling a wall."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from engine.board.field import BARRIER, FLOOR, WALL, Area, Field
from engine.board.grid import Cell, are_neighbours
from engine.board.paths import can_step, reach_by_steps, shortest_way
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


def centre(field: Field) -> Cell:
    return field.width // 2, field.height // 2


def nearest_free(ruleset: str, field: Field, origin: Cell, taken: Area) -> Cell:
    free = field.floor & ~taken
    if not free:
        raise Refusal(f"{ruleset}-refusal-no-room")
    return min(field.cells(free), key=lambda cell: dist(cell, origin))


def stood_near(ruleset: str, field: Field, starts: Sequence[Cell], seats: int) -> list[Cell]:
    """A cell for each seat: its own start, or else the shortest walk from that or from the first."""
    stood: list[Cell] = []
    for seat in range(seats):
        start, taken = starts[seat if seat < len(starts) else 0], field.area(stood)
        start = nearest_free(ruleset, field, start, 0)
        spread = (field.bit(start), *reach_by_steps(field, start, seats, 0))
        near = next((area & ~taken for area in spread if area & ~taken), ~taken)
        stood.append(nearest_free(ruleset, field, start, ~near))
    return stood


def route(
    ruleset: str, field: Field, origin: Cell, waypoints: list[Cell], taken: Area, avoided: Area = 0
) -> list[Cell]:
    """Every step of a walk through the cells that a player named, whatever it would cost.

    It enters an `avoided` cell only if that is named.
    """
    trail = [origin]
    for cell in waypoints:
        check_free(ruleset, field, cell, taken)
        is_a_step = are_neighbours(trail[-1], cell) and can_step(field, trail[-1], cell)
        barred = taken | avoided & ~field.area((trail[-1], cell)) if avoided else taken
        way = [cell] if is_a_step else shortest_way(field, trail[-1], cell, barred)
        if way is None and avoided and shortest_way(field, trail[-1], cell, taken):
            raise Refusal(f"{ruleset}-refusal-no-safe-way", cell=CellName(cell))
        if way is None:
            raise Refusal(f"{ruleset}-refusal-no-way", cell=CellName(cell))
        trail += way
    if len(trail) == 1:
        raise Refusal(f"{ruleset}-refusal-already-there")
    return trail[1:]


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
