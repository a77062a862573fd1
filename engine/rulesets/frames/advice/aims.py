"""Whom a frame might attack, and what to expect of it before the dice are rolled."""

from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import Cell
from engine.rulesets.frames.attacks import Shot, foreseen, sighted
from engine.rulesets.frames.cover import by_cover
from engine.rulesets.frames.frame_turn import Aim
from engine.rulesets.frames.geometry import band, range_between
from engine.rulesets.frames.odds import Forecast, at_least
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import RANGES, Range, count, sides_for
from engine.rulesets.frames.walking import reaches

KILL = 3.0
"""What destroying a frame is worth besides the hits. All worth is counted in hits."""
ROCKET = 0.3


class RatedAim(NamedTuple):
    aim: Aim
    forecast: Forecast
    """An estimate, since the move and the attack may both want the same white die."""

    @property
    def worth(self) -> float:
        return worth_of(self.forecast) - ROCKET * self.aim.rockets


class AimPlanner:
    """One frame's aims from where it stands."""

    def __init__(self, position: Position, frame: Frame) -> None:
        self._position, self._frame = position, frame
        self._move = sides_for("move", frame.systems, frame.whites)
        self._reaches = reaches(position, frame, frame.systems, max(self._move))
        self._ranges: list[Range] = [it for it in RANGES if it == "melee" or count(frame.systems, it)]

    def rated_aims(self) -> list[RatedAim]:
        """The best way to attack each enemy that it has any hope of harming, the best first."""
        position, seat = self._position, self._frame.seat
        ways = [(reach, 0) for reach in self._ranges]
        ways += [("direct", 1)] if position.companies[seat].rockets else []
        best = (
            max((self.of(Aim(enemy.tag, *way)) for way in ways), key=lambda it: it.worth)
            for enemy in position.enemies(seat)
        )
        return sorted((it for it in best if it.worth > 0), key=lambda it: -it.worth)

    def aim_at(self, target: str | Cell) -> Aim:
        """With a weapon that reaches from here, or else at the most promising range, and with no rocket."""
        frame = self._frame
        present = range_between(
            frame.cell, self._position.frame(target).cell if isinstance(target, str) else target
        )
        if count(frame.systems, present):
            return Aim(target, present)
        aims = [Aim(target, reach) for reach in self._ranges]
        return max(aims, key=lambda aim: (self.of(aim).worth, aim.reach == present, aim.reach != "melee"))

    def of(self, aim: Aim) -> RatedAim:
        position = self._position
        shot = sighted(position, aim)
        cells = band(position.field, shot.cell, aim.reach) & self._reaches[-1] if shot else 0
        if not (shot and cells):
            return RatedAim(aim, Forecast())
        is_coverable = shot.victim and aim.reach != "melee"
        parts = by_cover(position, cells, shot.cell, self._frame) if is_coverable else [(cells, None)]
        forecasts = (self._from(part, Shot(aim, shot.cell, shot.victim, cover)) for part, cover in parts)
        return RatedAim(aim, max(forecasts, key=worth_of))

    def _from(self, cells: Area, shot: Shot) -> Forecast:
        """A frame with no green die spends a white one on getting there."""
        frame, steps = self._frame, next(steps for steps, area in enumerate(self._reaches) if area & cells)
        whites = frame.whites - (steps > 0 and len(self._move) == frame.whites)
        attack = sides_for("attack", frame.systems, whites, shot.aim.reach, shot.aim.rockets)
        return foreseen(self._position, shot, attack).scaled(at_least(self._move, steps))


def worth_of(forecast: Forecast) -> float:
    return forecast.hits + KILL * forecast.kill
