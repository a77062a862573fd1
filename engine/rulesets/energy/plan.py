"""A copy of the battle as it would be after some actions that have yet to be taken."""

from collections.abc import Sequence

from engine.board.grid import Cell
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Ray
from engine.rulesets.energy.reach import take_steps
from engine.rulesets.energy.state import PublicState


class Overrun(Refusal):
    """An action costs more TP than are left."""

    def __init__(self, cost: int, tp: int, steps: Sequence[Cell] = ()) -> None:
        super().__init__("energy-refusal-no-tp", cost=cost, tp=tp)
        self.steps = [*steps]
        """As much of a walk as the TP pay for."""


class Plan:
    def __init__(self, battle: PublicState) -> None:
        self.battle = battle.copied()
        self.costs: list[int] = []
        self.path: list[Cell] = []
        self.rays: list[Ray] = []
        self.odds: float | None = None
        """Of its first attack."""
        self.least = 0
        self.most = 0
        """The harm of all its attacks."""
        self.closed = False
        """The turn has been ended."""
        self.after_overrun: PublicState | None = None
        """Once the TP have run out, the battle as the order's author imagines it."""

    @property
    def has_fainted(self) -> bool:
        return self.battle.mover.energy <= self.battle.numbers.exhausted

    def walk(self, steps: list[Cell]) -> int:
        """Gives the cost in TP."""
        take_steps(self.battle, steps)
        self.path += steps
        return len(steps)
