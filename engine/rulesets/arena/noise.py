"""What a side hears of a shot or a blast that it cannot see."""

from collections.abc import Collection
from math import dist
from typing import Literal

from engine.board.grid import Cell, direction_to
from engine.protocol.events import Cue, Line
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.observations import NOISES_RECALLED, Noise
from engine.rulesets.arena.state import State


def make_noise(
    state: State, context: ActionContext, kind: Literal["shot", "blast"], cell: Cell, seen_by: Collection[int]
) -> None:
    """Gives every other side a bearing from its nearest fighter."""
    if not state.terms.gear.noise:
        return
    for side in state.sides_standing:
        if side in seen_by:
            continue
        friends = [fighter for fighter in state.standing if fighter.side == side]
        listener = min(friends, key=lambda friend: dist(friend.cell, cell))
        bearing = direction_to(listener.cell, cell)
        heard = {"kind": kind, "bearing": phrase(f"arena-bearing-{bearing}")}
        cue = Cue(kind="noise", unit=listener.id, origin=listener.cell, icon=kind, bearing=bearing)
        own = phrase("arena-log-noise-you", **heard)
        context.tell([listener.seat], Line(text=own, tone="alert"), cue)
        allies = set(state.seats_of(side)) - {listener.seat}
        context.tell(allies, Line(text=phrase("arena-log-noise", name=listener.name, **heard)), cue)
        observations = state.observations_of(side)
        noise = Noise(listener.cell, bearing, state.turn.number, state.turn.seat, kind == "blast")
        observations.noises = [*observations.noises, noise][-NOISES_RECALLED:]
