"""Sides: what they are called, which of them did best, and how their members stand at the end."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from engine.protocol.events import Seat
from engine.protocol.scene import Standing
from engine.protocol.text import Series, Text, phrase


class Member(Protocol):
    """Whatever a ruleset keeps for a seat: a fighter, a hero or a company."""

    @property
    def seat(self) -> Seat: ...

    @property
    def side(self) -> int: ...

    @property
    def name(self) -> Text: ...


def names_of(members: Iterable[Member]) -> Text:
    return Series([member.name for member in members])


def side_names(ruleset: str, members: Sequence[Member], gms_side: int) -> dict[int, Text]:
    """The players' sides, each called by its members, and then the GM's."""
    sides = sorted({member.side for member in members} - {gms_side})
    names = {side: names_of(member for member in members if member.side == side) for side in sides}
    return names | {gms_side: phrase(f"{ruleset}-side-gm")}


def sole_leader(merits: Mapping[int, tuple[int, ...]]) -> int | None:
    """The side with the greatest merit. None if there is no side, or several share it."""
    best = max(merits.values(), default=None)
    leaders = [side for side, merit in merits.items() if merit == best]
    return leaders[0] if len(leaders) == 1 else None


def victory(ruleset: str, winners: Sequence[Member]) -> Text:
    key = f"{ruleset}-outcome-win" if len(winners) == 1 else f"{ruleset}-outcome-team-win"
    return phrase(key, names=names_of(winners))


def standing(member: Member, kit: Text, summary: Text, **gauges: int) -> Standing:
    return Standing(
        seat=member.seat, name=member.name, side=member.side, kit=kit, summary=summary, gauges=gauges
    )
