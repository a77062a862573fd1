"""Checks the cells that a GM names."""

from engine.board.grid import Cell
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName
from engine.rulesets.arena.state import State


def check_on_map(state: State, cell: Cell) -> None:
    if cell not in state.field:
        raise Refusal("arena-refusal-off-the-map")


def check_free(state: State, cell: Cell) -> None:
    check_on_map(state, cell)
    if not state.field.covers(state.field.floor, cell):
        raise Refusal("arena-refusal-obstacle", cell=CellName(cell=cell))
    if any(fighter.cell == cell for fighter in state.standing):
        raise Refusal("arena-refusal-taken", cell=CellName(cell=cell))
