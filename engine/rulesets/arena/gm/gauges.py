"""Sets a fighter's health, action points or rounds, with all that follows from it."""

from engine.board.field import Area
from engine.protocol.events import Line
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.cells import nearest_free
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.arena import journal, turns
from engine.rulesets.arena.content import MOST_AP, Content
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.memory import lose_track
from engine.rulesets.arena.opening import guns_of
from engine.rulesets.arena.state import State

MOST_HP = 999
GAUGES = {"hp": phrase("arena-hp"), "ap": phrase("arena-ap"), "rounds": phrase("arena-rounds")}


def set_gauge(
    content: Content, state: State, context: ActionContext, fighter: Fighter, gauge: str, value: int | str
) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    if fighter.out and gauge != "hp":
        raise Refusal("arena-refusal-fallen", name=fighter.name)
    if gauge == "hp":
        before = fighter.hp
        after = bounded("arena", before, value, MOST_HP)
        _set_hp(content, state, context, fighter, after)
    elif gauge == "ap":
        if fighter is not state.mover:
            raise Refusal("arena-refusal-not-moving", name=fighter.name)
        before = state.turn.ap
        after = state.turn.ap = bounded("arena", before, value, MOST_AP)
    else:
        before = fighter.held.rounds
        after = fighter.held.rounds = bounded("arena", before, value, fighter.held.magazine)
        fighter.frozen = fighter.frozen and after > 0
    return phrase(f"arena-reading-{gauge}", value=before), phrase(f"arena-reading-{gauge}", value=after)


def occupied(state: State) -> Area:
    return state.field.area(fighter.cell for fighter in state.standing)


def _set_hp(content: Content, state: State, context: ActionContext, fighter: Fighter, hp: int) -> None:
    if fighter.out and fighter.hp:
        raise Refusal("arena-refusal-has-left", name=fighter.name)
    if fighter.out and not hp:
        raise Refusal("arena-refusal-fallen", name=fighter.name)
    is_moving = fighter.seat == state.awaited
    allowance = fighter.allowance(state.terms)
    if fighter.out:
        _revive(content, state, context, fighter)
    fighter.hp = hp
    fighter.max_hp = max(hp, fighter.max_hp)
    if not hp:
        turns.take_out(state, fighter.seat, context, "arena-log-fall")
    elif is_moving and (new := fighter.allowance(state.terms)) != allowance:
        state.turn.ap = min(state.turn.ap, new) if state.turn.spent else new


def _revive(content: Content, state: State, context: ActionContext, fighter: Fighter) -> None:
    """They rise on their cell, or on the nearest free one, and have two guns again."""
    cell = nearest_free("arena", state.field, fighter.cell, occupied(state))
    if len(fighter.guns) == 1:
        _rearm(content, state, fighter)
    fighter.cell = cell
    fighter.out_on = None
    fighter.time_outs = 0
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
    drop = next((drop for drop in reversed(state.drops) if drop.cell == fighter.cell), None)
    issued = next(gun for gun in guns_of(content, fighter.kit) if gun.id != fighter.guns[0].id)
    state.drops = [other for other in state.drops if other is not drop]
    fighter.guns.insert(0, drop.gun if drop else issued)
    fighter.hand = 0
