"""What hits cost a frame: systems, then white dice, unless it gives ground."""

from engine.board.field import Area
from engine.board.grid import Cell
from engine.protocol.events import Cue
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import journal
from engine.rulesets.frames.advice.losses import cheapest
from engine.rulesets.frames.bases import review_bases
from engine.rulesets.frames.frame_turn import Wound
from engine.rulesets.frames.geometry import distance, nearest, within
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Losses, Position
from engine.rulesets.frames.systems import System, count, refitted


def retreats(position: Position, wound: Wound) -> Area:
    """The cells, a step away from one of its company's bases, on which it would shake off a hit."""
    frame = position.frame(wound.tag)
    field = position.field
    away = 0
    for base in position.bases:
        if base.owner == frame.seat and distance(base.cell, frame.cell) == 1 and not wound.stepped:
            away |= within(field, frame.cell, 1) & ~within(field, base.cell, 1)
    return away and away & position.free


def saving_step(position: Position, wound: Wound) -> Cell | None:
    """A retreat, if one hit fewer is just what would save the frame."""
    frame = position.frame(wound.tag)
    cells = retreats(position, wound) if wound.hits == frame.toughness else 0
    return nearest(position.field, cells, frame.cell) if cells else None


def leaves_a_choice(position: Position, wound: Wound) -> bool:
    frame = position.frame(wound.tag)
    if wound.hits > frame.toughness:
        return False
    return bool(retreats(position, wound)) or (
        len(set(frame.systems)) > 1 and wound.hits < len(frame.systems)
    )


def give_ground(position: Position, context: ActionContext, cell: Cell) -> None:
    wound = position.wounds[0]
    frame = position.frame(wound.tag)
    cue = Cue(kind="move", unit=frame.tag, origin=frame.cell, cells=[cell])
    frame.post = cell
    wound.stepped = True
    journal.say(context, phrase("frames-log-gives-ground", frame=frame.name, cell=CellName(cell=cell)), cue)
    review_bases(position, context)
    _strike_off(position, 1)


def lose(position: Position, context: ActionContext, systems: list[System]) -> None:
    frame = position.frame(position.wounds[0].tag)
    strip(frame, systems)
    journal.say(context, phrase("frames-log-loses", frame=frame.name, systems=journal.system_names(systems)))
    _strike_off(position, len(systems))


def suffer(position: Position, context: ActionContext, keeping: Losses) -> None:
    """Answers for all the hits that are left, as the owner would have it."""
    wound = position.wounds[0]
    frame = position.frame(wound.tag)
    if cell := saving_step(position, wound):
        give_ground(position, context, cell)
    if wound.hits >= frame.toughness:
        destroy(position, context, frame)
        return
    if systems := cheapest(frame.systems, wound.hits, keeping):
        lose(position, context, systems)
    if wound.hits:
        frame.whites -= wound.hits
        journal.say(context, phrase("frames-log-loses-white", frame=frame.name))
        _strike_off(position, wound.hits)


def strip(frame: Frame, systems: list[System]) -> None:
    for system in systems:
        frame.systems = refitted(frame.systems, system, count(frame.systems, system) - 1)


def destroy(position: Position, context: ActionContext, frame: Frame) -> None:
    remove(position, frame)
    cue = Cue(kind="fall", unit=frame.tag, cells=[frame.cell])
    journal.announce(context, phrase("frames-log-destroyed", frame=frame.name), cue)
    review_bases(position, context)


def remove(position: Position, frame: Frame) -> None:
    frame.systems = ""
    frame.whites = 0
    frame.defence = 0
    frame.spot = 0
    position.wounds = [wound for wound in position.wounds if wound.tag != frame.tag]


def _strike_off(position: Position, hits: int) -> None:
    position.wounds[0].hits -= hits
    if not position.wounds[0].hits:
        del position.wounds[0]
