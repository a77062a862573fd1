"""Carries out an order: an action, the answer that it waits for, and the actions that follow it."""

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy import turns
from engine.rulesets.energy.actions import ACTIONS
from engine.rulesets.energy.actions.moving import walk
from engine.rulesets.energy.decisions import Overrun, decision_in_turn
from engine.rulesets.energy.dodging import answer_by_habit
from engine.rulesets.energy.health import faint_if_drained, put_out
from engine.rulesets.energy.outcome import end_if_won
from engine.rulesets.energy.state import State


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
        turns.drop_rest(state, context, phrase("energy-dropped-target"))
        return False
    habit = "sensible" if threat.target in state.absent else state.habits.get(threat.target, "ask")
    if answer := answer_by_habit(state, threat, habit):
        ACTIONS.carry_out(state, context, threat.target, Action(answer))
    return answer is None


def _go_on(state: State, context: ActionContext) -> None:
    try:
        name = state.rest[0].action
        _, args = ACTIONS.check(decision_in_turn(state, name), state.rest[0])
        ACTIONS.carry_out(state, context, state.moving, Action(name, args))
    except Refusal as refusal:
        if isinstance(refusal, Overrun) and state.house.strict == "on":
            _punish(state, context, refusal)
        else:
            turns.drop_rest(state, context, refusal.reason)
    else:
        state.rest = state.rest[1:]


def _punish(state: State, context: ActionContext, overrun: Overrun) -> None:
    if overrun.steps:
        walk(state, context, overrun.steps)
    state.rest = []
    put_out(context, state.mover, "overran", "energy-log-overran")
