"""Where the enemies who are out of sight could be, and where they may lie in ambush."""

from math import ceil

from engine.board.field import Area
from engine.board.sight import all_around, cone
from engine.rulesets.arena.computer.difficulty import Difficulty
from engine.rulesets.arena.computer.walks import spread_by_step
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.observations import Alarm, Observations

_ODDS = {"anywhere": 1.0, "unsearched": 2.0, "warm": 3.0, "hot": 4.0, "unmoved": 4.0}
"""How the chances divide between the kinds of place."""
_SHORT_WALK, _LONG_WALK = 3, 7
"""After a fight an enemy has few action points left to go far."""
_FLEETEST = 4
"""What a kit may add to a turn's action points."""


class EnemyEstimate:
    """Chances spread evenly over a few areas, which overlap where an enemy is likelier to be."""

    def __init__(self, known: Knowledge, difficulty: Difficulty) -> None:
        self._known, self._temper = known, difficulty
        self._hunches = known.observations or Observations()
        self._swept = known.sight | self._hunches.searched(1)
        located = known.located
        enemies = [enemy for enemy in known.strangers.values() if not enemy.out]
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
        known, field, trace = self._known, self._known.field, enemy.trace
        anywhere, warm, hot, still = field.floor & ~self._swept, 0, 0, 0
        if trace and (turns := self._turns_since(trace.turn)) <= 2:
            pace = known.terms.numbers.action_points + _FLEETEST
            trail = spread_by_step(field, field.bit(trace.cell), max(turns * pace, _LONG_WALK))
            anywhere, warm = anywhere & trail[-1] or anywhere, trail[_LONG_WALK]
            if turns == 1:
                hot, still = trail[_SHORT_WALK], trail[0]
        alarm = self._alarm(enemy) if self._temper.deduces else None
        if alarm and not (trace and trace.turn >= alarm.turn):
            spot = field.bit(alarm.cell)
            line = spread_by_step(field, spot, 1)[-1] if alarm.by_knife else all_around(field, alarm.cell)
            # An ambusher has had no turn since the shot.
            anywhere = (anywhere & line if alarm.turn == known.turn else 0) or anywhere
            near = spread_by_step(field, line & field.floor, _SHORT_WALK)[-1]
            warm, hot, still = near, near & warm or near, line & warm or line
        anywhere = anywhere & ~known.terms.deadly(known.round - 1) or anywhere
        unsearched = ~self._hunches.searched(self._temper.recall)
        areas = anywhere, unsearched, warm, hot, still
        return {kind: area & anywhere for kind, area in zip(_ODDS, areas, strict=True)}

    def _alarm(self, enemy: Stranger) -> Alarm | None:
        """Their attack on this side, if it was within the last round."""
        alarm = self._hunches.alarms.get(enemy.seat)
        return alarm if alarm and self._turns_since(alarm.turn) == 1 else None

    def _lane(self, enemy: Stranger) -> Area:
        """An ambusher neither walks nor fires in the turn in which they freeze, and fires only once."""
        known, trace = self._known, enemy.trace
        if trace is None or self._turns_since(trace.turn) > 2 or known.terms.is_truce(known.round):
            return 0
        if self._alarm(enemy):
            return 0
        has_left = not trace.holds_on(known.turn) and known.field.covers(self._swept, trace.cell)
        return 0 if has_left else cone(known.field, trace.cell, trace.facing)

    def _turns_since(self, turn: int) -> int:
        """The enemy's own, counting this round's."""
        known = self._known
        standing = sum(1 for friend in known.friends.values() if not friend.out)
        standing += sum(1 for enemy in known.strangers.values() if not enemy.out)
        return max(1, ceil((known.turn - turn) / standing))
