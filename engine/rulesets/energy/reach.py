"""Where a fighter can walk, and whom a blow, a spell or a remedy can reach."""

from engine.board.field import Area
from engine.board.grid import Cell, are_neighbours
from engine.board.paths import reach_by_steps
from engine.board.sight import is_clear
from engine.rules.toolkit import cells
from engine.rulesets.energy.content.numbers import SPELLS
from engine.rulesets.energy.state import PublicState


def reaches(battle: PublicState, action: str, origin: Cell, goal: Cell) -> bool:
    is_near = action in SPELLS or origin == goal or are_neighbours(origin, goal)
    return is_near and is_clear(battle.field, origin, goal)


def occupied(battle: PublicState) -> Area:
    return battle.field.area(fighter.cell for fighter in battle.on_field)


def taken(battle: PublicState) -> Area:
    """The cells of everybody but the mover."""
    return occupied(battle) & ~battle.field.bit(battle.mover.cell)


def reaches_of(battle: PublicState) -> tuple[Area, ...]:
    """Where the mover could walk in each number of steps that their TP pay for."""
    return reach_by_steps(battle.field, battle.mover.cell, battle.mover.tp, taken(battle))


def within(reaches: tuple[Area, ...], steps: int) -> Area:
    return reaches[min(steps, len(reaches) - 1)] if steps > 0 else 0


def walkable(battle: PublicState, steps: int) -> Area:
    return within(reaches_of(battle), steps)


def take_steps(battle: PublicState, steps: list[Cell]) -> None:
    me = battle.mover
    me.cell = steps[-1]
    me.tp -= len(steps)
    me.energy -= len(steps)


def steps_to_faint(battle: PublicState) -> int:
    return battle.mover.energy - battle.numbers.exhausted


def route(battle: PublicState, waypoints: list[Cell]) -> list[Cell]:
    """Every step of a walk, whatever it would cost."""
    return cells.route("energy", battle.field, battle.mover.cell, waypoints, taken(battle))
