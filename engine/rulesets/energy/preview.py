"""Judges an order before any of it is done: what it costs, where it ends, and whether it overruns the TP."""

from collections.abc import Sequence

from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.actions import ACTIONS, ANSWERS, checked_in_turn, dodge_prompt, turn_prompt
from engine.rulesets.energy.content.numbers import MOST_POINTS
from engine.rulesets.energy.names import span
from engine.rulesets.energy.plan import Overrun, Plan
from engine.rulesets.energy.prices import armour_would_fell, is_tired
from engine.rulesets.energy.reach import route, take_steps
from engine.rulesets.energy.state import PublicState, Threat


def preview_of(battle: PublicState, actions: Sequence[Action]) -> Preview:
    if battle.threat:
        return _preview_answer(battle, battle.threat, actions)
    plan = Plan(battle)
    refusal = _follow(plan, actions)
    me = plan.battle.mover
    key = "energy-effect" if plan.odds is None else "energy-effect-attack"
    return Preview(
        costs=plan.costs,
        left=me.tp,
        path=plan.path,
        rays=plan.rays,
        odds=plan.odds,
        effect=phrase(key, energy=me.energy, amount=span(plan.least, plan.most)) if plan.costs else None,
        warning=_warning(plan, was_tired=is_tired(battle, battle.mover)),
        refusal=refusal,
        then=turn_prompt(plan.battle).options if plan.costs and not refusal else [],
    )


def overruns(battle: PublicState, actions: Sequence[Action]) -> bool:
    plan = Plan(battle)
    _follow(plan, actions)
    return plan.after_overrun is not None


def _preview_answer(battle: PublicState, threat: Threat, actions: Sequence[Action]) -> Preview:
    if not actions:
        return Preview(left=battle.asked.tp)
    options = dodge_prompt(battle, threat).options
    try:
        answer = checked(actions[0], options)
    except Refusal as refusal:
        return Preview(left=battle.asked.tp, refusal=refusal.reason)
    plan = Plan(battle)
    cost = ANSWERS[answer.action].foresee(plan, answer.args)
    option = next(option for option in options if option.action == answer.action)
    return Preview(
        costs=[cost],
        left=plan.battle.asked.tp,
        odds=option.odds,
        effect=option.hint,
        warning=option.warning,
        refusal=phrase("energy-refusal-one-answer") if actions[1:] else None,
    )


def _follow(plan: Plan, actions: Sequence[Action]) -> Phrase | None:
    """Adds actions to the plan up to the first that is refused, and says why it is."""
    try:
        for action in actions:
            plan.costs.append(_add(plan, action))
    except Refusal as refusal:
        return refusal.reason
    return None


def _add(plan: Plan, action: Action) -> int:
    """Gives the cost in TP."""
    # Saying that the turn ends is no mistake, even when it has ended by itself.
    if action.action != "end_turn" and plan.closed:
        raise Refusal("energy-refusal-turn-over")
    if action.action != "end_turn" and plan.has_fainted:
        raise Refusal("energy-refusal-fainted-by-then")
    if plan.after_overrun:
        _check_after_overrun(plan.after_overrun, action)
        return 0
    try:
        args = checked_in_turn(plan.battle, action).args
        return ACTIONS[action.action].foresee(plan, args)
    except Overrun as overrun:
        if plan.battle.house.strict == "off":
            raise
        imagined = plan.battle.copied()
        _check_after_overrun(imagined, action)
        plan.after_overrun = imagined
        return plan.walk(overrun.steps) if overrun.steps else 0


def _check_after_overrun(battle: PublicState, action: Action) -> None:
    """What comes after the TP ran out is never done, but it must still make sense as an action."""
    battle.mover.tp = MOST_POINTS
    battle.mover.energy = battle.numbers.energy - 1
    action = checked_in_turn(battle, action)
    if action.action == "move":
        take_steps(battle, route(battle, action.args["path"]))


def _warning(plan: Plan, was_tired: bool) -> Phrase | None:
    battle, me = plan.battle, plan.battle.mover
    if plan.after_overrun:
        return phrase("energy-caution-overrun")
    if plan.has_fainted:
        return phrase("energy-caution-faint", energy=me.energy)
    if (plan.closed or not me.tp) and armour_would_fell(battle):
        return phrase("energy-caution-armour")
    if is_tired(battle, me) and not was_tired:
        return phrase("energy-caution-tired", energy=me.energy)
    return None
