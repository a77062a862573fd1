"""Judges an order of several actions from what its author knows."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Series, phrase
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence, HeroTurn, SquadTurn
from engine.rulesets.rollkeep.defence import DEFENCES, stance_of
from engine.rulesets.rollkeep.forecasts import forecasts_of
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.options import ENDINGS, options_of
from engine.rulesets.rollkeep.prompts import part_name, terms_of
from engine.rulesets.rollkeep.state import Part


def preview(decision: Decision | None, actions: Sequence[Action]) -> Preview:
    if decision is None:
        return Preview(refusal=phrase("refusal-not-your-turn"))
    questions, outlook, done = [decision], Preview(), 0
    try:
        for action in actions:
            if not questions:
                is_muster = isinstance(decision, FirstDefence)
                raise Refusal("rollkeep-refusal-only-defence" if is_muster else "rollkeep-refusal-turn-over")
            questions[:1], outlook = _answered(questions[0], _checked(questions[0], action))
            done += 1
    except Refusal as refusal:
        outlook = replace(outlook, refusal=refusal.reason)
    then = options_of(questions[0]) if questions and done else []
    return replace(outlook, costs=[0] * done, then=then)


def _checked(decision: Decision, action: Action) -> Action:
    if isinstance(decision, HeroTurn) and decision.defended and action.action in DEFENCES:
        raise Refusal("rollkeep-refusal-defended")
    options = options_of(decision)
    for option in options:
        most = next((it.max for it in option.params if it.name == "dice"), None)
        asked = action.args.get("dice")
        if option.action == action.action and option.enabled and most and type(asked) is int and asked > most:
            raise Refusal("rollkeep-refusal-too-many-dice", most=most)
    return checked(action, options)


def _answered(decision: Decision, action: Action) -> tuple[list[Decision], Preview]:
    """The questions that take its place, and what would come of it."""
    name, target = action.action, action.args.get("target", "")
    if isinstance(decision, SquadTurn) and name == "charge":
        foe = next(foe for foe in decision.foes if foe.id == target)
        return [], Preview(odds=chance(decision.squad.volley, foe.tn(decision.spoiled_tn)))
    if not isinstance(decision, HeroTurn):
        return [], Preview()
    if name == "attack":
        return [*decision.retinue], _outlook(decision.drafting(Part(skill="attack", target=target)))
    if name in ENDINGS:
        return [*decision.retinue], _outlook(
            drafts.with_plain_attack(decision)
        ) if name == "roll" else Preview()
    if name in DEFENCES:
        turn = decision.taking(stance_of(decision.hero, action))
    else:
        turn = drafts.reshaped(decision, action)
    return [turn], _outlook(turn)


def _outlook(turn: HeroTurn) -> Preview:
    forecasts = forecasts_of(turn)
    parts = [
        phrase("rollkeep-effect", part=part_name(turn, part), terms=terms_of(part, forecast))
        for part, forecast in zip(turn.draft, forecasts, strict=True)
    ]
    return Preview(
        left=turn.spare,
        odds=forecasts[-1].odds if forecasts else None,
        effect=Series(items=[*parts], separator="; ") if parts else None,
        warning=phrase("rollkeep-refusal-overdrawn", dice=turn.dice) if turn.spare < 0 else None,
    )
