"""What the players have: companies, frames and bases."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.text import PlayerName, Text, phrase
from engine.rules.content import Named
from engine.rulesets.frames.systems import WHITE_DICE, Loadout


class Make(NamedTuple):
    """What a frame is called after: a design, and its name if that is not the locales' to give."""

    design: str
    name: str | None = None

    @property
    def text(self) -> Text:
        return Named(name=self.name).called(f"frames-model-{self.design}")


@lru_cache(maxsize=1024)
def frame_name(make: Make, tag: str) -> Text:
    return phrase("frames-unit", model=make.text, tag=tag)


class Frame(Struct):
    tag: str
    """Its company's digit and its own. It is the unit's id too."""
    seat: Seat
    make: Make
    built: Loadout
    systems: Loadout
    whites: int = WHITE_DICE
    post: Cell | None = None
    """None until it is deployed. A wreck keeps its last one."""
    acted: bool = False
    defence: int = 0
    spot: int = 0

    @property
    def name(self) -> Text:
        return frame_name(self.make, self.tag)

    @property
    def cell(self) -> Cell:
        assert self.post is not None
        return self.post

    @property
    def toughness(self) -> int:
        """The hits that would destroy it."""
        return len(self.systems) + self.whites


class Company(Struct):
    seat: Seat
    side: int
    kit: Text
    points: int
    """For each of its frames and bases."""
    rockets: int
    of_gm: bool = False
    left: bool = False

    @property
    def name(self) -> Text:
        return phrase("frames-gm-company") if self.of_gm else PlayerName(seat=self.seat)


class Base(Struct):
    cell: Cell
    owner: Seat | None
