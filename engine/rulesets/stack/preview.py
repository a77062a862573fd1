"""What an answer would do, as far as its author can know."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import phrase
from engine.rulesets.stack.actions import rule_of
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.position import Question


def preview(known: Knowledge, actions: Sequence[Action]) -> Preview:
    """Whatever follows an answer hangs on dice or on other people, so a plan is one action long."""
    if known.question is None:
        return Preview(refusal=phrase("refusal-not-your-turn"))
    if not actions:
        return Preview(left=known.margin)
    try:
        first = _preview_one(known, known.question, actions[0])
    except Refusal as refusal:
        return Preview(refusal=refusal.reason)
    return replace(first, refusal=phrase("stack-refusal-one-at-a-time")) if actions[1:] else first


def _preview_one(known: Knowledge, question: Question, action: Action) -> Preview:
    rule = rule_of(known.position, question, action)
    options = [rule.option(known, question)] if rule.is_offered(known, question) else []
    try:
        args = checked(action, options).args
    except Refusal as refusal:
        if refusal.reason.key == "refusal-bad-argument" and (reason := rule.why_not_with(known, action.args)):
            return Preview(refusal=reason)
        raise
    cost = rule.cost(known) or 0
    left = None if known.margin is None else known.margin - cost
    return replace(rule.foresee(known, question, args), costs=[cost], left=left)
