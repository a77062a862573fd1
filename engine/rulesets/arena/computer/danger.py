"""What it would cost to end the turn on a cell: from enemies, and from the ring."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

from engine.board.field import Area, Field
from engine.board.sight import all_around, cone, through_smoke
from engine.protocol.events import Seat
from engine.rulesets.arena.computer.enemy_estimate import EnemyEstimate
from engine.rulesets.arena.computer.spreading import spread_by_step, steps_to
from engine.rulesets.arena.computer.walks import Walk
from engine.rulesets.arena.content.items import Status
from engine.rulesets.arena.knowledge import Knowledge

HARM_PER_AP = 8
"""About what any kit's aimed shots come to. An enemy's own kit is secret."""

_GLANCING = 1
"""The action points that an enemy spends on finding somebody who is in line, but not in their cone."""
_GROPING = 1.5
"""Those that they spend for each step that they would need if they knew the way."""
_APPROACHES = {0: 0.4, 2: 0.25, 5: 0.15}
"""The shares of a full plan to fear from an unseen enemy, for being within so many steps of a line."""
_FORESIGHT = (1, 0.25, 0.1)
"""What the ring's damage counts for, if a cell is deadly in this round, the next, and the one after."""
_TRUST = 0.55
"""How far it relies on a search that it has foreseen, and not on distance alone."""
_MOST_ARMOUR = 60
_LEAST_THREAT = 0.2
_LEFT_BY: dict[Status, float] = {"blinded": 0.25, "stunned": 0.45, "bleeding": 1}
"""The share of an enemy's threat that each status leaves."""


class Glimpse(NamedTuple):
    """A moment of an enemy's search."""

    place: Area
    sight: Area
    ap: int


class Cover(NamedTuple):
    """What an item would change."""

    smoke: Area = 0
    dazed: tuple[tuple[Seat, float], ...] = ()
    """Enemies, each with the share of their threat that would be left."""


NO_COVER = Cover()
Searches = Mapping[Seat, list[Glimpse]]


def threat_left(statuses: Iterable[Status]) -> float:
    return prod(_LEFT_BY[status] for status in statuses)


class Danger:
    def __init__(self, known: Knowledge, estimate: EnemyEstimate, searches: Searches) -> None:
        ground, terms = known.terms.field, known.terms
        self._known, self._ground, self._estimate, self._searches = known, ground, estimate, searches
        self._ap, self._ring_damage = terms.numbers.action_points, terms.numbers.ring_damage
        self._rings = [(terms.deadly(known.round + ahead), share) for ahead, share in enumerate(_FORESIGHT)]
        self._rings = [ring for ring in self._rings if ring[0]]
        deadly = terms.deadly(known.round)
        self._ways_out = spread_by_step(ground, ground.floor & ~deadly, known.ap) if deadly else []
        threats = {seat: self._threat(seat) for seat, enemy in known.strangers.items() if not enemy.out}
        self._stalkers = [
            (seat, threats.pop(seat), spread_by_step(ground, ground.bit(trace.cell), self._ap), trace)
            for seat in known.located
            if (trace := known.strangers[seat].trace)
        ]
        self._unseen = max(threats.values(), default=0) * self._ap
        self._reckoned: dict[tuple[Field, Area, Cover], float] = {}

    def from_enemies(self, walk: Walk, cover: Cover = NO_COVER) -> float:
        key = walk.field, walk.bit, cover
        if key not in self._reckoned:
            self._reckoned[key] = self._from_enemies(walk, cover)
        return self._reckoned[key]

    def from_ring(self, bit: Area) -> float:
        if not self._rings:
            return 0
        # The steps still to go, so that a fighter who cannot get out in one turn at least sets off.
        depth = steps_to(self._ways_out, bit) / 10
        return self._ring_damage * (depth + sum(share for ring, share in self._rings if ring & bit))

    def steps_out(self, bit: Area) -> int:
        """Of the ring. None are needed when all the floor is deadly."""
        ways = self._ways_out
        return steps_to(ways, bit) if ways and ways[0] else 0

    def _threat(self, enemy: Seat) -> float:
        """The harm in each of their action points, which is less if they may be badly hurt, or are dazed."""
        terms, observations = self._known.terms, self._estimate.observations
        margin = terms.house.hit_points - observations.wounds.get(enemy, 0) - terms.numbers.wounded_hp
        soundness = min(max(1 + margin / _MOST_ARMOUR, _LEAST_THREAT), 1)
        return HARM_PER_AP * soundness * threat_left(observations.statuses_of(enemy, self._known.round))

    def _from_enemies(self, walk: Walk, cover: Cover) -> float:
        field, smoke, harm = walk.field, self._known.features.smoke | cover.smoke, 0.0
        line = (
            through_smoke(field, smoke, walk.cell, None, False).clear
            if smoke
            else all_around(field, walk.cell)
        )
        for seat, threat, reach, trace in self._stalkers:
            steps = steps_to(reach, line)
            is_seen = not steps and cone(field, trace.cell, trace.facing) & walk.bit
            left = self._ap if is_seen else max(self._ap - _GLANCING - _GROPING * steps, 0)
            if seat in self._searches:
                left += _TRUST * (self._left_on_finding(seat, walk.bit, line) - left)
            harm += threat * left * (dict(cover.dazed).get(seat, 1) if cover.dazed else 1)
        if self._estimate.layers:
            for area, share in _approaches(self._ground, line):
                harm += self._unseen * share * self._estimate.chance(area)
        return harm

    def _left_on_finding(self, enemy: Seat, bit: Area, line: Area) -> float:
        """What does not make up a whole shot counts for half."""
        for place, sight, ap in self._searches[enemy]:
            if sight & bit and line & place:
                return ap - ap % self._known.terms.numbers.costs.aimed_shot / 2
        return 0


@lru_cache(maxsize=4096)
def _approaches(ground: Field, line: Area) -> list[tuple[Area, float]]:
    near = spread_by_step(ground, line & ground.floor, max(_APPROACHES))
    return [(near[steps], share) for steps, share in _APPROACHES.items()]
