"""With an enemy found: whom to attack, from where, and how much to keep back for getting away."""

from collections.abc import Iterator
from itertools import islice
from math import dist
from typing import NamedTuple

from engine.board.grid import Cell, are_neighbours
from engine.board.sight import all_around
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rulesets.arena.computer.mind import Mind
from engine.rulesets.arena.computer.volley import Arsenal, Reach, Volley
from engine.rulesets.arena.computer.walks import Walk, move_along, way_back
from engine.rulesets.arena.fighter import unit_id

_TARGETS_WEIGHED = 3
_STANDS_WEIGHED = 4
_FINISHING = 40
"""What putting an enemy out is worth, besides the damage."""
_LEAST_DREAD = 0.25
"""No volley is so sure to kill that its target need not be feared."""


class _Sortie(NamedTuple):
    worth: float
    target: Seat
    stand: Walk
    volley: Volley


def fight(mind: Mind) -> Action | None:
    """None when no attack is worth its action points."""
    located, here = mind.known.located, mind.me.cell
    if mind.in_truce or not located:
        return None
    nearest = sorted(located, key=lambda seat: dist(here, located[seat]))[:_TARGETS_WEIGHED]
    sorties = [sortie for seat in nearest for sortie in _sorties(mind, seat, located[seat])]
    best = max(sorties, key=lambda sortie: sortie.worth, default=None)
    if best is None or best.volley.first is None:
        return None
    if best.stand.steps:
        return move_along(mind.walks, best.stand)
    return mind.handling(best.volley) or _attack(mind, best.volley.first, best.target)


def _sorties(mind: Mind, target: Seat, cell: Cell) -> Iterator[_Sortie]:
    health = mind.health(target)
    arsenal = Arsenal(mind.known, health)
    spared = int(mind.temper.mercy * mind.me.allowance(mind.known.terms))
    for stand, reach in _stands(mind, cell):
        risk = mind.ambush_risk if stand.risky else 0
        for steps, refuge in _retreats(mind, stand):
            ap = mind.known.ap - stand.steps - max(steps, spared)
            if ap < 0 or (stand.steps and not arsenal.harm_now(ap, reach)):
                continue
            volley, finished = arsenal.volley(ap, reach), min(arsenal.harm_now(ap, reach) / health, 1)
            dread = mind.dread(refuge, max(1 - finished, _LEAST_DREAD))
            yield _Sortie(volley.harm + _FINISHING * finished - dread - risk, target, stand, volley)


def _stands(mind: Mind, target: Cell) -> Iterator[tuple[Walk, Reach]]:
    """The nearest cells to fire from, and the nearest from which a knife would reach."""
    field, line = mind.field, all_around(mind.field, target)
    in_line = [walk for walk in mind.walks if line & field.bit(walk.cell)]
    beside = (walk for walk in in_line if are_neighbours(walk.cell, target))
    unwatched = (walk for walk in in_line if not walk.risky)
    for walk in dict.fromkeys([*in_line[:_STANDS_WEIGHED], *islice(unwatched, 1), *islice(beside, 1)]):
        yield walk, "beside" if are_neighbours(walk.cell, target) else "line"


def _retreats(mind: Mind, stand: Walk) -> Iterator[tuple[int, Cell]]:
    """Ever longer and safer ones. From a stand that is yet to be reached, only the way that it came."""
    if stand.steps:
        yield from enumerate(walk.cell for walk in way_back(mind.walks, stand))
        return
    least = float("inf")
    for walk in mind.walks:
        if (dread := mind.dread(walk.cell)) < least:
            least = dread
            yield walk.steps, walk.cell


def _attack(mind: Mind, kind: str, target: Seat) -> Action:
    can_snap = kind == "aimed_shot" and mind.costs.snap_shot <= mind.known.ap
    is_hasty = can_snap and mind.rng.random() < mind.temper.haste
    return Action(action="snap_shot" if is_hasty else kind, args={"target": unit_id(target)})
