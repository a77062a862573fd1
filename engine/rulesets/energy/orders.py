"""The course of play: an action, the answer that it waits for, and the rest of the order that follows it."""

from engine.protocol.codec import from_plain
from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import REST, Rest
from engine.rulesets.energy import combat, turns
from engine.rulesets.energy.content.numbers import ATTACKS
from engine.rulesets.energy.dodging import STANDING_ANSWER, answer_by_habit, sensible_answer
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import faint_if_drained, put_out
from engine.rulesets.energy.outcome import end_if_won
from engine.rulesets.energy.preview import Overrun, affordable, target_in, vetted
from engine.rulesets.energy.reach import route
from engine.rulesets.energy.state import Answer, State, Threat

_ANSWERS: dict[str, Answer] = {"dodge": "dodge", "magic_dodge": "magic_dodge", "take_hit": "take_hit"}


def act(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    if action.action == STANDING_ANSWER:
        state.habits[seat] = action.args["answer"]
        state.absent = [it for it in state.absent if it != seat]
    elif action.action == REST:
        state.rest = from_plain(action.args, Rest).actions
    elif state.threat:
        _resolve(state, context, state.threat, _ANSWERS[action.action])
    else:
        _do(state, context, action)
    state.fighters[seat].time_outs = 0
    settle(state, context)


def time_out(state: State, context: ActionContext, seat: Seat) -> None:
    fighter, allowed = state.fighters[seat], state.numbers.time_outs
    fighter.time_outs += 1
    if fighter.time_outs >= allowed:
        leave(state, context, fighter, "energy-log-forfeit")
        return
    warning = phrase("energy-log-time-out", left=allowed - fighter.time_outs)
    context.tell([seat], Line(text=warning, tone="alert"))
    if state.threat:
        state.absent.append(seat)
        _resolve(state, context, state.threat, sensible_answer(state, state.threat))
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
        _resolve(state, context, threat, answer)
    return answer is None


def _resolve(state: State, context: ActionContext, threat: Threat, answer: Answer) -> None:
    """An order stops when its target goes down, lest it kill somebody who was only meant to be beaten."""
    target = state.fighters[threat.target]
    before = target.conscious, target.on_field
    combat.resolve(state, context, threat, answer)
    if (target.conscious, target.on_field) != before and not end_if_won(state):
        context.interrupted = True
        _drop_rest(state, context, phrase("energy-dropped-target"))


def _do(state: State, context: ActionContext, action: Action) -> None:
    name = action.action
    if name == "end_turn":
        turns.end_turn(state, context)
    elif name == "move":
        combat.walk(state, context, affordable(state, route(state, action.args["path"])))
    elif name in ATTACKS:
        combat.threaten(state, name, target_in(state, action))
    else:
        combat.apply_remedy(state, context, name, target_in(state, action))


def _go_on(state: State, context: ActionContext) -> None:
    try:
        _do(state, context, vetted(state, state.rest[0]))
    except Refusal as refusal:
        if isinstance(refusal, Overrun) and state.house.strict == "on":
            _punish(state, context, refusal)
        else:
            _drop_rest(state, context, refusal.reason)
    else:
        state.rest = state.rest[1:]


def _punish(state: State, context: ActionContext, overrun: Overrun) -> None:
    if overrun.steps:
        combat.walk(state, context, overrun.steps)
    state.rest = []
    put_out(context, state.mover, "overran", "energy-log-overran")


def _drop_rest(state: State, context: ActionContext, why: Text) -> None:
    if state.rest and state.mover.conscious:
        context.tell([state.moving], Line(text=phrase("energy-log-dropped", why=why), tone="alert"))
    state.rest = []
