"""A character goes to another place or out of the battle, and whatever hung on them comes loose."""

from engine.protocol.events import Cue
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import BY_GM
from engine.rulesets.stack.fighter import Fate, Fighter
from engine.rulesets.stack.position import Position
from engine.rulesets.stack.state import State


def go_to(position: Position, context: ActionContext, fighter: Fighter, place: int) -> None:
    fighter.place = place
    fighter.held_by = None
    _let_go(position, context, fighter)


def put_out(state: State, context: ActionContext, fighter: Fighter, fate: Fate, key: str | None) -> None:
    position = state.melee
    now = state.melee.round
    seat = fighter.seat
    fighter.fate = fate
    fighter.out_in = now.number
    fighter.held_by = None
    now.due = [clash for clash in now.due if seat not in clash.pair]
    now.waiters = [waiter for waiter in now.waiters if waiter != seat]
    now.hearings = [hearing for hearing in now.hearings if seat not in hearing]
    now.moves.pop(seat, None)
    for clash in now.fought:
        if clash.spent_on is None and seat in clash.pair:
            clash.spent_on = "nothing"
    if fate == "fell":
        state.enter_wounds(seat)
        fighter.hp = 0
    if key:
        cue = Cue(kind="fall", unit=fighter.id) if fate == "fell" else None
        context.announce(phrase(key, name=fighter.name), "journal", cue)
    _let_go(position, context, fighter)


def fall(state: State, context: ActionContext, fighter: Fighter, how: Text = BY_GM) -> None:
    state.exits[fighter.seat] = how
    put_out(state, context, fighter, "fell", "stack-log-fall")


def break_free(context: ActionContext, fighter: Fighter) -> None:
    fighter.held_by = None
    context.announce(phrase("stack-log-free", name=fighter.name), "journal")


def _let_go(position: Position, context: ActionContext, holder: Fighter) -> None:
    for fighter in position.fighters:
        if fighter.held_by == holder.seat:
            break_free(context, fighter)
