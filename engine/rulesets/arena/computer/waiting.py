"""With nothing to attack: where to wait for the enemy, which way to face, and whether in ambush."""

from functools import lru_cache
from math import inf

from msgspec.structs import replace

from engine.board.field import Area, Field
from engine.board.grid import STEPS, Direction
from engine.board.sight import all_around
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.spreading import spread_by_step, steps_to, ways_to

_APPROACH = 3
"""An enemy within so many steps of a cone may well walk into it."""
_GOOD_WATCH = 0.15
"""The least share of the enemy's approaches that an ambush should cover."""
_LAME_PATIENCE = 0.85
"""A fighter who cannot both walk and fire has little else to do than wait."""
_PULL = 1.5
"""What each step nearer to the enemy is worth, so that cover is not an end in itself."""
_UNREST = 0.3
"""What each round adds to the worth of a step towards the middle, so that it does not keep to one nook."""
_BOTHER, _EFFORT = 3, 0.3
"""What a walk must gain, and each of its steps, so that it does not shuffle about."""
_LAST_GLANCE = 3
"""What it is worth to arrive with a point left for turning."""
_NO_OTHER_WAY = 0.02
"""What is left of the fear of a hazard that cannot be gone round."""
_WORTH_A_TURN = 1.3


def lie_in_wait(assessment: Assessment) -> Action | None:
    known, me = assessment.known, assessment.me
    if not known.fresh or assessment.in_truce or not (me.gun and me.gun.rounds) or me.is_blinded:
        return None
    if known.field.covers(known.terms.deadly(known.round + 1), me.cell) and _can_get_out(assessment):
        return None
    if all_around(assessment.field, me.cell) & assessment.field.area(known.located.values()):
        return None
    is_lame = known.ap <= assessment.costs.aimed_shot
    if assessment.rng.random() >= (_LAME_PATIENCE if is_lame else assessment.difficulty.patience):
        return None
    if assessment.goal.steps_from(assessment.here.bit):
        return None
    watches = _watches(assessment, me.gun.range)
    facing = max(watches, key=lambda way: watches[way])
    if not is_lame and (watches[facing] < _GOOD_WATCH or _has_a_lead(assessment)):
        return None
    return Action(action="freeze", args={"facing": facing})


def take_post(assessment: Assessment) -> Action | None:
    """None when it stands best where it is."""
    known, quarry = assessment.known, _likely_enemy_cells(assessment)
    towards, are_safe = ways_to(known, quarry) if quarry else ([], assessment.goal.ways.are_safe)
    inwards = _ways_inwards(known.terms.field)
    is_idle = not (assessment.difficulty.hides or assessment.goal.stake or _has_a_lead(assessment))
    unrest = _UNREST * min(known.round, known.terms.numbers.ring_round) if is_idle else 0
    best, least = assessment.here, inf
    for walk in assessment.walks:
        cost = _PULL * steps_to(towards, walk.bit) + (unrest and unrest * steps_to(inwards, walk.bit))
        if walk.cost:
            cost += (
                _BOTHER + _EFFORT * walk.cost + assessment.risk_on(walk) * (1 if are_safe else _NO_OTHER_WAY)
            )
        if known.ap - walk.cost < assessment.costs.turn:
            cost += _LAST_GLANCE
        if cost < least and (cost := cost + assessment.risk_at(walk)) < least:
            best, least = walk, cost
    return assessment.along(best) if best.cost else None


def stand_guard(assessment: Assessment) -> Action | None:
    """None when it faces the best way already."""
    if assessment.known.ap < assessment.costs.turn:
        return None
    watches = _watches(assessment)
    facing = max(watches, key=lambda way: watches[way])
    return (
        Action(action="turn", args={"facing": facing})
        if watches[facing] > _WORTH_A_TURN * watches[assessment.me.facing]
        else None
    )


@lru_cache(maxsize=64)
def _ways_inwards(ground: Field) -> list[Area]:
    middle = ground.floor & ~ground.rim(min(ground.width, ground.height) // 3)
    return spread_by_step(ground, middle, ground.width + ground.height) if middle else []


def _can_get_out(assessment: Assessment) -> bool:
    return bool(assessment.field.floor & ~assessment.known.terms.deadly(assessment.known.round + 1))


def _has_a_lead(assessment: Assessment) -> bool:
    """An enemy whose whereabouts are known is better hunted than awaited."""
    return bool(assessment.targets) or (assessment.estimate.is_hot and not assessment.difficulty.hides)


def _likely_enemy_cells(assessment: Assessment) -> Area:
    """The enemies that it has found; or else, when a search found nothing to look at, where they may be."""
    known, me, shot = assessment.known, assessment.me, assessment.costs.aimed_shot
    if (
        me.allowance(known.terms) <= shot
        or me.is_blinded
        or assessment.difficulty.hides
        or assessment.goal.stake
    ):
        return 0
    layers = assessment.estimate.layers
    is_stranded = layers and known.ap > shot and not assessment.in_truce
    return assessment.field.area(known.located.values()) or (layers[-1][0] if is_stranded else 0)


def _watches(assessment: Assessment, within: int | None = None) -> dict[Direction, float]:
    """For each facing, the share that it covers of the ground that enemies may come by."""
    ground = assessment.known.terms.field
    found = ground.area(assessment.known.located.values())
    layers = [(found, 1 / found.bit_count())] if found else assessment.estimate.layers
    near = ground.square(assessment.me.cell, within) if within else ground.everywhere
    views = {way: assessment.view(replace(assessment.here, facing=way)) & near for way in STEPS}
    watches = dict.fromkeys(STEPS, 0.0)
    for layer, each in layers:
        spread = spread_by_step(ground, layer, _APPROACH)
        for area in (spread[0], spread[-1]):
            share = each * layer.bit_count() / area.bit_count() / 2
            for way, view in views.items():
                watches[way] += share * (view & area).bit_count()
    return watches
