"""Frames, bases and barricades, as the front ends draw them."""

from functools import cache, lru_cache
from typing import Any

from engine.board.grid import Cell
from engine.protocol.events import Seat, Viewer
from engine.protocol.scene import Figure, Gauge, Item, Marker, Unit
from engine.protocol.text import phrase
from engine.rulesets.frames.content import Portrait
from engine.rulesets.frames.geometry import ground_of
from engine.rulesets.frames.journal import system_name
from engine.rulesets.frames.pieces import Frame, Make, frame_name
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import WHITE_DICE, Loadout, System, count, systems_in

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


def units_of(position: Position, viewer: Viewer, acting: Frame | None) -> list[Unit]:
    sides, in_turn = [company.side for company in position.companies], {turn.tag for turn in position.turns}
    return [
        _unit(
            (it.tag, it.seat, sides[it.seat], it.make, it.built),
            (it.post, it.systems, it.whites, it.defence, it.spot),
            mine=it.seat == viewer,
            friendly=viewer >= 0 and sides[viewer] == sides[it.seat],
            active=it is acting,
            spent=it.acted and it.whites > 0 and it.tag not in in_turn,
        )
        for it in position.frames
    ]


@lru_cache(maxsize=4096)
def _unit(
    identity: tuple[str, Seat, int, Make, Loadout],
    shape: tuple[Cell | None, Loadout, int, int, int],
    **flags: Any,
) -> Unit:
    """An action changes one frame or two, so nearly every unit of a scene was in the last."""
    (tag, seat, side, make, built), (post, systems, whites, defence, spot) = identity, shape
    toughness, figures = len(systems) + whites, {"frames-slot-defence": defence, "frames-spotted": spot}
    hp = Gauge(
        value=toughness, max=len(built) + WHITE_DICE, label=phrase("frames-hp"), style="pips", low=not systems
    )
    return Unit(
        id=tag,
        tag=tag,
        name=frame_name(make, tag),
        icon=portrait_of(built),
        seat=seat,
        side=side,
        out=not whites,
        cell=post if whites else None,
        gauges={"hp": hp},
        figures=[Figure(label=phrase(key), value=value) for key, value in figures.items() if value],
        items=items_of(systems),
        statuses=[phrase("frames-status-one-white")] if whites == 1 else [],
        **flags,
    )


def portrait_of(loadout: Loadout) -> Portrait:
    return next((icon for system, number, icon in _PORTRAITS if count(loadout, system) >= number), "mech")


def markers_of(position: Position) -> list[Marker]:
    bases = [
        Marker(
            cell=base.cell,
            icon="base",
            label=phrase("frames-base-free")
            if base.owner is None
            else phrase("frames-base", name=position.companies[base.owner].name),
            side=position.side_of(base.owner),
        )
        for base in position.bases
    ]
    return [*bases, *_barricades(position.marks)]


@cache
def items_of(loadout: Loadout) -> list[Item]:
    return [
        Item(
            name=system_name(system) if number == 1 else phrase("frames-twin", system=system_name(system)),
            icon=ICONS[system],
            detail=phrase(f"frames-detail-{system}", number=number),
        )
        for system in dict.fromkeys(systems_in(loadout))
        for number in [count(loadout, system)]
    ]


@lru_cache(maxsize=64)
def _barricades(marks: str) -> list[Marker]:
    strengths = ground_of(marks).strengths.items()
    return [
        Marker(cell=cell, icon="barricade", label=phrase("frames-barricade"), value=it)
        for cell, it in strengths
    ]
