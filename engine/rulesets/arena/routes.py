"""Joins the cells that a player named into a walk, over only what they know."""

from engine.board.grid import Cell, are_neighbours
from engine.board.paths import can_step, shortest_way
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName
from engine.rules.toolkit.cells import check_free
from engine.rulesets.arena.knowledge import Knowledge


def route(known: Knowledge, waypoints: list[Cell]) -> list[Cell]:
    """Every step of the walk, or a Refusal if the mover can tell that it cannot be walked."""
    field, taken = known.field, known.taken
    trail = [known.me.cell]
    for cell in waypoints:
        check_free("arena", field, cell, taken)
        is_a_step = are_neighbours(trail[-1], cell) and can_step(field, trail[-1], cell)
        way = [cell] if is_a_step else shortest_way(field, trail[-1], cell, taken)
        if way is None:
            raise Refusal("arena-refusal-no-way", cell=CellName(cell=cell))
        trail += way
    steps = trail[1:]
    if not steps:
        raise Refusal("arena-refusal-already-there")
    if len(steps) > known.ap:
        raise Refusal("arena-refusal-too-far", cost=len(steps), ap=known.ap)
    return steps
