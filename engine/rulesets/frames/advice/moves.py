"""Where a frame had best end its move, and whether to attack before it or after."""

from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import STEPS, Cell, direction_to, distance
from engine.rulesets.frames.advice.aims import worth_of
from engine.rulesets.frames.combat import Covers, Shot, foreseen, shot_from, sighted
from engine.rulesets.frames.geometry import band, gap, nearest, within
from engine.rulesets.frames.pieces import Base
from engine.rulesets.frames.scores import leads
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import count
from engine.rulesets.frames.walking import reaches

LONGEST_MOVE = 8

# What things are worth, in hits.
CAPTURE = 5
GUARD = 3
"""Being the only frame by a base that an enemy could reach."""
APPROACH = 0.2
"""Each cell nearer to where it is needed."""
SHELTER = 0.4


class Move(NamedTuple):
    worth: float
    cell: Cell
    fires_first: bool
    path: list[Cell]
    """Empty if the frame stays."""


class MovePlanner:
    """Weighs whole areas at a time, since a frame may have some three hundred cells to choose from."""

    def __init__(self, position: Position) -> None:
        turn = position.turn
        self._position = position
        self._field = position.field
        self._frame = frame = position.actor
        self._enemies = position.enemies(frame.seat)
        self._reaches = reaches(position, frame, turn.systems, LONGEST_MOVE)
        aim = None if turn.step == "move" else turn.aim
        self._shot_here = shot_from(position, frame, aim, frame.cell)
        self._goal = turn.goal or self._needed_at()
        self._approach = CAPTURE if turn.goal else APPROACH
        parts = self._firing_cells(sighted(position, aim))
        self._parts = [(area, shot, 0.0) for area, shot in parts]
        for wish, worth in [] if turn.goal else self._wishes():
            self._parts = [
                (part, shot, sum_ + gain)
                for area, shot, sum_ in self._parts
                for part, gain in ((area & wish, worth), (area & ~wish, 0))
                if part
            ]

    def best(self, move: int, attack: int) -> Move:
        field = self._field
        here = self._worth(self._shot_here, attack)
        ranked = []
        away = distance(self._frame.cell, self._goal)
        for area, shot, worth in self._parts:
            if cells := area & self._reaches[move]:
                there = self._worth(shot, attack)
                short = gap(field, cells, self._goal, max(away - move, 0))
                ranked.append((worth + (max(here, there) - self._approach * short), cells, here > there))
        worth, cells, fires_first = max(ranked, key=lambda entry: round(entry[0], 6))
        cell = nearest(field, cells, self._goal)
        return Move(worth, cell, fires_first, [] if cell == self._frame.cell else [cell])

    def _worth(self, shot: Shot | None, attack: int) -> float:
        """Any attack that was named is worth a little, even one that cannot get through."""
        return 0.01 + worth_of(foreseen(self._position, shot, attack)) if shot and attack else 0

    def _firing_cells(self, shot: Shot | None) -> list[tuple[Area, Shot | None]]:
        everywhere = self._reaches[-1]
        if shot is None:
            return [(everywhere, None)]
        cells = everywhere & band(self._field, shot.cell, shot.aim.reach)
        return [*Covers(self._position).split(cells, shot, self._frame), (everywhere & ~cells, None)]

    def _wishes(self) -> list[tuple[Area, float]]:
        position = self._position
        frame = self._frame
        field = self._field
        wishes = []
        for base in position.bases:
            if distance(base.cell, frame.cell) <= LONGEST_MOVE + 1 and (worth := self._worth_of_base(base)):
                wishes.append((within(field, base.cell, 1), worth))
        if foe := min(self._enemies, key=lambda enemy: distance(enemy.cell, frame.cell), default=None):
            east, south = STEPS[direction_to(frame.cell, foe.cell)]
            behind = ((x - east, y - south) for x, y in position.ground.strengths)
            wishes.append((field.area(cell for cell in behind if cell in field), SHELTER))
            if count(frame.systems, "artillery") and not count(frame.systems, "direct"):
                wishes.append((band(field, foe.cell, "artillery"), APPROACH * LONGEST_MOVE))
        return wishes

    def _worth_of_base(self, base: Base) -> float:
        """That of standing next to it."""
        position = self._position
        side = position.side_of(self._frame.seat)
        owner = position.side_of(base.owner)
        beside = (frame for frame in position.fielded if distance(frame.cell, base.cell) <= 1)
        there = {position.side_of(frame.seat) for frame in beside if frame is not self._frame}
        if side in there:
            return 0
        if owner != side:
            return CAPTURE / (8 if owner in there else 2 if there else 1)
        threat = min((distance(enemy.cell, base.cell) for enemy in self._enemies), default=99)
        return CAPTURE if threat <= 1 else GUARD if threat <= LONGEST_MOVE + 1 else 0

    def _needed_at(self) -> Cell:
        """Whoever leads has only to keep their bases, and the rest must go and take some."""
        position = self._position
        frame = self._frame
        side = position.side_of(frame.seat)
        holds = not position.scene and leads(position, frame.seat)
        bases = [base.cell for base in position.bases if (position.side_of(base.owner) == side) == holds]
        goals = bases or [enemy.cell for enemy in self._enemies] or [frame.cell]
        return min(goals, key=lambda cell: distance(cell, frame.cell))
