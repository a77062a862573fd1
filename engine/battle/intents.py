"""Where a walk goes when it is told by its purpose: away from someone, up to them, behind cover.

It is worked out from a view and previews alone, so it knows no more than the player does.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import dist
from typing import Self

from engine.board.field import Field, field_of
from engine.board.grid import STEPS, Cell, Direction
from engine.board.paths import reach_by_steps
from engine.board.sight import is_clear
from engine.protocol.prompt import MAX_PATH, Action, Option
from engine.protocol.scene import Preview, Scene, Unit

Previewer = Callable[[Sequence[Action]], Preview]

MOST_TRIED = 8


@dataclass(frozen=True)
class Reach:
    """The cells that a unit can walk to. Each purpose gives those that serve it, the best first."""

    field: Field
    origin: Cell
    steps: dict[Cell, int]

    @classmethod
    def of(cls, view: Scene, origin: Cell, most: int, among: Iterable[Cell] | None = None) -> Self:
        """Within `most` steps, and `among` the cells that the rules offer if those are known."""
        field = field_of(" ".join(view.board.rows if view.board else "#"))
        taken = field.area(unit.cell for unit in view.units if unit.cell and not unit.out and not unit.mine)
        steps = _steps_from(field, origin, most, taken)
        if among is not None:
            steps = {cell: steps.get(cell) or apart(origin, cell) for cell in among}
        return cls(field, origin, {cell: count for cell, count in steps.items() if 0 < count <= most})

    def away_from(self, threats: Sequence[Cell]) -> list[Cell]:
        def gap(cell: Cell) -> int:
            return min(apart(cell, threat) for threat in threats)

        farther = [cell for cell in self.steps if threats and gap(cell) > gap(self.origin)]
        return sorted(farther, key=lambda cell: (-gap(cell), *self._effort(cell)))

    def towards(self, goal: Cell) -> list[Cell]:
        """Onto the goal if it is free, beside it if it is not, and failing that as near as may be."""
        to_go = _steps_from(self.field, goal, MAX_PATH, 0) | {goal: 0}

        def gap(cell: Cell) -> int:
            return to_go.get(cell, MAX_PATH + apart(cell, goal))

        nearer = [cell for cell in self.steps if gap(cell) < gap(self.origin)]
        return sorted(nearer, key=lambda cell: (gap(cell), *self._effort(cell)))

    def behind_cover(self, threats: Sequence[Cell]) -> list[Cell]:
        """The nearest cells to which no threat has a clear line."""
        hidden = [cell for cell in self.steps if not any(is_clear(self.field, cell, foe) for foe in threats)]
        return sorted(hidden, key=self._effort) if threats else []

    def along(self, direction: Direction) -> list[Cell]:
        """In a straight line up to the first obstacle, the farthest first."""
        (column, row), (east, south) = self.origin, STEPS[direction]
        line: list[Cell] = []
        while self.steps.get((column := column + east, row := row + south)) == len(line) + 1:
            line.append((column, row))
        return line[::-1]

    def _effort(self, cell: Cell) -> tuple[int, float, Cell]:
        return self.steps[cell], dist(self.origin, cell), cell


def fall_back(view: Scene, preview: Previewer, before: Sequence[Action] = ()) -> Action | None:
    """A walk out of the known enemies' sight, or failing that away from them, to follow `before`.

    None if nothing in reach is any better than staying.
    """
    done = preview(before)
    option = walking_option(done.then or (view.prompt.options if view.prompt else []))
    me = acting_unit(view)
    if done.refusal or option is None or me is None or me.cell is None:
        return None
    origin, threats = done.path[-1] if done.path else me.cell, enemy_cells(view)
    reach = reach_of(view, option, origin, done.left, is_current=bool(done.then) or not before)
    farther = reach.away_from(threats)
    hidden = [cell for cell in reach.behind_cover(threats) if _is_no_nearer(cell, origin, threats)]
    walks = (walk_to(option, cell) for cell in (hidden + farther)[:MOST_TRIED])
    return next((walk for walk in walks if preview([*before, walk]).refusal is None), None)


def reach_of(view: Scene, option: Option, origin: Cell, points: int | None, *, is_current: bool) -> Reach:
    """The cells that an option lists hold only while it is current. After that, the points decide."""
    listed = [cell for param in option.params for cell in param.values() if isinstance(cell, tuple)]
    most = points // option.cost if points is not None and option.cost else MAX_PATH
    return Reach.of(view, origin, min(most, MAX_PATH), listed if is_current and listed else None)


def walking_option(options: Iterable[Option]) -> Option | None:
    return next((option for option in options if any(param.kind == "path" for param in option.params)), None)


def walk_to(option: Option, cell: Cell) -> Action:
    path = next(param for param in option.params if param.kind == "path")
    return Action(action=option.action, args={path.name: [cell]})


def acting_unit(view: Scene) -> Unit | None:
    mine = [unit for unit in view.units if unit.mine and not unit.out]
    return mine[0] if len(mine) == 1 else next((unit for unit in mine if unit.active), None)


def whereabouts(unit: Unit) -> Cell | None:
    return unit.cell or (unit.last_seen.cell if unit.last_seen else None)


def enemy_cells(view: Scene) -> list[Cell]:
    """Of the enemies in sight; with none in sight, where they were last seen."""
    enemies = [unit for unit in view.units if not unit.friendly and not unit.out]
    in_sight = [unit.cell for unit in enemies if unit.cell]
    return in_sight or [unit.last_seen.cell for unit in enemies if unit.last_seen]


def apart(one: Cell, other: Cell) -> int:
    """In steps over open ground."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _is_no_nearer(cell: Cell, origin: Cell, threats: Sequence[Cell]) -> bool:
    return min(apart(cell, threat) for threat in threats) >= min(apart(origin, threat) for threat in threats)


def _steps_from(field: Field, origin: Cell, most: int, taken: int) -> dict[Cell, int]:
    rings = reach_by_steps(field, origin, max(most, 0), taken)
    return {
        cell: count
        for count in range(1, len(rings))
        if (ring := rings[count] & ~rings[count - 1])
        for cell in field.cells(ring)
    }
