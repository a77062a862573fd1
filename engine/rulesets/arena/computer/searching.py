"""With nobody found: the turn or the walk that is likeliest to find somebody while a shot is still left."""

from msgspec.structs import replace

from engine.board.grid import STEPS
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.walks import Walk, set_off, way_there

_SLIM_HOPE = 0.1
"""The least harm that a look must promise for each action point."""
_STRIDE = 0.35
"""A walk goes on for as long as its steps pay this share of the best rate, so that a turn has few actions."""
_WHIM = 0.3
"""How much chance may add to a walk's promise, or two fighters could pace the same rounds for ever."""

_Looks = list[tuple[float, Walk]]
"""Each with the harm that it promises."""


def search(assessment: Assessment) -> Action | None:
    """None when no look is worth its action points."""
    way = best_look(assessment)
    if way and way[0].bit == assessment.here.bit and not way[0].door:
        return Action(action="turn", args={"facing": way[0].facing})
    return set_off(way) if way else None


def best_look(assessment: Assessment) -> list[Walk]:
    """Its steps. To turn on the spot is one."""
    ap = assessment.known.ap
    if assessment.in_truce or assessment.targets or ap <= assessment.costs.aimed_shot:
        return []
    spare = ap - _reserve(assessment)
    if spare <= 0 or not assessment.estimate.layers:
        return []
    worth = [assessment.arsenal.harm_now(ap - cost) for cost in range(spare + 1)]
    walks = assessment.walks_within(spare)
    looks = [*_glances(assessment, worth), *_patrols(assessment, walks, worth)]
    rate = max([promise / walk.cost for promise, walk in looks], default=0)
    if rate < _SLIM_HOPE:
        return []
    _, best = max(looks, key=lambda look: look[0] - _STRIDE * rate * look[1].cost)
    return way_there(walks, best)


def _reserve(assessment: Assessment) -> int:
    """The action points that are kept for whomever it finds."""
    shot, scouting = assessment.costs.aimed_shot, assessment.difficulty.scouting
    if scouting is None or assessment.estimate.is_hot:
        return shot
    return max(shot, assessment.me.allowance(assessment.known.terms) - scouting)


def _glances(assessment: Assessment, worth: list[float]) -> _Looks:
    here, cost = assessment.here, assessment.costs.turn
    if cost >= len(worth) or assessment.steps_back(here) > assessment.known.ap - cost:
        return []
    turns = [replace(here, facing=way, cost=cost) for way in STEPS if way != here.facing]
    return [(worth[cost] * assessment.estimate.chance(assessment.view(turn)), turn) for turn in turns]


def _patrols(assessment: Assessment, walks: list[Walk], worth: list[float]) -> _Looks:
    ap, estimate, random = assessment.known.ap, assessment.estimate, assessment.rng.random
    unseen, promises, looks = [estimate.layers[0][0]], [0.0], []
    for walk in walks[1:]:
        news = assessment.view(walk) & unseen[walk.previous]
        unseen.append(unseen[walk.previous] ^ news)
        promise = promises[walk.previous] + (worth[walk.cost] * estimate.chance(news) if news else 0)
        promises.append(promise)
        if news and assessment.steps_back(walk) <= ap - walk.cost:
            whim = 0 if estimate.is_hot else _WHIM * random()
            looks.append((promise * (1 + whim) - assessment.risk_on(walk), walk))
    return looks
