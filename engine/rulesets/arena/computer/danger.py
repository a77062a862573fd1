"""What it would cost to end the turn on a cell: from enemies, and from the ring."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.board.field import Area, Field
from engine.board.grid import Cell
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
_TRUST = 0.65
"""How far it relies on a search that it has foreseen, and not on distance alone."""
_MOST_ARMOUR = 60
_LEAST_THREAT = 0.3
_FUMBLING = 1.7
"""What it costs one who cannot see far to find a fighter, for each step off the way to them."""


class Glimpse(NamedTuple):
    """A moment of an enemy's search."""

    place: Area
    sight: Area
    ap: int


class Cover(NamedTuple):
    """What an item would change."""

    smoke: Area = 0
    dazed: tuple[tuple[Seat, float], ...] = ()
    """Enemies, each with the chance of getting the statuses."""
    statuses: tuple[Status, ...] = ()


class _Stalker(NamedTuple):
    """An enemy who has been found."""

    seat: Seat
    threat: float
    statuses: list[Status]
    reach: list[Area]
    cone: Area


NO_COVER = Cover()
Searches = Mapping[Seat, list[Glimpse]]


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
        self._stalkers = [self._stalker(seat, threats.pop(seat)) for seat in known.located]
        self._unseen = max(threats.values(), default=0) * self._ap
        self._reckoned: dict[tuple[Walk, Cover], float] = {}

    def from_enemies(self, walk: Walk, cover: Cover = NO_COVER) -> float:
        harm = self._reckoned.get((walk, cover))
        if harm is None:
            harm = self._reckoned[walk, cover] = self._from_enemies(walk, cover)
        return harm

    @property
    def is_covered(self) -> bool:
        """Whether an enemy who has been found is blinded, or kept from seeing it by smoke."""
        smoke = self._known.features.smoke
        return any(
            "blinded" in enemy.statuses or (smoke and self._is_veiled_from(enemy, smoke))
            for enemy in self._stalkers
        )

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
        """The harm in each of their action points, which is less if they may be badly hurt."""
        terms, wounds = self._known.terms, self._estimate.observations.wounds.get(enemy, 0)
        margin = terms.house.hit_points - wounds - terms.numbers.wounded_hp
        return HARM_PER_AP * min(max(1 + margin / _MOST_ARMOUR, _LEAST_THREAT), 1)

    def _stalker(self, seat: Seat, threat: float) -> _Stalker:
        known, trace = self._known, self._known.strangers[seat].trace
        assert trace
        statuses = self._estimate.observations.statuses_of(seat, known.round)
        reach = spread_by_step(self._ground, self._ground.bit(trace.cell), self._ap)
        return _Stalker(seat, threat, statuses, reach, cone(known.field, trace.cell, trace.facing))

    def _from_enemies(self, walk: Walk, cover: Cover) -> float:
        smoke, harm = self._known.features.smoke | cover.smoke, 0.0
        line = _lines_to(walk.field, walk.cell, smoke)
        for enemy in self._stalkers:
            left = self._left_to(enemy, enemy.statuses, walk, line, smoke)
            if cover.dazed and (chance := dict(cover.dazed).get(enemy.seat)):
                dazed = self._left_to(enemy, [*enemy.statuses, *cover.statuses], walk, line, smoke)
                left += chance * min(dazed - left, 0)
            harm += enemy.threat * left
        if self._estimate.layers:
            for area, share in _approaches(self._ground, line):
                harm += self._unseen * share * self._estimate.chance(area)
        return harm

    def _left_to(self, enemy: _Stalker, statuses: list[Status], walk: Walk, line: Area, smoke: Area) -> float:
        """The action points that they would still have on finding a fighter who ends that walk."""
        ap, is_blinded = self._ap / 2 if "stunned" in statuses else self._ap, "blinded" in statuses
        steps = steps_to(enemy.reach, line & self._ground.square(walk.cell, 1) if is_blinded else line)
        if not steps and enemy.cone & walk.bit:
            return ap
        if is_blinded or (steps and smoke and self._is_veiled_from(enemy, smoke)):
            here = self._ground.bit(self._known.me.cell)
            detour = steps_to(enemy.reach, walk.bit) + walk.cost - steps_to(enemy.reach, here)
            return max(ap - steps - _FUMBLING * min(walk.cost, detour), 0)
        left = max(ap - _GLANCING - _GROPING * steps, 0)
        if enemy.seat not in self._searches or statuses:
            return left
        glimpses = self._searches[enemy.seat]
        found = next((ap for place, sight, ap in glimpses if sight & walk.bit and line & place), 0)
        # What does not make up a whole shot counts for half.
        return left + _TRUST * (found - found % self._known.terms.numbers.costs.aimed_shot / 2 - left)

    def _is_veiled_from(self, enemy: _Stalker, smoke: Area) -> bool:
        """Whether smoke alone is between them, so that they know just where to go."""
        field, here = self._known.field, self._known.me.cell
        return bool(enemy.reach[0] & all_around(field, here) & ~_lines_to(field, here, smoke))


def _lines_to(field: Field, cell: Cell, smoke: Area) -> Area:
    """The cells from which it can be seen."""
    return through_smoke(field, smoke, cell, None, False).clear if smoke else all_around(field, cell)


@lru_cache(maxsize=4096)
def _approaches(ground: Field, line: Area) -> list[tuple[Area, float]]:
    near = spread_by_step(ground, line & ground.floor, max(_APPROACHES))
    return [(near[steps], share) for steps, share in _APPROACHES.items()]
