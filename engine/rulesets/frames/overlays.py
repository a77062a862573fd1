"""What is drawn over the field: the Perimeter, bands of range, and the line of fire."""

from engine.board.grid import Cell
from engine.protocol.scene import Overlay, Ray
from engine.protocol.text import Text, phrase
from engine.rules.toolkit.scenes import overlay_of
from engine.rulesets.frames.combat import Shot, shot_from, sighted
from engine.rulesets.frames.deployment import perimeter
from engine.rulesets.frames.geometry import band
from engine.rulesets.frames.pieces import Aim, Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.walking import destinations


def overlays_of(position: Position, is_asked: bool) -> list[Overlay]:
    field = position.field
    if position.placings and position.perimeter:
        return [Overlay("zone", phrase("frames-perimeter"), field.mask(perimeter(position)))]
    if not (is_asked and position.turns) or position.wounds:
        return []
    turn = position.turn
    overlays = bands_around(position, position.actor.cell)
    shot = sighted(position, turn.aim) if turn.step == "dice" and turn.value("attack") else None
    if shot and (cells := destinations(position) & band(field, shot.cell, shot.aim.reach)):
        overlays.append(overlay_of("frames", field, "good", cells))
    return overlays


def bands_around(position: Position, cell: Cell) -> list[Overlay]:
    """Whatever lies beyond them both is at artillery range."""
    field = position.field
    near = overlay_of("frames", field, "near", band(field, cell, "melee"))
    return [near, overlay_of("frames", field, "far", band(field, cell, "direct"))]


def rays_of(position: Position) -> list[Ray]:
    """One for each attack that has been named and not yet made."""
    rays = []
    for turn in position.turns:
        frame = position.frame(turn.tag)
        if frame.whites and turn.step not in ("move", "end"):
            rays += ray_from(position, frame, turn.aim, frame.cell)
    return rays


def ray_from(position: Position, frame: Frame, aim: Aim | None, origin: Cell) -> list[Ray]:
    if shot := shot_from(position, frame, aim, origin):
        return [Ray(origin, shot.cell, shot.cover.cell if shot.cover else None, line_name(shot))]
    target = sighted(position, aim)
    return [Ray(origin, target.cell, label=phrase("frames-line-none"))] if target else []


def line_name(shot: Shot) -> Text:
    if shot.cover is None:
        return phrase("frames-line-open", needs=shot.exposure.needs)
    if shot.cover.frame:
        return phrase("frames-line-frame", frame=shot.cover.frame.name)
    return phrase("frames-line-barricade", strength=shot.cover.strength)
