"""The table of actions, from which prompts are made and answers are carried out."""

from typing import Any

from engine.protocol.events import Seat
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.time_outs import warn_or_forfeit
from engine.rulesets.rollkeep import journal, turns
from engine.rulesets.rollkeep.actions.base import ActionRule
from engine.rulesets.rollkeep.actions.defences import DEFENCES
from engine.rulesets.rollkeep.actions.drafting import DRAFTING
from engine.rulesets.rollkeep.actions.endings import HERO_ENDINGS, SQUAD_ENDINGS
from engine.rulesets.rollkeep.decisions import (
    Decision,
    FirstDefence,
    HeroTurn,
    SquadTurn,
    decision_of,
    usual_guard,
)
from engine.rulesets.rollkeep.forecasts import easiest
from engine.rulesets.rollkeep.state import State

ACTIONS: dict[type, tuple[ActionRule[Any], ...]] = {
    FirstDefence: DEFENCES,
    HeroTurn: (*DEFENCES, *HERO_ENDINGS, *DRAFTING),
    SquadTurn: SQUAD_ENDINGS,
}
"""Those of each kind of decision, in the order of its prompt."""
NAMES = {rule.name for rules in ACTIONS.values() for rule in rules}


def options_of(decision: Decision) -> list[Option]:
    return [rule.option(decision) for rule in ACTIONS[type(decision)] if rule.is_offered(decision)]


def rule_of(decision: Decision, action: Action) -> ActionRule[Any]:
    for rule in ACTIONS[type(decision)]:
        if rule.name == action.action:
            return rule
    raise Refusal("refusal-unknown-action")


def default_of(decision: Decision) -> Action:
    if isinstance(decision, SquadTurn):
        return Action(action="charge", args={"target": easiest(decision.foes, decision.spoiled_tn).id})
    if isinstance(decision, FirstDefence):
        return Action(action=usual_guard(decision.hero))
    if decision.hero.disarmed and not decision.draft:
        return Action(action="pick_up")
    if decision.spare < 0:
        return Action(action="even")
    return Action(action="roll" if decision.foes else "pass")


def carry_out(state: State, context: ActionContext, seat: Seat, action: Action) -> None:
    decision = decision_of(state, seat)
    assert decision
    rule_of(decision, action).carry_out(state, context, decision, action.args)
    turns.settle(state, context)


def time_out(state: State, context: ActionContext, seat: Seat) -> None:
    """The whole run is played by default, for it had one clock."""
    state.time_outs[seat] = state.time_outs.get(seat, 0) + 1
    if warn_or_forfeit("rollkeep", context, seat, state.time_outs[seat], state.numbers.time_outs):
        leave(state, context, seat, phrase("rollkeep-log-forfeit", name=state.band(seat)[0].name))
        return
    run = state.run
    while state.run == run and (decision := decision_of(state, seat)):
        carry_out(state, context, seat, default_of(decision))


def leave(state: State, context: ActionContext, seat: Seat, text: Text | None) -> None:
    for fighter in state.band(seat):
        fighter.out_in = fighter.out_in or state.shown_round
    state.left.append(seat)
    if text:
        journal.tell(state, context, text)
    turns.settle(state, context)


def spend(state: State, context: ActionContext, seat: Seat, dice: int) -> None:
    """Takes attack dice for an attempt. With none left, the turn is over."""
    turn = decision_of(state, seat)
    if isinstance(turn, HeroTurn) and state.turn:
        state.turn.spent = turn.spent + dice
        state.turn.draft = []
        if dice >= turn.caps["attack"]:
            carry_out(state, context, seat, Action(action="pass"))
