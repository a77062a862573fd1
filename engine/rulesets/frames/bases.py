"""Who holds each base."""

from engine.protocol.events import Seat
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import journal
from engine.rulesets.frames.geometry import distance
from engine.rulesets.frames.pieces import Base
from engine.rulesets.frames.state import Position


def review_bases(position: Position, context: ActionContext) -> None:
    frames = position.fielded
    for base in position.bases:
        owner = _holder(
            position, base, [frame.seat for frame in frames if distance(frame.cell, base.cell) <= 1]
        )
        if owner == base.owner:
            continue
        base.owner = owner
        cell = CellName(cell=base.cell)
        if owner is None:
            journal.announce(context, phrase("frames-log-contested", cell=cell))
        else:
            journal.announce(
                context, phrase("frames-log-captured", name=position.companies[owner].name, cell=cell)
            )


def _holder(position: Position, base: Base, present: list[Seat]) -> Seat | None:
    sides = {position.side_of(seat) for seat in present}
    if not sides or position.side_of(base.owner) in sides:
        return base.owner
    return present[0] if len(sides) == 1 else None
