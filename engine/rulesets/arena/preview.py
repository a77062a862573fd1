"""Plays a plan out over what its author knows, as if nothing hidden were in the way."""

from collections.abc import Sequence

from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import phrase
from engine.rulesets.arena.actions import ACTIONS, options_named
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.overlays import overlay
from engine.rulesets.arena.plan import Plan


def preview_of(known: Knowledge, actions: Sequence[Action]) -> Preview:
    plan, reason = Plan(known), None
    try:
        for answer in actions:
            _add(plan, answer)
    except Refusal as refusal:
        reason = refusal.reason
    me, terms, field = plan.me, known.terms, known.field
    in_ring = field.covers(terms.deadly(known.round), me.cell)
    return Preview(
        costs=plan.costs,
        left=plan.known.ap,
        path=plan.path,
        facing=me.facing,
        overlays=[overlay(field, "cone", me.cone(field))],
        warning=phrase("arena-warning-ring", damage=terms.numbers.ring_damage) if in_ring else None,
        refusal=reason,
    )


def _add(plan: Plan, answer: Action) -> None:
    # A turn ends by itself with its last action point, but saying so as well is no mistake.
    if plan.closed or (not plan.known.ap and answer.action != "end_turn"):
        raise Refusal("arena-refusal-turn-over")
    answer = checked(answer, options_named(plan.known, answer.action))
    action = ACTIONS[answer.action]
    if not action.pays_by_step:
        plan.pay(action.cost(plan.known.terms, plan.known.ap))
    action.foresee(plan, answer.args)
