"""With nothing to attack: where to wait for the enemy, which way to face, and whether in ambush."""

from engine.board.field import Area
from engine.board.grid import STEPS, Direction
from engine.board.sight import all_around, cone
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.walks import Walk, move_along, spread_by_step, steps_to

_APPROACH = 3
"""An enemy within so many steps of a cone may well walk into it."""
_GOOD_WATCH = 0.15
"""The least share of the enemy's approaches that an ambush should cover."""
_LAME_PATIENCE = 0.85
"""A fighter who cannot both walk and fire has little else to do than wait."""
_PULL = 1.5
"""What each step nearer to the enemy is worth, so that cover is not an end in itself."""
_BOTHER, _EFFORT = 3, 0.3
"""What a walk must gain, and each of its steps, so that it does not shuffle about."""
_LAST_GLANCE = 3
"""What it is worth to arrive with a point left for turning."""
_WORTH_A_TURN = 1.3
_FARTHEST = 40


def lie_in_wait(assessment: Assessment) -> Action | None:
    known, me = assessment.known, assessment.me
    if not known.fresh or assessment.in_truce or not (me.gun and me.gun.rounds):
        return None
    if known.field.covers(known.terms.deadly(known.round + 1), me.cell) and _can_get_out(assessment):
        return None
    if all_around(assessment.field, me.cell) & assessment.field.area(known.located.values()):
        return None
    is_lame = known.ap <= assessment.costs.aimed_shot
    if assessment.rng.random() >= (_LAME_PATIENCE if is_lame else assessment.difficulty.patience):
        return None
    watches = _watches(assessment)
    facing = max(watches, key=lambda way: watches[way])
    if watches[facing] < (0 if is_lame else _GOOD_WATCH) or (not is_lame and _has_a_lead(assessment)):
        return None
    return Action(action="freeze", args={"facing": facing})


def take_post(assessment: Assessment) -> Action | None:
    """None when it stands best where it is."""
    known, field = assessment.known, assessment.field
    towards = spread_by_step(field, quarry, _FARTHEST) if (quarry := _likely_enemy_cells(assessment)) else []

    def cost(walk: Walk) -> float:
        way = _PULL * steps_to(towards, field.bit(walk.cell)) + (
            _BOTHER + _EFFORT * walk.steps if walk.steps else 0
        )
        haste = _LAST_GLANCE if known.ap - walk.steps < assessment.costs.turn else 0
        return assessment.risk_at(walk.cell) + way + haste + (assessment.ambush_risk if walk.risky else 0)

    best = min(assessment.walks, key=cost)
    return move_along(assessment.walks, best) if best.steps else None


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


def _can_get_out(assessment: Assessment) -> bool:
    return bool(assessment.field.floor & ~assessment.known.terms.deadly(assessment.known.round + 1))


def _has_a_lead(assessment: Assessment) -> bool:
    """An enemy whose whereabouts are known is better hunted than awaited."""
    return bool(assessment.known.located) or assessment.estimate.is_hot


def _likely_enemy_cells(assessment: Assessment) -> Area:
    """The enemies that it has found; or else, when a search found nothing to look at, where they may be."""
    known, layers, shot = assessment.known, assessment.estimate.layers, assessment.costs.aimed_shot
    if assessment.me.allowance(known.terms) <= shot:
        return 0
    is_stranded = layers and known.ap > shot and not assessment.in_truce
    return assessment.field.area(known.located.values()) or (layers[-1][0] if is_stranded else 0)


def _watches(assessment: Assessment) -> dict[Direction, float]:
    """For each facing, the share that it covers of the ground that enemies may come by."""
    field, found = assessment.field, assessment.field.area(assessment.known.located.values())
    layers = [(found, 1 / found.bit_count())] if found else assessment.estimate.layers
    watches = dict.fromkeys(STEPS, 0.0)
    for layer, each in layers:
        spread = spread_by_step(field, layer, _APPROACH)
        for area in (spread[0], spread[-1]):
            share = each * layer.bit_count() / area.bit_count() / 2
            for way in STEPS:
                watches[way] += share * (cone(field, assessment.me.cell, way) & area).bit_count()
    return watches
