"""Judges an order of several actions from what its author knows."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import phrase
from engine.rulesets.rollkeep.actions import options_of, rule_of
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence


def preview(first: Decision | None, actions: Sequence[Action]) -> Preview:
    if first is None:
        return Preview(refusal=phrase("refusal-not-your-turn"))
    decisions = [first]
    shown = Preview()
    costs = []
    try:
        for action in actions:
            if not decisions:
                is_defence = isinstance(first, FirstDefence)
                raise Refusal("rollkeep-refusal-only-defence" if is_defence else "rollkeep-refusal-turn-over")
            decision = decisions[0]
            rule = rule_of(decision, action)
            shown, decisions[:1] = rule.foresee(decision, rule.check(decision, action))
            costs.append(rule.cost(decision) or 0)
    except Refusal as refusal:
        shown = replace(shown, refusal=refusal.reason)
    return replace(shown, costs=costs, then=options_of(decisions[0]) if decisions and costs else [])
