"""Using an item: aiming it, the roll to hit, and where it lands."""

from math import dist

from msgspec.structs import replace

from engine.board.field import Area, Field
from engine.board.grid import Cell
from engine.board.sight import in_blast
from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena import journal
from engine.rulesets.arena.content.items import Item
from engine.rulesets.arena.effects import Use, take_effect
from engine.rulesets.arena.features import Trap
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.hiding import unveil
from engine.rulesets.arena.memory import update_memory
from engine.rulesets.arena.perils import is_thwarted
from engine.rulesets.arena.state import State


def landing_places(field: Field, item: Item) -> Area:
    """A trap is of use only where somebody could step."""
    return field.floor if item.does.trap else field.everywhere & ~field.walls


def strays(ground: Field, item: Item, cell: Cell) -> list[Cell]:
    """The neighbours on which a missed throw may land, in reading order. `ground` has no door shut."""
    around = in_blast(ground, cell, 1) & landing_places(ground, item) & ~ground.bit(cell)
    return [*ground.cells(around)] or [cell]


def use_item(state: State, context: ActionContext, item_id: str, cell: Cell, target: Fighter | None) -> None:
    """`cell` is the one aimed at, which is the target's if there is one."""
    mover, item = state.mover, state.terms.gear.items[item_id]
    if not item.lob and is_thwarted(state, context, cell):
        return
    state.turn.pay(item.cost)
    state.turn.used_item = True
    mover.use_up(item_id, towards=cell)
    # Whoever comes into sight as the mover turns is found before the item can fell or hide them.
    update_memory(state, context, mover.side, state.sight(mover.side))
    dice = [context.die(), context.die()] if item.to_hit else []
    hits = sum(die.value for die in dice) >= (item.to_hit or 0)
    landing = _landing(state, context, item, cell, hits) if item.aim == "cell" else cell
    use = Use(item_id, item, item.does, landing, mover, dice=dice)
    _report(state, context, use, cell, target, hits)
    if not hits and item.aim != "cell":
        _report_miss(state, context, use, target)
        return
    if item.does.ap:
        _add_ap(state, context, item.does.ap)
    take_effect(state, context, use)
    if item.does.trap:
        _set_trap(state, Trap(landing, item_id, mover.seat))


def _landing(state: State, context: ActionContext, item: Item, cell: Cell, hits: bool) -> Cell:
    """The die owes nothing to the doors. What strikes a shut one drops on the thrower's side of it."""
    field = state.field
    if not hits:
        neighbours = strays(state.terms.field, item, cell)
        cell = neighbours[context.roll(len(neighbours)) - 1]
    if not field.covers(field.walls, cell):
        return cell
    beside = field.cells(field.square(cell, 1) & landing_places(field, item))
    return min(beside, key=lambda place: dist(place, state.mover.cell), default=state.mover.cell)


def _report(
    state: State, context: ActionContext, use: Use, aim: Cell, target: Fighter | None, hits: bool
) -> None:
    mover, item = state.mover, use.item
    told = phrase(
        "arena-log-use",
        aim="cell" if item.aim == "cell" else "self" if target in (None, mover) else "other",
        name=mover.name,
        item=use.name,
        at=target.name if target else CellName(aim),
        roll="none" if item.to_hit is None else "hit" if hits else "miss",
    )
    context.tell(state.seats_of(mover.side), Line(text=told, dice=[*use.dice]))
    if aim == mover.cell:
        return
    for side, sight in state.sights().items():
        sees_thrower, sees_landing = state.sees(side, mover), state.field.covers(sight, use.cell)
        cue = Cue(kind="throw", unit=mover.id, origin=mover.cell, cells=[use.cell], icon=item.picture)
        if side == mover.side:
            shown = replace(cue, cells=[use.cell if sees_landing else aim], dice=[*use.dice])
            context.tell(state.seats_of(side), cue=shown)
        elif sees_thrower and sees_landing and item.aim != "ally" and not item.does.trap:
            context.tell(state.seats_of(side), cue=cue)


def _report_miss(state: State, context: ActionContext, use: Use, target: Fighter | None) -> None:
    """The journal names no cell, since nothing went off."""
    if not use.item.is_attack or target is None:
        return
    unveil(state, state.mover)
    missed = phrase("arena-victim", name=target.name, result=phrase("arena-result-miss"))
    told = phrase("arena-log-item-attack", name=state.mover.name, item=use.name, result=missed)
    if target.side != state.mover.side:
        cue = Cue(kind="harm", unit=state.mover.id, target=target.id, cells=[use.cell], icon=use.item.picture)
        context.tell(state.seats_of(target.side), Line(text=told, dice=use.dice, tone="alert"), cue)
    journal.note(state, context, told, use.dice, told=state.seats_of(state.mover.side, target.side))


def _add_ap(state: State, context: ActionContext, ap: int) -> None:
    gained = min(ap, state.ap_to_gain)
    state.turn.ap += gained
    state.turn.capped = True
    if gained:
        context.tell([state.mover.seat], Line(text=phrase("arena-log-more-ap", ap=gained), tone="good"))


def _set_trap(state: State, trap: Trap) -> None:
    memory = state.memories[state.mover.side]
    state.features = state.features.with_traps([*state.features.traps, trap])
    memory.features = memory.features.with_traps([*memory.features.traps, trap])
