"""Keeps a fighter armed: drawing, reloading, and taking a better gun from the ground."""

from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.walks import move_along
from engine.rulesets.arena.content import Icon

_GUESSED_DAMAGE: dict[Icon, int] = {
    "pistol": 20,
    "smg": 30,
    "rifle": 45,
    "machine_gun": 50,
    "shotgun": 50,
    "sniper_rifle": 55,
}
"""From its looks alone, less something for a small magazine."""
_WORTH_A_SWAP = 1.4
_LONGEST_ERRAND = 6


def make_ready(assessment: Assessment) -> Action | None:
    """Only what the next fight would miss."""
    return assessment.handling(assessment.arsenal.plan(assessment.known.ap, "none"))


def top_up(assessment: Assessment) -> Action | None:
    """For action points that would be lost otherwise."""
    gun = assessment.me.gun
    can_reload = gun and gun.rounds < gun.magazine and assessment.costs.reload <= assessment.known.ap
    return Action(action="reload") if can_reload else None


def scavenge(assessment: Assessment) -> Action | None:
    """A gun must also look better than the one in hand, or it would swap the same two for ever."""
    known, held = assessment.known, assessment.me.held
    least = max(held.damage * _WORTH_A_SWAP, _GUESSED_DAMAGE[held.icon])
    prizes = {drop.cell: drop.look for drop in known.drops if _GUESSED_DAMAGE[drop.look.icon] > least}
    if not prizes or known.located:
        return None
    most_steps = min(known.ap - assessment.costs.pick_up, _LONGEST_ERRAND)
    for walk in assessment.walks:
        is_near = walk.steps + assessment.danger.steps_out(walk.cell) <= most_steps
        if walk.cell in prizes and is_near and not walk.risky:
            if walk.steps:
                return move_along(assessment.walks, walk)
            return Action(action="pick_up", args={"weapon": prizes[walk.cell].id})
    return None
