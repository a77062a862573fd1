"""A move, step by step, until it is done or something stops it."""

from itertools import groupby, pairwise

from engine.board.field import Area, with_walls
from engine.board.grid import Cell, direction_to
from engine.board.paths import can_step
from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.combat import attack, has_in_sights, lurking_enemies
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.memory import remember, spotted_cue, spotted_line, update_memory
from engine.rulesets.arena.noticing import learn_doors
from engine.rulesets.arena.perils import meet_perils
from engine.rulesets.arena.state import State


def walk(state: State, context: ActionContext, path: list[Cell]) -> None:
    """A known hazard hurts, but stops only a mover who is then left without the AP to go on."""
    shown: dict[int, Cue] = {}
    while (path := _walk_to_peril(state, context, path, shown)) and not context.interrupted:
        if not state.turn.ap:
            context.interrupted = True
            break


def _walk_to_peril(
    state: State, context: ActionContext, path: list[Cell], shown: dict[int, Cue]
) -> list[Cell]:
    """Walks as far as the first hazard or trap, and returns the rest of the path.

    `shown` has, for each other side, the latest stretch of this walk that it has seen.
    """
    mover, field, terms = state.mover, state.field, state.terms
    perils = _perils(state) if terms.supplies else 0
    # Nobody else moves or turns during the walk, so what they see and where they stand is worked out once.
    watched = state.where_seen(mover)
    watched[mover.side] = field.everywhere
    others = [fighter.cell for fighter in state.standing if fighter is not mover]
    lurking = lurking_enemies(state)
    trail = [mover.cell]
    found: list[Fighter] = []
    ambushers: list[Fighter] = []
    stopped = False
    for cell in path[: state.turn.ap]:
        if stopped := bool(terms.layout.doors) and _sees_way_shut(state, context, path[len(trail) - 1 :]):
            break
        state.turn.pay(1)
        mover.facing = direction_to(mover.cell, cell)
        if stopped := bool(state.features.shut) and _walks_into_door(state, context, cell):
            break
        if stopped := cell in others:
            context.tell([mover.seat], Line(text=phrase("arena-log-bump", cell=CellName(cell=cell))))
            break
        mover.cell = cell
        trail.append(cell)
        place = field.bit(cell)
        for side, area in watched.items():
            if area & place and side != mover.side:
                update_memory(state, context, side, state.sight(side))
        if place & perils:
            break
        if lurking and (ambushers := [enemy for enemy in lurking if has_in_sights(state, enemy, mover)]):
            break
        if found := _look(state):
            break
    walked = field.area(trail)
    for side, area in watched.items():
        if area & walked:
            _show(state, context, trail, side, area, shown)
    if perils and len(trail) > 1 and field.covers(perils, mover.cell):
        stopped = meet_perils(state, context) or mover.out
        if not mover.out:
            ambushers = [enemy for enemy in lurking_enemies(state) if has_in_sights(state, enemy, mover)]
        found = [] if stopped or ambushers else _look(state)
    context.interrupted = bool(ambushers or found or stopped)
    if any(attack(state, context, "snap_shot", ambusher, mover) for ambusher in ambushers):
        state.turn.pay(state.turn.ap)
    if not found and context.interrupted:
        found = _look(state)
    for enemy in found:
        _report_contact(state, context, enemy)
    return path[len(trail) - 1 :]


def _perils(state: State) -> Area:
    """With those that the mover's side only believes in, which a step shows to be gone."""
    truth, believed = state.features, state.memories[state.mover.side].features
    traps = state.field.area(trap.cell for trap in (*truth.traps, *believed.traps))
    return state.terms.layout.hazards | truth.hazards | believed.hazards | traps


def _sees_way_shut(state: State, context: ActionContext, rest: list[Cell]) -> bool:
    """Whether the mover's side has come to know of a shut door that bars the rest of the walk."""
    mover = state.mover
    believed = with_walls(state.terms.field, state.memories[mover.side].features.shut)
    if all(can_step(believed, *step) for step in pairwise([mover.cell, *rest])):
        return False
    told = phrase("arena-log-way-shut", here=CellName(mover.cell), ap=state.turn.ap)
    context.tell([mover.seat], Line(text=told, tone="alert"))
    return True


def _walks_into_door(state: State, context: ActionContext, cell: Cell) -> bool:
    mover, field = state.mover, state.field
    if can_step(field, mover.cell, cell):
        return False
    learn_doors(state, mover.side, field.area([cell, (cell[0], mover.cell[1]), (mover.cell[0], cell[1])]))
    told = phrase("arena-log-way-shut", here=CellName(mover.cell), ap=state.turn.ap)
    context.tell([mover.seat], Line(text=told, tone="alert"))
    return True


def _look(state: State) -> list[Fighter]:
    side = state.mover.side
    return remember(state, side, state.sight(side))


def _show(
    state: State, context: ActionContext, trail: list[Cell], side: int, seen: Area, shown: dict[int, Cue]
) -> None:
    """Shows a side the stretches of the walk that lie in its sight.

    For an enemy, one that goes on from a peril is joined to the last, or the break would give that away.
    """
    bit = state.field.bit
    for in_sight, stretch in groupby(enumerate(trail), key=lambda step: seen & bit(step[1]) != 0):
        steps = dict(stretch) if in_sight else {}
        origin = steps.pop(0, None)
        if origin and side in shown:
            shown[side].cells.extend(steps.values())
        elif steps:
            cue = Cue(kind="move", unit=state.mover.id, origin=origin, cells=list(steps.values()))
            context.tell(state.seats_of(side), cue=cue)
            if side != state.mover.side:
                shown[side] = cue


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
