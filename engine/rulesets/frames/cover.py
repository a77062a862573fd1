"""What stands between a frame and those who fire at it or spot it."""

from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import STEPS, Cell
from engine.rulesets.frames.geometry import DIRECT_REACH, cells_in, crosses, distance, shadow, within
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Loadout, count


class Cover(NamedTuple):
    cell: Cell
    strength: int = 0
    """A barricade's hit points."""
    frame: Frame | None = None


class Covers:
    """What covers each target in one position. Each is worked out once, for all who may fire at it."""

    def __init__(self, position: Position) -> None:
        self._ground = position.ground
        self._frames = position.fielded
        self._beside: dict[Cell, list[Cover]] = {}

    def beside(self, target: Cell) -> list[Cover]:
        """All that is next to the target. Of two that a line crosses, the earlier in this list counts."""
        if target not in self._beside:
            field, barricades, strengths, _ = self._ground
            cells = cells_in(field, barricades & within(field, target, 1))
            walls = [
                Cover(cell, strengths[cell])
                for cell in sorted(cells, key=strengths.__getitem__, reverse=True)
            ]
            around = {(target[0] + east, target[1] + south) for east, south in STEPS.values()}
            self._beside[target] = walls + [
                Cover(frame.cell, frame=frame) for frame in self._frames if frame.post in around
            ]
        return self._beside[target]

    def split(self, cells: Area, target: Cell, shooter: Frame) -> list[tuple[Area, Cover | None]]:
        """Sorts the cells that one might fire from by the cover that the target would have."""
        parts: list[tuple[Area, Cover | None]] = []
        for cover in self.beside(target):
            if cover.frame is not shooter and (
                part := cells & shadow(self._ground.field, target, cover.cell)
            ):
                parts.append((part, cover))
                cells &= ~part
        return [*parts, (cells, None)] if cells else parts


def cover_from(position: Position, origin: Cell, target: Cell, shooter: Frame) -> Cover | None:
    if distance(origin, target) <= 1:
        return None
    covers = (cover for cover in Covers(position).beside(target) if cover.frame is not shooter)
    return next((cover for cover in covers if crosses(origin, target, cover.cell)), None)


def can_spot(position: Position, spotter: Frame, systems: Loadout, origin: Cell, target: Frame) -> bool:
    sensors = count(systems, "spotting")
    if sensors > 1:
        return True
    is_near = distance(origin, target.cell) <= DIRECT_REACH
    return is_near and (sensors > 0 or cover_from(position, origin, target.cell, spotter) is None)
