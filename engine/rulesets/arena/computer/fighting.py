"""With an enemy found: whom to attack, from where, with what item, and how much to keep for getting away."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from engine.board.grid import Cell, distance
from engine.board.sight import all_around, is_clear
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import CAUTION_WITH_COVER, Assessment
from engine.rulesets.arena.computer.attack_plans import NO_REACH, Arsenal, AttackPlan, reach_along
from engine.rulesets.arena.computer.danger import NO_COVER, Cover
from engine.rulesets.arena.computer.item_uses import Use, uses_of
from engine.rulesets.arena.computer.item_worth import FINISHING
from engine.rulesets.arena.computer.walks import Walk, way_back

_STANDS_WEIGHED = 4
_STEPS_UNDER_COVER = 4
_LEAST_CAUTION = 0.15
"""No plan is so sure to kill that its target need not be feared."""
_WORTH_AN_AP = 2.5
"""What an item must bring for each action point that a search could use."""


class _Attempt(NamedTuple):
    worth: float
    target: Seat
    stand: Walk
    plan: AttackPlan
    use: Use | None


def fight(assessment: Assessment) -> Action | None:
    """None when no attack or item is worth its action points."""
    if assessment.in_truce or not assessment.targets:
        return None
    uses = [*uses_of(assessment)]
    attempts = (attempt for target in assessment.targets for attempt in _attempts(assessment, target, uses))
    best = max(attempts, key=lambda attempt: attempt.worth, default=None)
    if best is None or not (best.plan.first or best.use):
        return None
    if best.stand.cost:
        return assessment.along(best.stand)
    if best.plan.first and not (best.use and best.use.comes_first):
        return assessment.handling(best.plan) or _attack(assessment, best.plan.first, best.target)
    return best.use.action if best.use else None


def use_item(assessment: Assessment, worth_of_ap: float = _WORTH_AN_AP) -> Action | None:
    """Outside a fight: a remedy, a trap, a detector, or a throw at where somebody must be."""

    def worth(use: Use) -> float:
        spent = use.stand.cost + max(use.cost, 0)
        return use.gain - worth_of_ap * spent - assessment.risk_on(use.stand)

    if assessment.targets and not assessment.in_truce:
        return None
    ap = assessment.known.ap
    uses = (use for use in uses_of(assessment) if use.stand.cost + use.cost <= ap)
    best = max(uses, key=worth, default=None)
    if best is None or worth(best) <= 0:
        return None
    return assessment.along(best.stand) if best.stand.cost else best.action


def use_spare_item(assessment: Assessment) -> Action | None:
    """With action points that the search has left, and that are not needed for getting anywhere."""
    return (
        None if not assessment.me.items or assessment.steps_back(assessment.here) else use_item(assessment, 0)
    )


def _attempts(assessment: Assessment, target: Seat, uses: list[Use]) -> Iterator[_Attempt]:
    known, cell, health = assessment.known, assessment.targets[target], assessment.health(target)
    arsenal, difficulty = Arsenal(known, health), assessment.difficulty
    danger = assessment.danger.from_enemies
    spared = int(difficulty.mercy * assessment.me.allowance(known.terms))
    stands = [(stand, None) for stand in _stands(assessment, cell)]
    for stand, use in (*stands, *((use.stand, use) for use in uses)):
        in_line = is_clear(stand.field, stand.cell, cell)
        reach = reach_along(assessment.me, stand.cell, cell) if in_line else NO_REACH
        cost, gain, cover = (use.cost, use.gain, use.cover) if use else (0, 0, NO_COVER)
        for steps, refuge, risk in _retreats(assessment, stand, cover):
            ap = known.ap - stand.cost - cost - max(steps, spared)
            if ap < 0 or (stand.cost and not use and not arsenal.harm_now(ap, reach)):
                continue
            plan, finished = arsenal.plan(ap, reach), min(arsenal.harm_now(ap, reach) / health, 1)
            fear = max(1 - finished - (use.wounds.get(target, 0) / health if use else 0), _LEAST_CAUTION)
            risk += assessment.risk_at(refuge, fear, cover)
            if cover != NO_COVER and danger(refuge, cover) < danger(refuge):
                relief = danger(stand) - danger(refuge, cover)
                risk -= fear * relief * max(CAUTION_WITH_COVER - assessment.caution, 0)
            yield _Attempt(plan.harm + FINISHING * finished + gain - risk, target, stand, plan, use)


def _stands(assessment: Assessment, target: Cell) -> list[Walk]:
    """The nearest cells to fire from, and the nearest from which each short weapon reaches."""
    field, bit = assessment.field, assessment.field.bit(target)
    line = all_around(field, target)
    in_line = [
        walk
        for walk in assessment.walks
        if (line & walk.bit if walk.field is field else all_around(walk.field, walk.cell) & bit)
    ]
    stands = in_line[:_STANDS_WEIGHED]
    stands += islice((walk for walk in in_line if not (walk.risky or walk.toll)), 1)
    for most in (1, *(gun.range for gun in assessment.me.guns if gun.range)):
        stands += islice((walk for walk in in_line if distance(walk.cell, target) <= most), 1)
    return [*dict.fromkeys(stands)]


def _retreats(assessment: Assessment, stand: Walk, cover: Cover) -> Iterator[tuple[int, Walk, float]]:
    """Ever longer and safer ones, each with its cost and the risk on the way.

    From a stand that is yet to be reached, only the way that it came.
    """
    if stand.cost:
        risk = assessment.risk_on(stand)
        yield from ((stand.cost - walk.cost, walk, risk) for walk in way_back(assessment.walks, stand))
        return
    least = inf
    for walk in assessment.walks:
        if cover != NO_COVER and walk.cost > _STEPS_UNDER_COVER:
            break
        if not walk.toll and (risk := assessment.risk_at(walk, cover=cover)) < least:
            least = risk
            yield walk.cost, walk, 0


def _attack(assessment: Assessment, kind: str, target: Seat) -> Action:
    can_snap = kind == "aimed_shot" and assessment.costs.snap_shot <= assessment.known.ap
    is_hasty = can_snap and assessment.rng.random() < assessment.difficulty.haste
    return Action(action="snap_shot" if is_hasty else kind, args={"target": assessment.known.id_of(target)})
