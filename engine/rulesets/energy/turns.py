"""How a turn ends and the next begins: rest, light wounds, heavy armour and the rising critical mark."""

from engine.protocol.events import Line
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.health import faint_if_drained, heal, refresh
from engine.rulesets.energy.outcome import decide_on_points, end_if_won
from engine.rulesets.energy.prices import drain_of, would_rest
from engine.rulesets.energy.state import State


def begin_turn(state: State, context: ActionContext) -> None:
    me = state.mover
    me.tp = state.numbers.allowance(me.level)
    if drain := drain_of(state, me):
        me.energy = max(me.energy - drain, 0)
        context.announce(phrase("energy-log-drain", name=me.name, energy=drain))
        faint_if_drained(state, context, me)


def end_turn(state: State, context: ActionContext) -> None:
    """Passes the turn on until somebody can take it."""
    while not end_if_won(state):
        _recover(state, context)
        place = state.order.index(state.moving)
        awake = [seat for seat in state.order if state.fighters[seat].conscious]
        later = [seat for seat in state.order[place + 1 :] if seat in awake]
        if not awake:
            return
        if not later and state.round == state.last_round:
            decide_on_points(state)
            return
        if not later:
            state.round += 1
            _announce_round(state, context)
        state.turn += 1
        state.moving = (later or awake)[0]
        begin_turn(state, context)
        if state.mover.conscious:
            return


def drop_rest(state: State, context: ActionContext, why: Text) -> None:
    """Gives up what is left of the mover's order."""
    if state.rest and state.mover.conscious:
        context.tell([state.moving], Line(text=phrase("energy-log-dropped", why=why), tone="alert"))
    state.rest = []


def _recover(state: State, context: ActionContext) -> None:
    me, numbers = state.mover, state.numbers
    if me.conscious and would_rest(state) and (gain := min(numbers.rest, numbers.energy - me.energy)):
        context.announce(phrase("energy-log-rest", name=me.name, energy=gain))
        refresh(state, context, me, gain)
    if me.conscious and me.hp < state.health_of(me) and not me.gravely_hurt:
        me.calm_turns += 1
        if me.calm_turns >= numbers.healing_turns:
            context.announce(phrase("energy-log-mended", name=me.name))
            heal(state, context, me, state.health_of(me))
    me.engaged = False
    me.licensed = False
    me.recovered = ()
    state.rest = []
    state.absent = []


def _announce_round(state: State, context: ActionContext) -> None:
    """Tells everybody what the new round brings."""
    if state.critical != state.critical_in(state.round - 1):
        text = phrase("energy-log-critical", round=state.round, mark=state.critical)
        context.announce(text, "journal")
    if state.round == state.last_round:
        context.announce(phrase("energy-log-last-round", round=state.round), "journal")
