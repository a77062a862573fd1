"""A combat order written down: who has finished, who is paused, and whom they wait for."""

from typing import Literal

from engine.protocol.slate import Row, Slate
from engine.protocol.text import Text, phrase
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position


def cascade_slates(position: Position) -> list[Slate]:
    if not position.cascade or position.over:
        return []
    rows = []
    for depth, frame in enumerate(map(position.frame, position.cascade)):
        state, note = _standing(position, frame)
        name = phrase("frames-owned", frame=frame.name, name=position.companies[frame.seat].name)
        side = position.side_of(frame.seat)
        rows.append(Row(name=name, side=side, unit=frame.tag, note=note, state=state, depth=depth))
    return [Slate(id="cascade", title=phrase("frames-slate-cascade"), rows=rows)]


def acting_frame(position: Position) -> Frame | None:
    """The one whose owner is being asked about it."""
    if position.over or not (position.wounds or position.turns):
        return None
    return position.frame(position.wounds[0].tag if position.wounds else position.turn.tag)


def _standing(position: Position, frame: Frame) -> tuple[Literal["active", "waiting", "done", "out"], Text]:
    acting = acting_frame(position)
    question = position.question
    if not frame.whites:
        return "out", phrase("frames-cascade-out")
    if frame is acting and question:
        return "active", phrase(f"frames-cascade-{question.kind}")
    if acting and any(turn.tag == frame.tag for turn in position.turns):
        return "waiting", phrase("frames-cascade-waiting", frame=acting.name)
    return "done", phrase("frames-cascade-done")
