"""The areas that are tinted on a viewer's map."""

from typing import Literal

from msgspec.structs import replace

from engine.board.field import Area
from engine.board.paths import within_reach
from engine.protocol.events import GM
from engine.protocol.scene import Overlay
from engine.protocol.text import phrase
from engine.rulesets.arena.knowledge import Knowledge

_Kind = Literal["cone", "good", "warning", "danger"]


def overlays_for(known: Knowledge) -> list[Overlay]:
    me = known.friends.get(known.viewer)
    areas: dict[_Kind, Area] = {
        "danger": known.terms.deadly(known.round),
        "warning": known.terms.closing(known.round),
        "cone": me.cone(known.field) if me and not me.out else 0,
        "good": _firing_positions(known) if known.mover == known.viewer else 0,
    }
    overlays = [overlay(known, kind, area) for kind, area in areas.items() if area]
    return [*overlays, *_all_cones(known)] if known.viewer == GM else overlays


def overlay(known: Knowledge, kind: _Kind, area: Area) -> Overlay:
    rows = known.field.mask(area & ~known.field.walls)
    return Overlay(kind=kind, label=phrase(f"arena-overlay-{kind}"), rows=rows)


def _all_cones(known: Knowledge) -> list[Overlay]:
    """As one overlay, since cones of one colour would not tell the sides apart anyway."""
    watched = 0
    for fighter in known.friends.values():
        watched |= 0 if fighter.out else fighter.cone(known.field)
    label = phrase("arena-overlay-watched")
    return [replace(overlay(known, "cone", watched), label=label)] if watched else []


def _firing_positions(known: Knowledge) -> Area:
    """The cells in reach where enough would be left to ready a gun and take a snap shot."""
    if known.terms.is_truce(known.round):
        return 0
    costs, gun = known.terms.numbers.costs, known.me.gun
    readying = costs.draw if gun is None else 0 if gun.rounds else costs.reload
    return within_reach(known.field, known.me.cell, known.ap - readying - costs.snap_shot, known.taken)
