"""Frames, bases and barricades, as the front ends draw them."""

from functools import cache, lru_cache

from engine.protocol.scene import Figure, Gauge, Item, Marker, Unit
from engine.protocol.text import phrase
from engine.rules.value_cache import cached_by_value
from engine.rulesets.frames.content import Portrait
from engine.rulesets.frames.geometry import ground_of
from engine.rulesets.frames.names import base_name, fitted_names
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Loadout, System, count

ICONS: dict[System, str] = {
    "defence": "shield",
    "movement": "move",
    "spotting": "eye",
    "melee": "sword",
    "direct": "rifle",
    "artillery": "artillery",
}
_PORTRAITS: list[tuple[System, int, Portrait]] = [
    ("artillery", 1, "mech_gunner"),
    ("melee", 1, "mech_brawler"),
    ("spotting", 2, "mech_scout"),
    ("defence", 2, "mech_guard"),
]


def units_of(position: Position) -> list[Unit]:
    """As a spectator sees them."""
    acting = position.asked_about
    in_turn = {turn.tag for turn in position.turns}
    return [
        _unit(frame, position.companies[frame.seat].side, frame is acting, frame.tag in in_turn)
        for frame in position.frames
    ]


@cached_by_value(4096)
def _unit(frame: Frame, side: int, is_acting: bool, is_in_turn: bool) -> Unit:
    """An action changes one frame or two, so nearly every unit of a scene was in the last."""
    figures = {"frames-slot-defence": frame.defence, "frames-spotted": frame.spot}
    most = frame.full_toughness
    return Unit(
        id=frame.tag,
        tag=frame.tag,
        name=frame.name,
        icon=portrait_of(frame.built),
        seat=frame.seat,
        side=side,
        mine=False,
        friendly=False,
        out=not frame.whites,
        active=is_acting,
        spent=frame.acted and frame.whites > 0 and not is_in_turn,
        cell=frame.post if frame.whites else None,
        gauges={
            "hp": Gauge(
                frame.toughness,
                most,
                phrase("frames-hp"),
                "bar" if frame.full_plating else "pips",
                low=not frame.systems,
            )
        },
        figures=[Figure(label=phrase(key), value=value) for key, value in figures.items() if value],
        items=items_of(frame.systems),
        statuses=[phrase("frames-status-one-white")] if frame.whites == 1 else [],
    )


def portrait_of(loadout: Loadout) -> Portrait:
    return next((icon for system, number, icon in _PORTRAITS if count(loadout, system) >= number), "mech")


def markers_of(position: Position) -> list[Marker]:
    bases = [
        Marker(base.cell, "base", base_name(position, base), side=position.side_of(base.owner))
        for base in position.bases
    ]
    return [*bases, *_barricades(position.marks)]


@cache
def items_of(loadout: Loadout) -> list[Item]:
    items = []
    for system, name in fitted_names(loadout).items():
        number = count(loadout, system)
        detail = phrase(f"frames-detail-{system}", number=number)
        items.append(Item(name if number == 1 else phrase("frames-twin", system=name), ICONS[system], detail))
    return items


@lru_cache(maxsize=64)
def _barricades(marks: str) -> list[Marker]:
    strengths = ground_of(marks).strengths.items()
    return [Marker(cell, "barricade", phrase("frames-barricade"), value=value) for cell, value in strengths]
