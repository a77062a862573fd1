"""The table of actions, from which prompts are made and answers are carried out."""

from engine.protocol.events import Seat
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.time_outs import warn_or_forfeit
from engine.rulesets.frames.actions.aiming import Activate, Attack, Demolish, Pass, activating
from engine.rulesets.frames.actions.base import ActionRule
from engine.rulesets.frames.actions.clock import Hasten, Wait
from engine.rulesets.frames.actions.deploying import Deploy, Place
from engine.rulesets.frames.actions.dice import (
    DIE_ASSIGNMENTS,
    AcceptGuard,
    AcceptPlan,
    Fire,
    Move,
    Spot,
    Stay,
)
from engine.rulesets.frames.actions.hits import Lose, Step, Suffer
from engine.rulesets.frames.actions.ordering import Follow, give_order, recall_orders
from engine.rulesets.frames.actions.standing import STANDING_ANSWERS
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.orders import next_order
from engine.rulesets.frames.scores import leads
from engine.rulesets.frames.state import State
from engine.rulesets.frames.turns import leave, settle

ACTIONS: dict[str, tuple[ActionRule, ...]] = {
    "place": (Place(), Deploy()),
    "pick": (Follow(), Attack(), Activate(), Demolish(), Pass()),
    "aim": (Follow(), Attack(), Activate(), Demolish()),
    "guard": (AcceptGuard(), *DIE_ASSIGNMENTS),
    "dice": (AcceptPlan(), Move(), Stay(), Fire(), Spot(), *DIE_ASSIGNMENTS),
    "move": (AcceptPlan(), Move(), Stay(), Spot()),
    "wound": (Suffer(), Lose(), Step()),
    "clock": (Hasten(), Wait()),
}
"""Those of each kind of question, in the order of its prompt."""
ANYTIME = {"order": give_order, "recall": recall_orders}
ANYTIME |= {name: rule.carry_out for name, rule in STANDING_ANSWERS.items()}
NAMES = {rule.name for rules in ACTIONS.values() for rule in rules} | ANYTIME.keys()


def options_of(decision: Decision) -> list[Option]:
    return [rule.option(decision) for rule in ACTIONS[decision.kind] if rule.is_offered(decision)]


def rule_of(decision: Decision, action: Action) -> ActionRule:
    for rule in ACTIONS[decision.kind]:
        if rule.name == action.action:
            return rule
    raise Refusal("refusal-unknown-action")


def default_of(decision: Decision) -> Action:
    match decision.kind:
        case "place":
            return Action(action="deploy")
        case "pick" | "aim" if next_order(decision.position, decision.habits):
            return Action(action="follow")
        case "pick" | "aim":
            frame, aims = max(decision.aims, key=lambda rated: rated[1][0].worth if rated[1] else 0)
            return activating(frame, aims[0].aim if aims else None)
        case "guard" | "dice" | "move":
            return Action(action="accept")
        case "wound":
            return Action(action="suffer")
        case "clock":
            return Action(action="hasten" if leads(decision.position, decision.seat) else "wait")


def carry_out(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    if action.action in ANYTIME:
        ANYTIME[action.action](state, context, seat, action.args)
    else:
        decision = Decision(state.position, state.habits[seat])
        rule_of(decision, action).carry_out(state, context, decision, action.args)
        state.habits[seat].time_outs = 0
    settle(state, context)


def time_out(state: State, context: ActionContext, seat: Seat) -> None:
    """The whole run is answered, since all of it was on the one clock."""
    position = state.position
    habits = state.habits[seat]
    habits.time_outs += 1
    if warn_or_forfeit("frames", context, seat, habits.time_outs, state.time_outs):
        leave(position, context, seat, phrase("frames-log-forfeit", name=position.companies[seat].name))
        settle(state, context)
        return
    late = position.question
    while late and (question := position.question) and question[1:] == late[1:]:
        decision = Decision(position, habits)
        default = default_of(decision)
        rule_of(decision, default).carry_out(state, context, decision, default.args)
        settle(state, context)
