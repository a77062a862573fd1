"""What it would cost to end the turn on a cell: from enemies, and from the ring."""

from functools import lru_cache

from engine.board.field import Area, Field
from engine.board.grid import Cell
from engine.board.sight import all_around, cone
from engine.rulesets.arena.computer.enemy_estimate import EnemyEstimate
from engine.rulesets.arena.computer.walks import spread_by_step, steps_to
from engine.rulesets.arena.knowledge import Knowledge

HARM_PER_AP = 8
"""About what any kit's aimed shots come to. An enemy's own kit is secret."""

_GLANCING = 1.5
"""The action points that an enemy spends on finding somebody who is in line, but not in their cone."""
_GROPING = 1.5
"""Those that they spend for each step that they would need if they knew the way."""
_APPROACHES = {0: 0.4, 2: 0.25, 5: 0.15}
"""The shares of a full plan to fear from an unseen enemy, for being within so many steps of a line."""
_FORESIGHT = (1, 0.25, 0.1)
"""What the ring's damage counts for, if a cell is deadly in this round, the next, and the one after."""


class Danger:
    def __init__(self, known: Knowledge, estimate: EnemyEstimate) -> None:
        field, terms = known.field, known.terms
        self._field, self._suspicion = field, estimate
        self._ap, self._ring_damage = terms.numbers.action_points, terms.numbers.ring_damage
        self._rings = [(terms.deadly(known.round + ahead), share) for ahead, share in enumerate(_FORESIGHT)]
        self._rings = [ring for ring in self._rings if ring[0]]
        deadly = terms.deadly(known.round)
        self._ways_out = spread_by_step(field, field.floor & ~deadly, known.ap) if deadly else []
        self._stalkers = [
            (spread_by_step(field, field.bit(trace.cell), self._ap), cone(field, trace.cell, trace.facing))
            for seat in known.located
            if (trace := known.strangers[seat].trace)
        ]

    def from_enemies(self, cell: Cell) -> float:
        field, harm = self._field, 0.0
        for reach, sight in self._stalkers:
            steps = steps_to(reach, all_around(field, cell))
            finding = 0 if sight & field.bit(cell) else _GLANCING + _GROPING * steps
            harm += HARM_PER_AP * max(self._ap - finding, 0)
        if self._suspicion.layers:
            for area, share in _approaches(field, cell):
                harm += HARM_PER_AP * self._ap * share * self._suspicion.chance(area)
        return harm

    def from_ring(self, cell: Cell) -> float:
        if not self._rings:
            return 0
        bit = self._field.bit(cell)
        # The steps still to go, so that a fighter who cannot get out in one turn at least sets off.
        depth = steps_to(self._ways_out, bit) / 10
        return self._ring_damage * (depth + sum(share for ring, share in self._rings if ring & bit))

    def steps_out(self, cell: Cell) -> int:
        """Of the ring. None are needed when all the floor is deadly."""
        ways = self._ways_out
        return steps_to(ways, self._field.bit(cell)) if ways and ways[0] else 0


@lru_cache(maxsize=4096)
def _approaches(field: Field, cell: Cell) -> list[tuple[Area, float]]:
    near = spread_by_step(field, all_around(field, cell) & field.floor, max(_APPROACHES))
    return [(near[steps], share) for steps, share in _APPROACHES.items()]
