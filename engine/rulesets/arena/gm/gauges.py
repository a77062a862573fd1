"""Sets a fighter's health, action points or rounds, with all that follows from it."""

from engine.protocol.prompt import adjusted
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena import turns
from engine.rulesets.arena.content import MOST_AP, Content
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.gm.arrivals import revive
from engine.rulesets.arena.gm.desk import MOST_HP
from engine.rulesets.arena.state import State


def set_gauge(
    content: Content, state: State, context: ActionContext, fighter: Fighter, gauge: str, value: int | str
) -> tuple[Text, Text]:
    """Gives its readings before and after."""
    if fighter.out and gauge != "hp":
        raise Refusal("arena-refusal-fallen", name=fighter.name)
    if gauge == "hp":
        before, after = fighter.hp, _within(fighter.hp, value, MOST_HP)
        _set_hp(content, state, context, fighter, after)
    elif gauge == "ap":
        if fighter is not state.mover:
            raise Refusal("arena-refusal-not-moving", name=fighter.name)
        before, after = state.turn.ap, _within(state.turn.ap, value, MOST_AP)
        state.turn.ap = after
    else:
        gun = fighter.held
        before, after = gun.rounds, _within(gun.rounds, value, gun.magazine)
        gun.rounds, fighter.frozen = after, fighter.frozen and after > 0
    return phrase(f"arena-reading-{gauge}", value=before), phrase(f"arena-reading-{gauge}", value=after)


def _within(present: int, value: int | str, most: int) -> int:
    """A change stops at the gauge's ends, but a figure beyond them is a mistake."""
    if isinstance(value, int) and value > most:
        raise Refusal("arena-refusal-too-much", most=most)
    return min(max(adjusted(present, value), 0), most)


def _set_hp(content: Content, state: State, context: ActionContext, fighter: Fighter, hp: int) -> None:
    if fighter.out and fighter.hp:
        raise Refusal("arena-refusal-has-left", name=fighter.name)
    if fighter.out and not hp:
        raise Refusal("arena-refusal-fallen", name=fighter.name)
    is_moving, allowance = fighter.seat == state.awaited, fighter.allowance(state.terms)
    if fighter.out:
        revive(content, state, context, fighter)
    fighter.hp, fighter.max_hp = hp, max(hp, fighter.max_hp)
    if not hp:
        turns.leave(state, context, fighter, phrase("arena-log-fall", name=fighter.name))
    elif is_moving and (new := fighter.allowance(state.terms)) != allowance:
        state.turn.ap = min(state.turn.ap, new) if state.turn.spent else new
