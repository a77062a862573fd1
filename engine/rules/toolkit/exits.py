"""How each seat went out of a battle, for its result. A state keeps these as `exits`."""

from typing import Literal

from engine.protocol.events import Seat
from engine.protocol.text import Text, phrase

Exits = dict[Seat, Text]

RESIGNED = phrase("exit-resigned")
TIMED_OUT = phrase("exit-timed-out")
REMOVED = phrase("exit-removed")
BY_GM = phrase("exit-by-gm")


def felled_by(name: Text) -> Text:
    return phrase("exit-felled", name=name)


def exit_of(exits: Exits, seat: Seat, count: Literal["turn", "round"], number: int) -> Text | None:
    """How and when. None in a battle that was begun by a release that did not note it."""
    return phrase("exit-when", how=exits[seat], count=count, number=number) if seat in exits else None
