"""The load: two fighters who walk about in each other's sight, so that every action is news to both."""

from copy import copy
from dataclasses import dataclass
from random import Random

from engine.board.field import field_of
from engine.board.grid import STEPS, direction_to
from engine.board.paths import can_step, shortest_way
from engine.board.sight import cone, is_clear


def own_unit(view):
    return next(unit for unit in view["units"] if unit["mine"])


@dataclass
class Sparring:
    """It follows the position by itself, so that the load generator need not read the views."""

    rows: list
    cells: list
    facings: list
    mover: int
    ap: int
    allowance: int
    seed: int

    def __post_init__(self):
        self.rng, self.field = Random(self.seed), field_of(" ".join(self.rows))

    @classmethod
    def seen_in(cls, views, seed):
        units = [own_unit(view) for view in views]
        mover = next(seat for seat, view in enumerate(views) if view["prompt"])
        cells, facings = [tuple(it["cell"]) for it in units], [it["facing"] for it in units]
        ap = units[mover]["gauges"]["ap"]
        return cls(views[0]["board"]["rows"], cells, facings, mover, ap["value"], ap["max"], seed)

    def position(self):
        names = ("rows", "cells", "facings", "mover", "ap", "allowance")
        return {name: copy(getattr(self, name)) for name in names}

    @property
    def is_watched(self):
        return self.field.covers(self._sight(1 - self.mover), self.cells[self.mover])

    def approach(self):
        """An action that brings the two nearer to seeing each other."""
        here, there = self.cells[self.mover], self.cells[1 - self.mover]
        if is_clear(self.field, here, there):
            return self._face_or_end()
        return "move", {"path": shortest_way(self.field, here, there)[:-1][: self.ap]}

    def next_action(self):
        """A step within the other's sight; and to end the turn, a turn to face them."""
        seat, watched = self.mover, self._sight(1 - self.mover)
        here, there = self.cells[seat], self.cells[1 - seat]
        around = ((here[0] + east, here[1] + south) for east, south in STEPS.values())
        seen = (cell for cell in around if cell != there and self.field.covers(watched, cell))
        steps = [cell for cell in seen if can_step(self.field, here, cell)]
        if steps and self.ap > 1:
            self.cells[seat] = goal = self.rng.choice(steps)
            self.facings[seat] = direction_to(here, goal)
            action, args = "move", {"path": [goal]}
        else:
            action, args = self._face_or_end()
            self.facings[seat] = args.get("facing", self.facings[seat])
        self.ap = 0 if action == "end_turn" else self.ap - 1
        if not self.ap:
            self.mover, self.ap = 1 - seat, self.allowance
        return seat, action, args

    def check(self, views):
        """Each server must have moved the same fighters, and lifted the same fog."""
        for seat, view in enumerate(views):
            sight, there = self._sight(seat), self.cells[1 - seat]
            enemy = next(unit for unit in view["units"] if not unit["mine"])
            assert own_unit(view)["cell"] == [*self.cells[seat]], view
            assert view["board"]["visible"] == self.field.mask(sight), view
            assert enemy["cell"] == ([*there] if self.field.covers(sight, there) else None), view

    def _sight(self, seat):
        return cone(self.field, self.cells[seat], self.facings[seat])

    def _face_or_end(self):
        towards = direction_to(self.cells[self.mover], self.cells[1 - self.mover])
        return ("end_turn", {}) if self.facings[self.mover] == towards else ("turn", {"facing": towards})
