"""Keeps a fighter's gun ready: drawing, switching and reloading."""

from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.attack_plans import NO_REACH


def make_ready(assessment: Assessment) -> Action | None:
    """Only what the next fight would miss."""
    return assessment.handling(assessment.arsenal.plan(assessment.known.ap, NO_REACH))


def top_up(assessment: Assessment) -> Action | None:
    """For action points that would be lost otherwise."""
    gun, costs, ap = assessment.me.gun, assessment.costs, assessment.known.ap
    if gun is None:
        return Action(action="draw") if costs.draw <= ap else None
    return Action(action="reload") if gun.rounds < gun.magazine and costs.reload <= ap else None
