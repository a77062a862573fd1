"""What hits cost a frame: systems, then white dice, unless it gives ground."""

from msgspec import UNSET

from engine.board.field import Area
from engine.board.grid import Cell, distance
from engine.protocol.events import Cue
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.geometry import nearest, within
from engine.rulesets.frames.names import system_names
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.state import Losses, Position
from engine.rulesets.frames.systems import RANGES, WHITE_DICE, Loadout, System, count, refitted, systems_in
from engine.rulesets.frames.walking import walk

_WORTH: dict[System, tuple[int, int]] = {
    "spotting": (3, 1),
    "movement": (4, 0),
    "defence": (8, 5),
    "melee": (7, 2),
    "artillery": (9, 6),
    "direct": (10, 5),
}
"""That of a frame's first such system, and of its second."""


def cheapest(loadout: Loadout, hits: int, keeping: Losses = "ask") -> list[System]:
    """A system for each hit, for as long as there are any."""
    left = systems_in(loadout)
    kept = RANGES if keeping == "weapons" else (keeping,)
    lost = []
    for _ in range(min(hits, len(left))):
        least = min(left, key=lambda system: (system in kept, _WORTH[system][left.count(system) - 1]))
        lost.append(least)
        left.remove(least)
    return lost


def retreats(position: Position) -> Area:
    """The cells, a step away from one of its company's bases, on which the wounded would shake off a hit."""
    frame = position.wounded
    field = position.field
    away = 0
    for base in [] if position.wounds[0].stepped else position.bases:
        if base.owner == frame.seat and distance(base.cell, frame.cell) == 1:
            away |= within(field, frame.cell, 1) & ~within(field, base.cell, 1)
    return away and away & position.free


def saving_step(position: Position) -> Cell | None:
    """A retreat, if one hit fewer is just what would save the frame."""
    frame = position.wounded
    cells = retreats(position) if position.wounds[0].hits == frame.toughness else 0
    return nearest(position.field, cells, frame.cell) if cells else None


def leaves_a_choice(position: Position) -> bool:
    frame = position.wounded
    hits = position.wounds[0].hits
    has_systems_to_choose = len(set(frame.systems)) > 1 and hits < len(frame.systems)
    return hits <= frame.toughness and (has_systems_to_choose or bool(retreats(position)))


def give_ground(position: Position, context: ActionContext, cell: Cell) -> None:
    position.wounds[0].stepped = True
    walk(position, context, position.wounded, [cell], "frames-log-gives-ground")
    _strike_off(position, 1)


def lose(position: Position, context: ActionContext, systems: list[System]) -> None:
    frame = position.wounded
    for system in systems:
        frame.systems = refitted(frame.systems, system, -1)
    context.announce(phrase("frames-log-loses", frame=frame.name, systems=system_names(systems)))
    _strike_off(position, len(systems))


def suffer(position: Position, context: ActionContext, keeping: Losses) -> None:
    """Answers for all the hits that are left, as the owner would have it."""
    wound = position.wounds[0]
    frame = position.wounded
    if cell := saving_step(position):
        give_ground(position, context, cell)
    if wound.hits >= frame.toughness:
        destroy(position, context, frame)
        return
    if systems := cheapest(frame.systems, wound.hits, keeping):
        lose(position, context, systems)
    if wound.hits:
        frame.whites -= wound.hits
        context.announce(phrase("frames-log-loses-white", frame=frame.name))
        _strike_off(position, wound.hits)


def destroy(position: Position, context: ActionContext, frame: Frame) -> None:
    remove(position, frame)
    cue = Cue(kind="fall", unit=frame.tag, cells=[frame.cell])
    context.announce(phrase("frames-log-destroyed", frame=frame.name), "journal", cue)
    review_bases(position, context)


def remove(position: Position, frame: Frame) -> None:
    frame.systems = ""
    frame.whites = 0
    frame.plating = UNSET
    frame.defence = 0
    frame.spot = 0
    position.wounds = [wound for wound in position.wounds if wound.tag != frame.tag]


def _strike_off(position: Position, hits: int) -> None:
    position.wounds[0].hits -= hits
    if not position.wounds[0].hits:
        del position.wounds[0]


def make_as_tough(frame: Frame, toughness: int) -> None:
    if frame.full_plating:
        frame.plating = max(toughness - len(frame.built) - WHITE_DICE, 0)
    frame.whites = min(toughness, WHITE_DICE)
    for system in cheapest(frame.systems, frame.toughness - toughness):
        frame.systems = refitted(frame.systems, system, -1)
    for system in reversed(cheapest(frame.built, len(frame.built))):
        is_lost = count(frame.systems, system) < count(frame.built, system)
        if is_lost and frame.toughness < toughness:
            frame.systems = refitted(frame.systems, system, 1)
