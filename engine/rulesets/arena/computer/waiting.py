"""With nothing to attack: where to wait for the enemy, which way to face, and whether in ambush."""

from engine.board.field import Area
from engine.board.grid import STEPS, Direction
from engine.board.sight import all_around, cone
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.mind import Mind
from engine.rulesets.arena.computer.walks import Walk, move_along, ripples, steps_to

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


def lie_in_wait(mind: Mind) -> Action | None:
    known, me = mind.known, mind.me
    if not known.fresh or mind.in_truce or not (me.gun and me.gun.rounds):
        return None
    if known.field.covers(known.terms.deadly(known.round + 1), me.cell) and _can_get_out(mind):
        return None
    if all_around(mind.field, me.cell) & mind.field.area(known.located.values()):
        return None
    is_lame = known.ap <= mind.costs.aimed_shot
    if mind.rng.random() >= (_LAME_PATIENCE if is_lame else mind.temper.patience):
        return None
    watches = _watches(mind)
    facing = max(watches, key=lambda way: watches[way])
    if watches[facing] < (0 if is_lame else _GOOD_WATCH) or (not is_lame and _has_a_lead(mind)):
        return None
    return Action(action="freeze", args={"facing": facing})


def take_post(mind: Mind) -> Action | None:
    """None when it stands best where it is."""
    known, field = mind.known, mind.field
    towards = ripples(field, quarry, _FARTHEST) if (quarry := _quarry(mind)) else []

    def cost(walk: Walk) -> float:
        way = _PULL * steps_to(towards, field.bit(walk.cell)) + (
            _BOTHER + _EFFORT * walk.steps if walk.steps else 0
        )
        haste = _LAST_GLANCE if known.ap - walk.steps < mind.costs.turn else 0
        return mind.dread(walk.cell) + way + haste + (mind.ambush_risk if walk.risky else 0)

    best = min(mind.walks, key=cost)
    return move_along(mind.walks, best) if best.steps else None


def stand_guard(mind: Mind) -> Action | None:
    """None when it faces the best way already."""
    if mind.known.ap < mind.costs.turn:
        return None
    watches = _watches(mind)
    facing = max(watches, key=lambda way: watches[way])
    return (
        Action(action="turn", args={"facing": facing})
        if watches[facing] > _WORTH_A_TURN * watches[mind.me.facing]
        else None
    )


def _can_get_out(mind: Mind) -> bool:
    return bool(mind.field.floor & ~mind.known.terms.deadly(mind.known.round + 1))


def _has_a_lead(mind: Mind) -> bool:
    """An enemy whose whereabouts are known is better hunted than awaited."""
    return bool(mind.known.located) or mind.suspicion.is_hot


def _quarry(mind: Mind) -> Area:
    """The enemies that it has found; or else, when a search found nothing to look at, where they may be."""
    known, layers, shot = mind.known, mind.suspicion.layers, mind.costs.aimed_shot
    if mind.me.allowance(known.terms) <= shot:
        return 0
    is_stranded = layers and known.ap > shot and not mind.in_truce
    return mind.field.area(known.located.values()) or (layers[-1][0] if is_stranded else 0)


def _watches(mind: Mind) -> dict[Direction, float]:
    """For each facing, the share that it covers of the ground that enemies may come by."""
    field, found = mind.field, mind.field.area(mind.known.located.values())
    layers = [(found, 1 / found.bit_count())] if found else mind.suspicion.layers
    watches = dict.fromkeys(STEPS, 0.0)
    for layer, each in layers:
        spread = ripples(field, layer, _APPROACH)
        for area in (spread[0], spread[-1]):
            share = each * layer.bit_count() / area.bit_count() / 2
            for way in STEPS:
                watches[way] += share * (cone(field, mind.me.cell, way) & area).bit_count()
    return watches
