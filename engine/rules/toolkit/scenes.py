"""The parts of a scene that every ruleset draws in the same way."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Protocol

from msgspec.structs import replace

from engine.board.field import Area, Field
from engine.protocol.events import Seat, Viewer
from engine.protocol.scene import Board, Lot, Overlay, Place, Track, Unit
from engine.protocol.text import Text, phrase
from engine.rules.lottery import Throws
from engine.rules.toolkit.sides import Member


class Shown(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> Text: ...

    @property
    def seat(self) -> Seat | None: ...

    @property
    def side(self) -> int: ...


def unit_of(fighter: Shown, mine: bool = False, friendly: bool = False, **fields: Any) -> Unit:
    """`fields` are a Unit's."""
    return Unit(fighter.id, fighter.name, fighter.seat, fighter.side, mine, friendly, **fields)


def seen_by(viewer: Viewer, side: int, units: Iterable[Unit]) -> list[Unit]:
    """Marks the viewer's own units and their side's, among those that a spectator sees."""
    return [
        replace(unit, mine=unit.seat == viewer, friendly=True) if unit.side == side else unit
        for unit in units
    ]


def place_of(member: Member, active: bool = False, out: bool = False, note: Text | None = None) -> Place:
    return Place(member.seat, member.name, member.side, active, out, note)


def round_track(ruleset: str, number: int, last: int | None) -> Track:
    return Track(id="round", label=phrase(f"{ruleset}-round"), value=number, max=last)


def lottery_of(order: Iterable[Seat], lots: Sequence[Throws], names: Sequence[Text]) -> list[Lot]:
    """Those whom the GM brought in drew none."""
    return [
        Lot(seat, names[seat], [list(throw) for throw in lots[seat]])
        for seat in order
        if seat < len(lots) and lots[seat]
    ]


@lru_cache(maxsize=4096)
def board_of(field: Field, sight: Area) -> Board:
    return Board(rows=field.rows, visible=field.mask(sight))


@lru_cache(maxsize=1024)
def overlay_of(ruleset: str, field: Field, kind: Any, area: Area) -> Overlay:
    """Its label is RULESET-overlay-KIND."""
    return Overlay(kind=kind, label=phrase(f"{ruleset}-overlay-{kind}"), rows=field.mask(area & ~field.walls))
