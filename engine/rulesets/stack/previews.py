"""The prompt that a viewer has, and what an answer to it would do as far as they can know."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.protocol.prompt import Action, Prompt, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rulesets.stack.arithmetic import skill_against
from engine.rulesets.stack.declarations import declaration_prompt, odds_against, opposer
from engine.rulesets.stack.declaring import declaration_of
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.margins import margin_prompt
from engine.rulesets.stack.position import DEFENCES, Question


def prompt_for(known: Knowledge) -> Prompt | None:
    question = known.question
    if question is None:
        return None
    if question.kind == "spend" and question.about is not None:
        return margin_prompt(known, known.position.fighters[question.about])
    return declaration_prompt(known, question)


def preview(known: Knowledge, prompt: Prompt | None, actions: Sequence[Action]) -> Preview:
    """Whatever follows an answer hangs on dice or on other people, so a plan is one action long."""
    if prompt is None or known.question is None:
        return Preview(refusal=phrase("refusal-not-your-turn"))
    if not actions:
        return Preview(left=known.margin)
    try:
        first = _foreseen(known, known.question, prompt, checked(actions[0], prompt.options))
    except Refusal as refusal:
        return Preview(refusal=_in_plain_words(known, actions[0], refusal.reason))
    return replace(first, refusal=phrase("stack-refusal-one-at-a-time")) if actions[1:] else first


def _in_plain_words(known: Knowledge, action: Action, reason: Phrase) -> Phrase:
    """A typed order may name a place or an enemy that is not among the choices."""
    position, me, args = known.position, known.me, action.args
    if reason.key != "refusal-bad-argument":
        return reason
    if "place" in args and args["place"] not in [*map(str, position.beside(me.place))]:
        return phrase("stack-refusal-here" if args["place"] == str(me.place) else "stack-refusal-not-beside")
    too_far = [it.unit for it in position.enemies_of(me) if it not in position.in_reach_of(me)]
    if args.get("target") in too_far:
        return phrase("stack-refusal-too-far", reach="here" if me.rooted else "beside")
    return reason


def _foreseen(known: Knowledge, question: Question, prompt: Prompt, action: Action) -> Preview:
    position, me = known.position, known.me
    option = next(option for option in prompt.options if option.action == action.action)
    cost, margin = option.cost or 0, known.margin
    if action.action not in ("attack", *DEFENCES):
        left = None if margin is None else margin - cost
        return Preview(costs=[cost], left=left, odds=option.odds, effect=option.hint, warning=option.confirm)
    declaration = declaration_of(position, question, action)
    enemy = (
        opposer(position, question) if declaration.target is None else position.fighters[declaration.target]
    )
    key = "stack-preview-attack" if action.action == "attack" else "stack-preview-defend"
    return Preview(
        costs=[cost],
        odds=odds_against(known, skill_against(me, declaration, enemy), enemy) if enemy else None,
        effect=phrase(key, stance=declaration.stance),
    )
