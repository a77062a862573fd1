"""Judges an order of several actions."""

from collections.abc import Sequence

from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.rulesets.frames.actions import options_of, rule_of
from engine.rulesets.frames.actions.trial import Trial
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.knowledge import Knowledge


def preview(known: Knowledge, actions: Sequence[Action]) -> Preview:
    trial = Trial(known.position)
    costs: list[int] = []
    try:
        for action in actions:
            if not trial.is_open:
                raise Refusal("frames-refusal-turn-over")
            decision = Decision(trial.position, known.habits)
            rule = rule_of(decision, action)
            cost = rule.cost(decision) or 0
            options = [rule.option(decision)] if rule.is_offered(decision) else []
            rule.foresee(trial, decision, checked(action, options).args)
            costs.append(cost)
    except Refusal as refusal:
        return Preview(costs=costs, refusal=refusal.reason, **trial.shown)
    then = (
        options_of(Decision(trial.position, known.habits))
        if trial.is_open and not trial.asks_the_same
        else []
    )
    return Preview(costs=costs, then=then, **trial.shown)
