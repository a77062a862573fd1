"""The table of actions, from which prompts are made and answers are carried out."""

from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from engine.rulesets.stack.actions.base import ActionRule
from engine.rulesets.stack.actions.declarations import DECLARATIONS
from engine.rulesets.stack.actions.spending import SPENDINGS, loser_of, margin_of
from engine.rulesets.stack.arithmetic import damage_of
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.odds import likeliest_target
from engine.rulesets.stack.position import Position, Question
from engine.rulesets.stack.state import State
from engine.rulesets.stack.turns import settle

NAMES = {rule.name for rules in (*DECLARATIONS.values(), SPENDINGS) for rule in rules}


def rules_for(position: Position, question: Question) -> tuple[ActionRule, ...]:
    """In the order of the prompt."""
    if question.kind == "spend":
        return SPENDINGS
    return DECLARATIONS[position.fighters[question.seat].better_defence]


def rule_of(position: Position, question: Question, action: Action) -> ActionRule:
    for rule in rules_for(position, question):
        if rule.name == action.action:
            return rule
    raise Refusal("refusal-unknown-action")


def options_of(known: Knowledge, question: Question) -> list[Option]:
    rules = rules_for(known.position, question)
    return [rule.option(known, question) for rule in rules if rule.is_offered(known, question)]


def default_of(known: Knowledge, question: Question) -> Action:
    if question.kind == "spend":
        damage = damage_of(margin_of(known), known.me, loser_of(known.position, question))
        return Action(action="damage" if damage else "carry")
    if question.kind == "interrupt":
        return Action(action="let_pass")
    if known.position.round.may_defend:
        return Action(action=known.me.better_defence)
    target = likeliest_target(known, question)
    return Action(action="attack", args={"target": target.unit}) if target else Action(action="stand")


def carry_out(state: State, context: ActionContext, action: Action) -> None:
    question = state.melee.question
    assert question
    rule_of(state.melee, question, action).carry_out(state, context, question, action.args)
    state.melee.question = None
    settle(state, context)
