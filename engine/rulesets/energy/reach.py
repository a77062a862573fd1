"""Where a fighter can walk, and whom a blow, a spell or a remedy can reach."""

from engine.board.field import Area
from engine.board.grid import Cell, are_neighbours
from engine.board.paths import shortest_way, within_reach
from engine.board.sight import is_clear
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName
from engine.rulesets.energy.content.numbers import ATTACKS, SPELLS
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.state import Bout


def reaches(bout: Bout, action: str, origin: Cell, goal: Cell) -> bool:
    is_near = action in SPELLS or origin == goal or are_neighbours(origin, goal)
    return is_near and is_clear(bout.field, origin, goal)


def targets_of(bout: Bout, action: str) -> list[Fighter]:
    """The likeliest first: a conscious enemy for an attack, and the mover for a remedy."""
    me = bout.mover
    if action in ATTACKS:
        wanted = [it for it in bout.fighters if it.side != me.side and it.on_field]
        wanted.sort(key=lambda it: not it.conscious)
    else:
        wanted = [
            it for it in bout.fighters if it.side == me.side and not it.fate and _lacks(bout, it, action)
        ]
        wanted.sort(key=lambda it: it is not me)
    return [fighter for fighter in wanted if reaches(bout, action, me.cell, fighter.cell)]


def _lacks(bout: Bout, fighter: Fighter, remedy: str) -> bool:
    if remedy == "energy_magic":
        return fighter.energy < bout.numbers.energy
    return fighter.hp < bout.numbers.health


def occupied(bout: Bout) -> Area:
    return bout.field.area(fighter.cell for fighter in bout.fighters if fighter.on_field)


def taken(bout: Bout) -> Area:
    """The cells of everybody but the mover."""
    return occupied(bout) & ~bout.field.bit(bout.mover.cell)


def walkable(bout: Bout, steps: int) -> Area:
    return within_reach(bout.field, bout.mover.cell, min(steps, bout.mover.tp), taken(bout))


def steps_to_faint(bout: Bout) -> int:
    return bout.mover.energy - bout.numbers.exhausted


def route(bout: Bout, waypoints: list[Cell]) -> list[Cell]:
    """Every step of a walk, whatever it would cost."""
    trail, others = [bout.mover.cell], taken(bout)
    for cell in waypoints:
        check_free(bout, cell, others)
        way = shortest_way(bout.field, trail[-1], cell, others)
        if way is None:
            raise Refusal("energy-refusal-no-way", cell=CellName(cell=cell))
        trail += way
    if len(trail) == 1:
        raise Refusal("energy-refusal-already-there")
    return trail[1:]


def check_free(bout: Bout, cell: Cell, others: Area) -> None:
    field = bout.field
    if cell not in field:
        raise Refusal("energy-refusal-off-the-map")
    if not field.covers(field.floor, cell):
        raise Refusal("energy-refusal-obstacle", cell=CellName(cell=cell))
    if field.covers(others, cell):
        raise Refusal("energy-refusal-taken", cell=CellName(cell=cell))
