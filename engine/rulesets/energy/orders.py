"""Carries out an order: an action, the answer that it waits for, and the actions that follow it."""

from engine.protocol.codec import from_plain
from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import REST, Rest
from engine.rules.toolkit.time_outs import warn_or_forfeit
from engine.rulesets.energy import turns
from engine.rulesets.energy.actions import ACTIONS, ANSWERS, checked_in_turn
from engine.rulesets.energy.actions.answers import STANDING_ANSWER, set_standing_answer
from engine.rulesets.energy.actions.moving import walk
from engine.rulesets.energy.dodging import answer_by_habit, sensible_answer
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import faint_if_drained, put_out
from engine.rulesets.energy.outcome import end_if_won
from engine.rulesets.energy.plan import Overrun
from engine.rulesets.energy.state import State


def act(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    if action.action == STANDING_ANSWER:
        set_standing_answer(state, seat, action.args)
    elif action.action == REST:
        state.rest = from_plain(action.args, Rest).actions
    elif state.threat:
        _resolve(state, context, action.action)
    else:
        ACTIONS[action.action].carry_out(state, context, action.args)
    state.fighters[seat].time_outs = 0
    settle(state, context)


def time_out(state: State, context: ActionContext, seat: Seat) -> None:
    fighter = state.fighters[seat]
    fighter.time_outs += 1
    if warn_or_forfeit("energy", context, seat, fighter.time_outs, state.numbers.time_outs):
        leave(state, context, fighter, "energy-log-forfeit")
        return
    if state.threat:
        state.absent.append(seat)
        _resolve(state, context, sensible_answer(state, state.threat))
    else:
        turns.end_turn(state, context)
    settle(state, context)


def leave(state: State, context: ActionContext, fighter: Fighter, key: str | None) -> None:
    put_out(context, fighter, "left", key)
    settle(state, context)


def settle(state: State, context: ActionContext) -> None:
    """Follows every change, and goes on until somebody has to be asked."""
    while not _awaits_answer(state, context):
        # A blow that fells the last enemy has won before its striker faints.
        end_if_won(state)
        faint_if_drained(state, context, state.mover)
        if end_if_won(state):
            state.rest = []
            return
        if not (state.rest and state.mover.conscious):
            break
        _go_on(state, context)
    if not state.threat and not (state.mover.conscious and state.mover.tp):
        turns.end_turn(state, context)


def _awaits_answer(state: State, context: ActionContext) -> bool:
    if not (threat := state.threat):
        return False
    if not (state.mover.conscious and state.fighters[threat.target].on_field):
        state.threat = None
        _drop_rest(state, context, phrase("energy-dropped-target"))
        return False
    habit = "sensible" if threat.target in state.absent else state.habits.get(threat.target, "ask")
    if answer := answer_by_habit(state, threat, habit):
        _resolve(state, context, answer)
    return answer is None


def _resolve(state: State, context: ActionContext, answer: str) -> None:
    """An order stops when its target goes down, lest it kill somebody who was only meant to be beaten."""
    target = state.asked
    before = target.conscious, target.on_field
    ANSWERS[answer].carry_out(state, context, {})
    if (target.conscious, target.on_field) != before and not end_if_won(state):
        context.interrupted = True
        _drop_rest(state, context, phrase("energy-dropped-target"))


def _go_on(state: State, context: ActionContext) -> None:
    try:
        action = checked_in_turn(state, state.rest[0])
        ACTIONS[action.action].carry_out(state, context, action.args)
    except Refusal as refusal:
        if isinstance(refusal, Overrun) and state.house.strict == "on":
            _punish(state, context, refusal)
        else:
            _drop_rest(state, context, refusal.reason)
    else:
        state.rest = state.rest[1:]


def _punish(state: State, context: ActionContext, overrun: Overrun) -> None:
    if overrun.steps:
        walk(state, context, overrun.steps)
    state.rest = []
    put_out(context, state.mover, "overran", "energy-log-overran")


def _drop_rest(state: State, context: ActionContext, why: Text) -> None:
    if state.rest and state.mover.conscious:
        context.tell([state.moving], Line(text=phrase("energy-log-dropped", why=why), tone="alert"))
    state.rest = []
