"""Frames, bases and barricades, as the front ends draw them."""

from functools import cache, lru_cache

from engine.core.events import Viewer
from engine.core.scene import Figure, Gauge, Item, Marker, Unit
from engine.core.text import phrase
from engine.rulesets.frames.geometry import ground_of
from engine.rulesets.frames.journal import system_name
from engine.rulesets.frames.state import Frame, Position
from engine.rulesets.frames.systems import WHITE_DICE, Loadout, System, count, systems_in

ICONS: dict[System, str] = {
    "defence": "shield",
    "movement": "move",
    "spotting": "eye",
    "melee": "sword",
    "direct": "rifle",
    "artillery": "artillery",
}


def unit_of(position: Position, frame: Frame, viewer: Viewer, is_active: bool) -> Unit:
    side, is_alive = position.companies[frame.seat].side, frame.whites > 0
    return Unit(
        id=frame.tag,
        tag=frame.tag,
        name=frame.name,
        icon="mech",
        seat=frame.seat,
        side=side,
        mine=frame.seat == viewer,
        friendly=viewer >= 0 and position.companies[viewer].side == side,
        out=not is_alive,
        active=is_active,
        spent=is_alive and frame.acted and all(turn.tag != frame.tag for turn in position.turns),
        cell=frame.post if is_alive else None,
        gauges={"hp": _toughness(frame.toughness, len(frame.built) + WHITE_DICE)},
        figures=_figures(frame.defence, frame.spot),
        items=items_of(frame.systems),
        statuses=[phrase("frames-status-one-white")] if frame.whites == 1 else [],
    )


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


@cache
def _toughness(value: int, most: int) -> Gauge:
    return Gauge(
        value=value, max=max(value, most), label=phrase("frames-hp"), style="pips", low=value <= WHITE_DICE
    )


@cache
def _figures(defence: int, spot: int) -> list[Figure]:
    figures = {"frames-slot-defence": defence, "frames-spotted": spot}
    return [Figure(label=phrase(key), value=value) for key, value in figures.items() if value]


@lru_cache(maxsize=64)
def _barricades(marks: str) -> list[Marker]:
    strengths = ground_of(marks).strengths.items()
    return [
        Marker(cell=cell, icon="barricade", label=phrase("frames-barricade"), value=it)
        for cell, it in strengths
    ]
