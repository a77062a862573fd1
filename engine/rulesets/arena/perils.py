"""What a step runs into: a door that is shut after all, a hazard or a trap."""

from math import dist

from msgspec.structs import replace

from engine.board.field import Field, with_walls
from engine.board.grid import Cell, direction_to
from engine.board.sight import is_clear
from engine.protocol.events import Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.effects import Use, suffer, take_effect
from engine.rulesets.arena.noticing import learn_doors
from engine.rulesets.arena.state import State


def meet_perils(state: State, context: ActionContext) -> bool:
    """Lets all that is on the mover's cell do its harm. True if that stops them: it was hidden, or a trap."""
    mover, truth = state.mover, state.features
    memory, place = state.memories[mover.side], state.field.bit(mover.cell)
    is_new = bool(truth.hazards & ~memory.features.hazards & place)
    known = memory.features.without_traps_on(mover.cell)
    memory.features = replace(known, hazards=known.hazards & ~place | truth.hazards & place)
    if (truth.hazards | state.terms.layout.hazards) & place:
        suffer(state, context, state.terms.gear.numbers.hazard_damage, "hazard")
    traps = [trap for trap in truth.traps if trap.cell == mover.cell]
    if traps:
        _clear_traps(state, mover.cell)
    for trap in traps:
        item = state.terms.gear.items[trap.item]
        assert item.does.trap
        owner = None if trap.owner is None else state.fighters[trap.owner]
        use = Use(trap.item, item, item.does.trap, trap.cell, owner, sprung=True)
        sprung = phrase("arena-log-sprung", name=mover.name, item=use.name, cell=CellName(trap.cell))
        context.tell(state.seats_of(mover.side), Line(text=sprung, tone="alert"))
        take_effect(state, context, use)
    return is_new or bool(traps)


def _clear_traps(state: State, cell: Cell) -> None:
    """Those who do not see them go off will learn of it from the journal."""
    state.features = state.features.without_traps_on(cell)
    state.turn.sprung.append(cell)
    for side, sight in state.sights().items():
        if state.field.covers(sight, cell):
            state.memories[side].features = state.memories[side].features.without_traps_on(cell)


def is_thwarted(state: State, context: ActionContext, cell: Cell) -> bool:
    """Whether a door that the mover took for open is on the cell, or in the line to it.

    They then only turn to it, and learn nothing of any door beyond.
    """
    mover, field = state.mover, state.field

    def bars_the_way(ground: Field) -> bool:
        return ground.covers(ground.walls, cell) or not is_clear(ground, mover.cell, cell)

    if not bars_the_way(field):
        return False
    shut = state.memories[mover.side].features.shut & state.features.shut
    for door in sorted(field.cells(state.features.shut & ~shut), key=lambda door: dist(door, mover.cell)):
        shut |= field.bit(door)
        if bars_the_way(with_walls(state.terms.field, shut)):
            learn_doors(state, mover.side, field.bit(door))
            break
    state.turn.pay(min(state.terms.numbers.costs.turn, state.turn.ap))
    mover.facing = direction_to(mover.cell, cell)
    context.tell([mover.seat], Line(text=phrase("arena-log-door-in-line"), tone="alert"))
    context.interrupted = True
    return True
