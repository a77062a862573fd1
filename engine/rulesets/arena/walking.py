"""A move, step by step, until it is done or something stops it."""

from itertools import groupby

from engine.board.grid import Cell, direction_to
from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.combat import ambushers, attack
from engine.rulesets.arena.fighter import Fighter, unit_id
from engine.rulesets.arena.memory import remember, spotted_cue, spotted_line, update_memories
from engine.rulesets.arena.state import State


def walk(state: State, context: ActionContext, path: list[Cell]) -> None:
    mover = state.mover
    trail = [mover.cell]
    found: list[Fighter] = []
    lurking: list[Fighter] = []
    for cell in path:
        state.turn.pay(1)
        mover.facing = direction_to(mover.cell, cell)
        if any(fighter.cell == cell for fighter in state.standing):
            context.tell([mover.seat], Line(text=phrase("arena-log-bump", cell=CellName(cell=cell))))
            break
        mover.cell = cell
        trail.append(cell)
        update_memories(state, context, but=mover.side)
        if (lurking := ambushers(state)) or (found := _look(state)):
            break
    context.interrupted = bool(lurking or found) or len(trail) <= len(path)
    _show(state, context, trail)
    if any(attack(state, context, "snap_shot", ambusher, mover) for ambusher in lurking):
        state.turn.pay(state.turn.ap)
    for enemy in found or _look(state):
        _report_contact(state, context, enemy)


def _look(state: State) -> list[Fighter]:
    return remember(state, state.mover.side, state.sight(state.mover.side))


def _show(state: State, context: ActionContext, trail: list[Cell]) -> None:
    """Shows the mover's side the whole walk, and each other side only the stretches in its sight."""
    mover, field = state.mover, state.field
    for side in state.sides_standing:
        seen = field.everywhere if side == mover.side else state.exposed(mover, side, state.sight(side))
        for in_sight, stretch in groupby(enumerate(trail), key=lambda step: field.covers(seen, step[1])):
            steps = dict(stretch)
            origin = steps.pop(0, None)
            if in_sight and steps:
                cue = Cue(kind="move", unit=unit_id(mover.seat), origin=origin, cells=list(steps.values()))
                context.tell(state.seats_of(side), cue=cue)


def _report_contact(state: State, context: ActionContext, enemy: Fighter) -> None:
    mover = state.mover
    text = phrase(
        "arena-log-contact",
        here=CellName(cell=mover.cell),
        enemy=enemy.name,
        cell=CellName(cell=enemy.cell),
        ap=state.turn.ap,
    )
    context.tell([mover.seat], Line(text=text, tone="alert"), spotted_cue(enemy))
    context.tell(set(state.seats_of(mover.side)) - {mover.seat}, spotted_line(enemy), spotted_cue(enemy))
