"""With nobody found: the turn or the walk that is likeliest to find somebody while a shot is still left."""

from typing import NamedTuple

from engine.board.grid import STEPS
from engine.board.sight import cone
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.walks import move_along

_SLIM_HOPE = 0.1
"""The least harm that a look must promise for each action point."""
_STRIDE = 0.35
"""A walk goes on for as long as its steps pay this share of the best rate, so that a turn has few actions."""


class _Look(NamedTuple):
    promise: float
    cost: int
    place: int
    """Among the walks, or else among the directions."""
    is_walk: bool


def search(assessment: Assessment) -> Action | None:
    """None when no look is worth its action points."""
    known = assessment.known
    if (
        assessment.in_truce
        or known.located
        or known.ap <= assessment.costs.aimed_shot
        or not assessment.estimate.layers
    ):
        return None
    worth = [
        assessment.arsenal.harm_now(ap) if ap >= assessment.costs.aimed_shot else 0 for ap in range(known.ap)
    ]
    looks = [*_glances(assessment, worth), *_patrols(assessment, worth)]
    rate = max((look.promise / look.cost for look in looks), default=0)
    if rate < _SLIM_HOPE:
        return None
    best = max(looks, key=lambda look: look.promise - _STRIDE * rate * look.cost)
    if best.is_walk:
        return move_along(assessment.walks, assessment.walks[best.place])
    return Action(action="turn", args={"facing": list(STEPS)[best.place]})


def _glances(assessment: Assessment, worth: list[float]) -> list[_Look]:
    here, cost = assessment.me.cell, assessment.costs.turn
    left = assessment.known.ap - cost
    if left < assessment.danger.steps_out(here):
        return []
    return [
        _Look(worth[left] * assessment.estimate.chance(cone(assessment.field, here, way)), cost, place, False)
        for place, way in enumerate(STEPS)
    ]


def _patrols(assessment: Assessment, worth: list[float]) -> list[_Look]:
    field, ap, chance = assessment.field, assessment.known.ap, assessment.estimate.chance
    seen, promises, looks = [0], [0.0], []
    for place, (cell, facing, steps, risky, previous) in enumerate(assessment.walks[1:], 1):
        if not worth[ap - steps]:
            break
        sight = cone(field, cell, facing)
        promises.append(promises[previous] + worth[ap - steps] * chance(sight & ~seen[previous]))
        seen.append(seen[previous] | sight)
        if assessment.danger.steps_out(cell) <= ap - steps:
            looks.append(
                _Look(promises[place] - (assessment.ambush_risk if risky else 0), steps, place, True)
            )
    return looks
