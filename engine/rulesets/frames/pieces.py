"""What the players have: companies, frames and bases, and what a frame's turn consists of while it lasts."""

from typing import Literal, NamedTuple

from msgspec import UNSET, Struct, UnsetType

from engine.board.grid import Cell
from engine.protocol.events import Die, Seat
from engine.protocol.text import PlayerName, Text, phrase, verbatim
from engine.rulesets.frames.systems import WHITE_DICE, Colour, Loadout, Range, Slot, serves


class Make(NamedTuple):
    """What a frame is called after: a design, and its name if that is not the locales' to give."""

    design: str
    name: str | None = None

    @property
    def text(self) -> Text:
        return verbatim(self.name) if self.name else phrase(f"frames-model-{self.design}")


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
    plating: int | UnsetType = UNSET
    """The hits that a scene's enemy takes before it loses any system."""
    full_plating: int | UnsetType = UNSET
    lent: bool | UnsetType = UNSET
    """The GM has added it to a player's company in a scene, so it is on no sheet."""

    @property
    def name(self) -> Text:
        return phrase("frames-unit", model=self.make.text, tag=self.tag)

    @property
    def cell(self) -> Cell:
        assert self.post is not None
        return self.post

    @property
    def toughness(self) -> int:
        """The hits that would destroy it."""
        return len(self.systems) + self.whites + (self.plating or 0)

    @property
    def full_toughness(self) -> int:
        return len(self.built) + WHITE_DICE + (self.full_plating or 0)


class Company(Struct):
    seat: Seat
    side: int
    kit: Text
    points: int
    """For each of its frames and bases."""
    rockets: int
    of_gm: bool = False
    left: bool = False
    withdrawn: list[Frame] | UnsetType = UNSET
    """Its frames as they were when it left a scene."""

    @property
    def name(self) -> Text:
        return phrase("frames-gm-company") if self.of_gm else PlayerName(seat=self.seat)


class Base(Struct):
    cell: Cell
    owner: Seat | None


class Aim(NamedTuple):
    target: str | Cell
    """A frame's tag, or a barricade's cell."""
    reach: Range
    rockets: int = 0

    @property
    def way(self) -> str:
        return f"rockets{self.rockets}" if self.rockets else self.reach


class Rolled(NamedTuple):
    colour: Colour
    sides: int
    value: int

    @property
    def shown(self) -> Die:
        return Die(value=self.value, sides=self.sides, mark=self.colour)


class Turn(Struct):
    """One frame's. Only a frame that is attacked begins at "aim", and stops at "guard" to set its defence."""

    tag: str
    run: int
    step: Literal["aim", "guard", "dice", "attack", "move", "end"] = "aim"
    aim: Aim | None = None
    systems: Loadout = ""
    """Those that it had when it rolled."""
    dice: list[Rolled] = []
    slots: dict[Slot, int] = {}
    """The place among the dice of the one that serves each."""
    guarded: bool = False
    """Its defence is set for good."""
    moved: bool = False
    route: list[Cell] | None = None
    """The waypoints of a move that follows the attack, if that is decided already."""
    goal: Cell | None = None
    """Where its owner sent it before the dice were rolled."""
    watch: str | None = None
    """The frame that its owner would rather spot."""
    referred: bool = False
    """Too much is at stake for a standing answer, so its owner finishes it."""

    def value(self, slot: Slot) -> int:
        return self.dice[self.slots[slot]].value if slot in self.slots else 0

    def candidates(self, slot: Slot) -> list[int]:
        """The places of the dice that could serve the slot, the best first and white after its equals."""
        reach = self.aim.reach if self.aim else None
        spent = self.slots.get("defence") if self.guarded else None
        fit = [n for n, die in enumerate(self.dice) if serves(die.colour, slot, self.systems, reach)]
        fit.sort(key=lambda n: (-self.dice[n].value, self.dice[n].colour == "white"))
        return [n for n in fit if n != spent]

    def assign(self, slot: Slot, place: int | None) -> None:
        """A slot that loses its die to another takes the best one that is left."""
        robbed = next((other for other, used in self.slots.items() if used == place and other != slot), None)
        self.slots = {other: used for other, used in self.slots.items() if other not in (slot, robbed)}
        if place is not None:
            self.slots[slot] = place
        if robbed and (spare := [die for die in self.candidates(robbed) if die not in self.slots.values()]):
            self.slots[robbed] = spare[0]

    def choices_for(self, slot: Slot) -> list[int]:
        """The places of the dice that its owner may still give the slot."""
        is_settled = self.step == "move" or (slot == "defence" and self.guarded)
        return [] if is_settled else sorted(self.candidates(slot))


class Order(Struct):
    """What a frame is to do in its next turn."""

    tag: str
    target: str | None = None
    way: str | None = None
    """One of WAYS, or AT_WILL."""
    goal: Cell | None = None
    best_die: Slot | None = None
    begun: bool = False
    """The frame has rolled for it."""
    dropped: Text | None = None
    """Why it cannot be carried out. It stays in sight until the frame acts."""


class Wound(Struct):
    """Hits that a frame's owner has yet to answer for."""

    tag: str
    hits: int
    run: int
    stepped: bool = False
