"""The areas that are tinted on a viewer's map."""

from msgspec.structs import replace

from engine.board.field import Area
from engine.protocol.events import GM
from engine.protocol.scene import Overlay
from engine.protocol.text import phrase
from engine.rules.toolkit.scenes import overlay_of
from engine.rulesets.arena.knowledge import Knowledge


def overlays_for(known: Knowledge) -> list[Overlay]:
    field, me = known.field, known.friends.get(known.viewer)
    areas = {
        "zone": known.terms.zone,
        "smoke": known.features.smoke,
        "danger": known.terms.deadly(known.round),
        "warning": known.terms.closing(known.round),
        "cone": me.cone(field, known.features.smoke) if me and not me.out else 0,
        "good": _firing_positions(known) if me and known.mover == known.viewer else 0,
    }
    overlays = [overlay_of("arena", field, kind, area) for kind, area in areas.items() if area]
    return [*overlays, *_all_cones(known)] if known.viewer == GM else overlays


def _all_cones(known: Knowledge) -> list[Overlay]:
    """As one overlay, since cones of one colour would not tell the sides apart anyway."""
    watched = 0
    for fighter in known.friends.values():
        if not fighter.out:
            watched |= fighter.cone(known.field, known.features.smoke)
    label = phrase("arena-overlay-watched")
    return [replace(overlay_of("arena", known.field, "cone", watched), label=label)] if watched else []


def _firing_positions(known: Knowledge) -> Area:
    """The cells in reach where enough would be left to ready a gun and take a snap shot."""
    if known.terms.is_truce(known.round) or not known.me.held.magazine:
        return 0
    costs, gun = known.terms.numbers.costs, known.me.gun
    steps = known.ap - costs.snap_shot
    if gun is None:
        steps -= costs.draw
    elif not gun.rounds:
        steps -= costs.reload
    return known.reach[steps] if steps > 0 else 0
