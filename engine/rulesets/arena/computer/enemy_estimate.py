"""Where the enemies who are out of sight could be, and where they may lie in ambush."""

from functools import lru_cache
from math import ceil

from engine.board.field import Area, Field
from engine.board.grid import Cell, Direction, direction_to
from engine.board.sight import all_around, cone
from engine.protocol.events import Seat
from engine.rulesets.arena.computer.difficulty import Difficulty
from engine.rulesets.arena.computer.spreading import spread_by_step
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.observations import Alarm, Observations

USUAL_ARMOUR = 25

_ODDS = {"anywhere": 1.0, "unsearched": 2.0, "warm": 3.0, "hot": 4.0, "unmoved": 4.0}
"""How the chances divide between the kinds of place."""
_SHORT_WALK, _LONG_WALK = 3, 7
"""After a fight an enemy has few action points left to go far."""
_FLEETEST = 4
"""What a kit may add to a turn's action points."""


class EnemyEstimate:
    """Chances spread evenly over a few areas, which overlap where an enemy is likelier to be."""

    def __init__(self, known: Knowledge, difficulty: Difficulty) -> None:
        self._known, self._difficulty, self._ground = known, difficulty, known.terms.field
        self.observations = known.observations or Observations()
        self._swept = known.sight | self.observations.searched(1)
        located = known.located
        enemies = [enemy for enemy in known.strangers.values() if not enemy.out]
        self._standing = len(enemies) + len(known.allies) + 1
        self.lanes: Area = 0
        """The cells on which a step may spring an ambush."""
        for enemy in enemies if difficulty.deduces else []:
            self.lanes |= self._lane(enemy)
        areas = dict.fromkeys(_ODDS, 0)
        for enemy in (enemy for enemy in enemies if enemy.seat not in located):
            for kind, area in self._whereabouts(enemy).items():
                areas[kind] |= area
        self.is_hot = bool(areas["hot"])
        """An enemy was seen or heard within the last round."""
        whole = sum(_ODDS[kind] for kind, area in areas.items() if area)
        self.layers = [(area, _ODDS[kind] / whole / area.bit_count()) for kind, area in areas.items() if area]
        """Each area with the chance for one of its cells, the likeliest last."""

    def chance(self, area: Area) -> float:
        """That an unseen enemy is in it."""
        chance = 0.0
        for layer, each in self.layers:
            chance += (layer & area).bit_count() * each
        return chance

    def _whereabouts(self, enemy: Stranger) -> dict[str, Area]:
        known, ground, trace = self._known, self._ground, enemy.trace
        if trace and trace.turn == known.turn and not ground.covers(known.sight, trace.cell):
            # A blast has only put them in doubt.
            return dict.fromkeys(_ODDS, ground.bit(trace.cell))
        anywhere, warm, hot, still = known.field.floor & ~self._swept, self._around_objective(enemy), 0, 0
        if trace and (turns := self._turns_since(trace.turn)) <= 2:
            pace = known.terms.numbers.action_points + _FLEETEST
            trail = spread_by_step(ground, ground.bit(trace.cell), max(turns * pace, _LONG_WALK))
            anywhere, warm = anywhere & trail[-1] or anywhere, trail[_LONG_WALK]
            if turns == 1 and not self._has_wandered(enemy.seat, trace.turn):
                hot, still = trail[_SHORT_WALK], trail[0]
        turn, line = self._last_attack(enemy) if self._difficulty.deduces else (0, 0)
        if line and not (trace and trace.turn >= turn):
            # An ambusher has had no turn since the shot.
            anywhere = (anywhere & line if turn == known.turn else 0) or anywhere
            near = spread_by_step(ground, line & ground.floor, _SHORT_WALK)[-1]
            warm, hot, still = near, near & warm or near, line & warm or line
        anywhere = anywhere & ~known.terms.deadly(known.round - 1) or anywhere
        unsearched = ~self.observations.searched(self._difficulty.recall)
        areas = anywhere, unsearched, warm, hot, still
        return {kind: area & anywhere for kind, area in zip(_ODDS, areas, strict=True)}

    def _has_wandered(self, enemy: Seat, seen_on: int) -> bool:
        """Whether they have had a whole turn since they were seen, and are likely fit to walk far."""
        terms, wounds = self._known.terms, self.observations.wounds.get(enemy, 0)
        has_had_a_turn = self._known.turn - seen_on >= self._standing
        return has_had_a_turn and not terms.is_wounded(terms.house.hit_points + USUAL_ARMOUR - wounds)

    def _around_objective(self, enemy: Stranger) -> Area:
        """Everybody makes for it, and a bearer is likely to have come from it."""
        objective = self._known.terms.layout.objective
        steps = _LONG_WALK if enemy.seat == self._known.bearer else _SHORT_WALK
        return self._ground.square(objective, steps) if objective else 0

    def _last_attack(self, enemy: Stranger) -> tuple[int, Area]:
        """The turn of one that was felt or heard within the last round, and where it may have come from."""
        ground, turn, line = self._ground, 0, 0
        if alarm := self._alarm(enemy):
            turn = alarm.turn
            line = (
                ground.square(alarm.cell, 1) if alarm.by_knife else all_around(self._known.field, alarm.cell)
            )
            if not self._difficulty.anticipates:
                return turn, line
        for noise in reversed(self.observations.noises):
            is_theirs = noise.turn == turn if alarm else noise.mover == enemy.seat
            if is_theirs and not noise.is_blast and self._turns_since(noise.turn) == 1:
                bearing = _on_bearing(ground, noise.cell, noise.bearing)
                return noise.turn, line & bearing & ground.floor or bearing
        return turn, line

    def _alarm(self, enemy: Stranger) -> Alarm | None:
        """Their attack on this side, if it was within the last round."""
        alarm = self.observations.alarms.get(enemy.seat)
        return alarm if alarm and self._turns_since(alarm.turn) == 1 else None

    def _lane(self, enemy: Stranger) -> Area:
        """An ambusher neither walks nor fires in the turn in which they freeze, and fires only once."""
        known, trace = self._known, enemy.trace
        if trace is None or self._turns_since(trace.turn) > 2 or known.terms.is_truce(known.round):
            return 0
        if self._alarm(enemy) or "blinded" in self.observations.statuses_of(enemy.seat, known.round):
            return 0
        has_left = not trace.holds_on(known.turn) and known.field.covers(self._swept, trace.cell)
        return 0 if has_left else cone(known.field, trace.cell, trace.facing)

    def _turns_since(self, turn: int) -> int:
        """The enemy's own, counting this round's."""
        return max(1, ceil((self._known.turn - turn) / self._standing))


@lru_cache(maxsize=1024)
def _on_bearing(ground: Field, origin: Cell, bearing: Direction) -> Area:
    return ground.area(cell for cell in ground.cells(ground.floor) if direction_to(origin, cell) == bearing)
