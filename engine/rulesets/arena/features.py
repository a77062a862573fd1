"""What there is on a map besides its terrain: that which all know, and that which has to be seen."""

from collections.abc import Iterable
from math import dist

from msgspec import Struct
from msgspec.structs import replace

from engine.board.field import Area
from engine.board.grid import Cell
from engine.board.paths import shortest_way
from engine.protocol.events import Seat
from engine.rulesets.arena.content import CRATE, DOOR, HAZARD, OBJECTIVE, Map
from engine.rulesets.arena.house_rules import Goal


class Layout(Struct, frozen=True, omit_defaults=True):
    """Everybody knows it."""

    doors: Area = 0
    hazards: Area = 0
    objective: Cell | None = None
    """None unless it is fought over."""
    exits: Area = 0


class Pile(Struct, frozen=True, order=True):
    """Items of one kind that lie on a cell."""

    cell: Cell
    item: str
    count: int


class Trap(Struct, frozen=True):
    cell: Cell
    item: str
    owner: Seat | None = None
    """None for the GM's. A side knows this only of its own."""


class Cloud(Struct, frozen=True):
    """Smoke, which clears when play comes round to that seat in that round."""

    area: Area
    round: int
    seat: Seat


class Features(Struct, frozen=True, omit_defaults=True):
    """As they are, or as a side last saw them."""

    shut: Area = 0
    """Of the doors."""
    crates: Area = 0
    searched: Area = 0
    """Of the crates."""
    smoke: Area = 0
    hazards: Area = 0
    """The hidden ones."""
    piles: tuple[Pile, ...] = ()
    """Sorted, or their order would tell which fell first."""
    traps: tuple[Trap, ...] = ()
    artefact: Cell | None = None
    """Where it lies."""

    def lying_on(self, cell: Cell) -> dict[str, int]:
        return {pile.item: pile.count for pile in self.piles if pile.cell == cell}

    def with_items(self, cell: Cell, changes: dict[str, int]) -> "Features":
        """With so many more of each item on that cell, or fewer."""
        counts = {(pile.cell, pile.item): pile.count for pile in self.piles}
        for item, change in changes.items():
            counts[cell, item] = counts.get((cell, item), 0) + change
        piles = (Pile(*place, count) for place, count in counts.items() if count > 0)
        return replace(self, piles=tuple(sorted(piles)))

    def with_traps(self, traps: Iterable[Trap]) -> "Features":
        return replace(self, traps=tuple(sorted(traps, key=lambda trap: (trap.cell, trap.item))))

    def without_traps_on(self, cell: Cell) -> "Features":
        return self.with_traps(trap for trap in self.traps if trap.cell != cell)


NO_LAYOUT = Layout()
NO_FEATURES = Features()


def layout_of(arena: Map, goal: Goal) -> Layout:
    objective = None if goal == "last_standing" else arena.marked(OBJECTIVE)[0]
    exits = _exits(arena, objective) if objective and goal == "extract" else 0
    return Layout(arena.area_of(DOOR), arena.area_of(HAZARD), objective, exits)


def features_at_start(arena: Map, goal: Goal) -> Features:
    """As everybody knows them."""
    artefact = arena.marked(OBJECTIVE)[0] if goal == "extract" else None
    return Features(shut=arena.area_of(DOOR), crates=arena.area_of(CRATE), artefact=artefact)


def _exits(arena: Map, objective: Cell) -> Area:
    """Every start but the one that is the shortest walk from the objective."""

    def remoteness(start: Cell) -> tuple[int, float]:
        return len(shortest_way(arena.field, start, objective) or ()), dist(start, objective)

    return arena.field.area(sorted(arena.starts, key=remoteness)[1:])
