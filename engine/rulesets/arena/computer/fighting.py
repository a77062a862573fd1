"""With an enemy found: whom to attack, from where, and how much to keep back for getting away."""

from collections.abc import Iterator
from itertools import islice
from math import dist
from typing import NamedTuple

from engine.board.grid import Cell, are_neighbours
from engine.board.sight import all_around
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.toolkit.fighters import unit_id
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.attack_plans import Arsenal, AttackPlan, Reach
from engine.rulesets.arena.computer.walks import Walk, move_along, way_back

_TARGETS_WEIGHED = 3
_STANDS_WEIGHED = 4
_FINISHING = 40
"""What putting an enemy out is worth, besides the damage."""
_LEAST_CAUTION = 0.25
"""No plan is so sure to kill that its target need not be feared."""


class _Attempt(NamedTuple):
    worth: float
    target: Seat
    stand: Walk
    plan: AttackPlan


def fight(assessment: Assessment) -> Action | None:
    """None when no attack is worth its action points."""
    located, here = assessment.known.located, assessment.me.cell
    if assessment.in_truce or not located:
        return None
    nearest = sorted(located, key=lambda seat: dist(here, located[seat]))[:_TARGETS_WEIGHED]
    attempts = [attempt for seat in nearest for attempt in _attempts(assessment, seat, located[seat])]
    best = max(attempts, key=lambda attempt: attempt.worth, default=None)
    if best is None or best.plan.first is None:
        return None
    if best.stand.steps:
        return move_along(assessment.walks, best.stand)
    return assessment.handling(best.plan) or _attack(assessment, best.plan.first, best.target)


def _attempts(assessment: Assessment, target: Seat, cell: Cell) -> Iterator[_Attempt]:
    health = assessment.health(target)
    arsenal = Arsenal(assessment.known, health)
    spared = int(assessment.difficulty.mercy * assessment.me.allowance(assessment.known.terms))
    for stand, reach in _stands(assessment, cell):
        risk = assessment.ambush_risk if stand.risky else 0
        for steps, refuge in _retreats(assessment, stand):
            ap = assessment.known.ap - stand.steps - max(steps, spared)
            if ap < 0 or (stand.steps and not arsenal.harm_now(ap, reach)):
                continue
            plan, finished = arsenal.plan(ap, reach), min(arsenal.harm_now(ap, reach) / health, 1)
            end_risk = assessment.risk_at(refuge, max(1 - finished, _LEAST_CAUTION))
            yield _Attempt(plan.harm + _FINISHING * finished - end_risk - risk, target, stand, plan)


def _stands(assessment: Assessment, target: Cell) -> Iterator[tuple[Walk, Reach]]:
    """The nearest cells to fire from, and the nearest from which a knife would reach."""
    field, line = assessment.field, all_around(assessment.field, target)
    in_line = [walk for walk in assessment.walks if line & field.bit(walk.cell)]
    beside = (walk for walk in in_line if are_neighbours(walk.cell, target))
    unwatched = (walk for walk in in_line if not walk.risky)
    for walk in dict.fromkeys([*in_line[:_STANDS_WEIGHED], *islice(unwatched, 1), *islice(beside, 1)]):
        yield walk, "beside" if are_neighbours(walk.cell, target) else "line"


def _retreats(assessment: Assessment, stand: Walk) -> Iterator[tuple[int, Cell]]:
    """Ever longer and safer ones. From a stand that is yet to be reached, only the way that it came."""
    if stand.steps:
        yield from enumerate(walk.cell for walk in way_back(assessment.walks, stand))
        return
    least = float("inf")
    for walk in assessment.walks:
        if (risk := assessment.risk_at(walk.cell)) < least:
            least = risk
            yield walk.steps, walk.cell


def _attack(assessment: Assessment, kind: str, target: Seat) -> Action:
    can_snap = kind == "aimed_shot" and assessment.costs.snap_shot <= assessment.known.ap
    is_hasty = can_snap and assessment.rng.random() < assessment.difficulty.haste
    return Action(action="snap_shot" if is_hasty else kind, args={"target": unit_id(target)})
