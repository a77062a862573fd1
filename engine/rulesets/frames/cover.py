"""What stands between a frame and those who fire at it or spot it."""

from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import Cell
from engine.rulesets.frames.geometry import DIRECT_REACH, cells_in, crosses, distance, shadow, within
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Loadout, count


class Cover(NamedTuple):
    cell: Cell
    strength: int = 0
    """A barricade's hit points."""
    frame: Frame | None = None


def covers_of(position: Position, target: Cell, shooter: Frame) -> list[Cover]:
    """All that is next to the target. Of two that a line crosses, the earlier in this list counts."""
    field, barricades, strengths, _ = position.ground
    walls = [Cover(cell, strengths[cell]) for cell in cells_in(field, barricades & within(field, target, 1))]
    beside = [it for it in position.fielded if it is not shooter and distance(it.cell, target) == 1]
    return [*sorted(walls, key=lambda it: -it.strength), *(Cover(it.cell, frame=it) for it in beside)]


def cover_from(position: Position, origin: Cell, target: Cell, shooter: Frame) -> Cover | None:
    if distance(origin, target) <= 1:
        return None
    return next((it for it in covers_of(position, target, shooter) if crosses(origin, target, it.cell)), None)


def by_cover(
    position: Position, cells: Area, target: Cell, shooter: Frame
) -> list[tuple[Area, Cover | None]]:
    """Sorts the cells that one might fire from by the cover that the target would have."""
    parts: list[tuple[Area, Cover | None]] = []
    for cover in covers_of(position, target, shooter):
        if part := cells & shadow(position.field, target, cover.cell):
            parts.append((part, cover))
            cells &= ~part
    return [*parts, (cells, None)] if cells else parts


def can_spot(position: Position, spotter: Frame, systems: Loadout, origin: Cell, target: Frame) -> bool:
    sensors = count(systems, "spotting")
    if sensors > 1:
        return True
    is_near = distance(origin, target.cell) <= DIRECT_REACH
    return is_near and (sensors > 0 or cover_from(position, origin, target.cell, spotter) is None)
