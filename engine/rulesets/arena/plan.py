"""What a mover knows, as it would be after some actions that they have yet to take."""

from msgspec.structs import replace

from engine.board.grid import Cell
from engine.rulesets.arena.knowledge import Knowledge


class Plan:
    def __init__(self, known: Knowledge) -> None:
        self.me = replace(known.me, guns=[replace(gun) for gun in known.me.guns])
        self.known = replace(known, friends={**known.friends, known.viewer: self.me}, drops=list(known.drops))
        self.costs: list[int] = []
        self.path: list[Cell] = []
        self.closed = False
        """The turn has been ended."""

    def pay(self, cost: int) -> None:
        self.costs.append(cost)
        self.known = replace(self.known, ap=self.known.ap - cost, fresh=False)
