"""Where Hold or Extract wants a fighter to end the turn, and how badly."""

from typing import NamedTuple

from engine.board.field import Area
from engine.rulesets.arena.computer.spreading import Ways, steps_to, ways_to
from engine.rulesets.arena.knowledge import Knowledge

_LAST_POINT = 180
"""What the point that would win Hold is worth. An earlier one is worth much less."""
_ARTEFACT, _EXIT = 20, 500
_PULL, _BEARERS_PULL = 5, 25


class Goal(NamedTuple):
    ways: Ways = Ways([])
    stake: float = 0
    """What it costs not to be there."""
    pull: float = 0
    """What each step that is still to go costs besides."""

    def steps_from(self, bit: Area) -> int:
        return steps_to(self.ways.spread, bit)

    def cost_at(self, bit: Area) -> float:
        steps = self.steps_from(bit)
        return self.stake + self.pull * steps if steps else 0


def goal_of(known: Knowledge) -> Goal:
    """There is none while somebody else bears the artefact, or nobody knows where it fell."""
    terms, artefact = known.terms, known.features.artefact
    if terms.zone:
        urgency = (max(known.scores.values(), default=0) + 1) / terms.gear.numbers.hold_points
        return Goal(ways_to(known, terms.zone & ~known.perils or terms.zone), _LAST_POINT * urgency**2, _PULL)
    if known.me.bearer:
        return Goal(ways_to(known, terms.layout.exits), _EXIT, _BEARERS_PULL)
    if artefact and artefact not in known.allies.values():
        return Goal(ways_to(known, known.field.bit(artefact)), _ARTEFACT, _PULL)
    return Goal()
