"""Whom a frame might attack, and what to expect of it before the dice are rolled."""

from operator import attrgetter
from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import Cell
from engine.protocol.prompt import Action
from engine.rulesets.frames.combat import Covers, Shot, foreseen, sighted
from engine.rulesets.frames.geometry import band, range_between
from engine.rulesets.frames.odds import Forecast, at_least
from engine.rulesets.frames.pieces import Aim, Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import RANGES, WAYS, count, serves, sides_for
from engine.rulesets.frames.walking import reaches

KILL = 3.0
"""What destroying a frame is worth besides the hits. All worth is counted in hits."""
ROCKET = 0.3

_WORTH = attrgetter("worth")


class RatedAim(NamedTuple):
    aim: Aim
    forecast: Forecast
    """An estimate, since the move and the attack may both want the same white die."""

    @property
    def worth(self) -> float:
        return worth_of(self.forecast) - ROCKET * self.aim.rockets


class AimPlanner:
    """Rates the attacks that one frame could make, after a move if need be."""

    def __init__(self, position: Position, frame: Frame, covers: Covers | None = None) -> None:
        self._position = position
        self._frame = frame
        self._covers = covers or Covers(position)
        self._move = sides_for("move", frame.systems, frame.whites)
        self._reaches = reaches(position, frame, frame.systems, max(self._move))
        self._ranges = [reach for reach in RANGES if serves("white", "attack", frame.systems, reach)]
        self._rated: dict[Aim, RatedAim] = {}

    def ways_to(self, target: str | None = None) -> list[str]:
        """Those that it has the weapons for and, given a target, that have any hope of harming it."""
        rockets = self._position.companies[self._frame.seat].rockets
        return [
            way
            for way, (reach, fired) in WAYS.items()
            if (fired <= rockets if fired else reach in self._ranges)
            # More rockets make damage likelier, but no more possible.
            and (target is None or self.of(Aim(target, reach, min(fired, 1))).forecast.damage)
        ]

    def rated_aims(self, with_rockets: bool = True) -> list[RatedAim]:
        """The best way to attack each enemy that it has any hope of harming, the best first."""
        ways = [(reach, 0) for reach in self._ranges]
        if with_rockets and self._position.companies[self._frame.seat].rockets:
            ways.append(("direct", 1))
        best = []
        for enemy in self._position.enemies(self._frame.seat):
            aims = [self.of(Aim(enemy.tag, reach, rockets)) for reach, rockets in ways]
            best.append(max(aims, key=_WORTH))
        return sorted((rated for rated in best if rated.worth > 0), key=_WORTH, reverse=True)

    def aim_at(self, target: str | Cell, way: str | None) -> Aim:
        """Left unsaid, it is a weapon that reaches from here, or else the most promising, and no rocket."""
        if way:
            return Aim(target, *WAYS[way])
        frame = self._frame
        cell = self._position.frame(target).cell if isinstance(target, str) else target
        present = range_between(frame.cell, cell)
        if count(frame.systems, present):
            return Aim(target, present)
        aims = [Aim(target, reach) for reach in self._ranges]
        return max(aims, key=lambda aim: (self.of(aim).worth, aim.reach == present, aim.reach != "melee"))

    def of(self, aim: Aim) -> RatedAim:
        """From the best of the cells that it could reach."""
        if aim not in self._rated:
            self._rated[aim] = self._rate(aim)
        return self._rated[aim]

    def _rate(self, aim: Aim) -> RatedAim:
        shot = sighted(self._position, aim)
        if not (shot and (cells := band(self._position.field, shot.cell, aim.reach) & self._reaches[-1])):
            return RatedAim(aim, Forecast())
        forecasts = [
            self._from(part, covered) for part, covered in self._covers.split(cells, shot, self._frame)
        ]
        return RatedAim(aim, max(forecasts, key=worth_of))

    def _from(self, cells: Area, shot: Shot) -> Forecast:
        steps = 0
        while not self._reaches[steps] & cells:
            steps += 1
        whites = self._frame.whites
        if steps and len(self._move) == whites:
            # A frame with no green die spends a white one on getting there.
            whites -= 1
        attack = sides_for("attack", self._frame.systems, whites, shot.aim.reach, shot.aim.rockets)
        return foreseen(self._position, shot, attack).scaled(at_least(self._move, steps))


def activating(frame: Frame, aim: Aim | None) -> Action:
    """The answer that has a frame act against another, or against nobody."""
    if aim is None:
        return Action("activate", {"frame": frame.tag})
    return Action("attack", {"frame": frame.tag, "target": aim.target, "range": aim.way})


def worth_of(forecast: Forecast) -> float:
    return forecast.hits + KILL * forecast.kill
