"""Puts a fighter on the field in mid-battle: one of the GM's own, or one who had fallen."""

from itertools import count
from math import dist

from engine.board.grid import Cell
from engine.protocol.events import Line
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rules.setup import Entrant
from engine.rulesets.arena import journal
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.gm.desk import gms_side
from engine.rulesets.arena.gm.ground import check_free
from engine.rulesets.arena.names import kit_name
from engine.rulesets.arena.opening import equip, guns_of
from engine.rulesets.arena.state import Memory, State
from engine.rulesets.arena.watch import lose_track


def spawn(
    content: Content, state: State, kit: str, cell: Cell, name: str | None, side: int | None
) -> Amendment:
    """The newcomer has a gun in hand already, so that the GM need not spend a turn on drawing each."""
    check_free(state, cell)
    entrant = Entrant(kit=kit, side=gms_side(state) if side is None else side)
    fighter = equip(content, state.terms, len(state.fighters), entrant, cell)
    fighter.alias = _alias(state, name)
    fighter.draw(None)
    state.fighters.append(fighter)
    state.order.append(fighter.seat)
    state.memories.setdefault(fighter.side, Memory())
    after = phrase("arena-spawned", name=fighter.name, kit=kit_name(fighter), cell=CellName(cell=cell))
    return Amendment(None, after, phrase("arena-public-spawn", name=fighter.name))


def revive(content: Content, state: State, context: ActionContext, fighter: Fighter) -> None:
    """They rise on their cell, or on the nearest free one, and have two guns again."""
    field = state.field
    free = field.cells(field.floor & ~field.area(it.cell for it in state.standing))
    cell = min(free, key=lambda cell: dist(cell, fighter.cell), default=None)
    if cell is None:
        raise Refusal("arena-refusal-no-room")
    _rearm(content, state, fighter)
    fighter.cell, fighter.out_on, fighter.time_outs = cell, None, 0
    for side in state.memories:
        lose_track(state, side, fighter)
    text = phrase("arena-log-rise", name=fighter.name)
    witnesses = state.turn.witnesses.pop(fighter.seat, None)
    if witnesses is None:
        journal.announce(state, context, text)
    else:
        # The rest have yet to hear of the fall.
        context.tell(state.seats_of(*witnesses), Line(text=text, tone="alert"))
        journal.note(state, context, text, told=state.seats_of(*witnesses))


def _rearm(content: Content, state: State, fighter: Fighter) -> None:
    if len(fighter.guns) > 1:
        return
    drop = next((drop for drop in reversed(state.drops) if drop.cell == fighter.cell), None)
    issued = next(gun for gun in guns_of(content, fighter.kit) if gun.id != fighter.guns[0].id)
    state.drops = [it for it in state.drops if it is not drop]
    fighter.guns.insert(0, drop.gun if drop else issued)
    fighter.draw(None)


def _alias(state: State, name: str | None) -> Text:
    """Namesakes are numbered, so that the journal and the GM's commands can tell them apart."""
    if name is None:
        return phrase("arena-unnamed", number=len(state.fighters) + 1)
    taken = [fighter.alias for fighter in state.fighters]
    aliases = (verbatim(name if number == 1 else f"{name} {number}") for number in count(1))
    return next(alias for alias in aliases if alias not in taken)
