"""A move, step by step, until it is done or something stops it."""

from itertools import groupby

from engine.board.field import Area
from engine.board.grid import Cell, direction_to
from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.combat import attack, has_in_sights, lurking_enemies
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.memory import remember, spotted_cue, spotted_line, update_memory
from engine.rulesets.arena.state import State


def walk(state: State, context: ActionContext, path: list[Cell]) -> None:
    mover, field = state.mover, state.field
    # Nobody else moves or turns during the walk, so what they see and where they stand is worked out once.
    watched = state.where_seen(mover)
    watched[mover.side] = field.everywhere
    others = [fighter.cell for fighter in state.standing if fighter is not mover]
    lurking = lurking_enemies(state)
    trail = [mover.cell]
    found: list[Fighter] = []
    ambushers: list[Fighter] = []
    for cell in path:
        state.turn.pay(1)
        mover.facing = direction_to(mover.cell, cell)
        if cell in others:
            context.tell([mover.seat], Line(text=phrase("arena-log-bump", cell=CellName(cell=cell))))
            break
        mover.cell = cell
        trail.append(cell)
        place = field.bit(cell)
        for side, area in watched.items():
            if area & place and side != mover.side:
                update_memory(state, context, side, state.sight(side))
        if lurking and (ambushers := [enemy for enemy in lurking if has_in_sights(state, enemy, mover)]):
            break
        if found := _look(state):
            break
    context.interrupted = bool(ambushers or found) or len(trail) <= len(path)
    walked = field.area(trail)
    for side, area in watched.items():
        if area & walked:
            _show(state, context, trail, side, area)
    if any(attack(state, context, "snap_shot", ambusher, mover) for ambusher in ambushers):
        state.turn.pay(state.turn.ap)
    if not found and context.interrupted:
        found = _look(state)
    for enemy in found:
        _report_contact(state, context, enemy)


def _look(state: State) -> list[Fighter]:
    side = state.mover.side
    return remember(state, side, state.sight(side))


def _show(state: State, context: ActionContext, trail: list[Cell], side: int, seen: Area) -> None:
    """Shows a side the stretches of the walk that lie in its sight."""
    bit = state.field.bit
    for in_sight, stretch in groupby(enumerate(trail), key=lambda step: seen & bit(step[1]) != 0):
        steps = dict(stretch) if in_sight else {}
        origin = steps.pop(0, None)
        if steps:
            cue = Cue(kind="move", unit=state.mover.id, origin=origin, cells=list(steps.values()))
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
