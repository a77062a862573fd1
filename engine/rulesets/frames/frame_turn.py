"""What a frame's turn consists of while it lasts: a target, the dice, and the hits that they do."""

from typing import Literal, NamedTuple

from msgspec import Struct

from engine.board.grid import Cell
from engine.protocol.events import Die
from engine.rulesets.frames.systems import MOST_ROCKETS, RANGES, Colour, Loadout, Range, Slot, serves

WAYS: dict[str, tuple[Range, int]] = {reach: (reach, 0) for reach in RANGES}
"""The range and the rockets that each choice of `range` stands for."""
WAYS |= {f"rockets{number}": ("direct", number) for number in range(1, MOST_ROCKETS + 1)}
AT_WILL = "free"
"""An order's `range` that leaves the target to the frame, when its turn comes."""


class Aim(NamedTuple):
    target: str | Cell
    """A frame's tag, or a barricade's cell."""
    reach: Range
    rockets: int = 0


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

    def value(self, slot: Slot) -> int:
        return self.dice[self.slots[slot]].value if slot in self.slots else 0

    def candidates(self, slot: Slot) -> list[int]:
        """The places of the dice that could serve the slot, the best first and white after its equals."""
        reach = self.aim.reach if self.aim else None
        spent = self.slots.get("defence") if self.guarded else None
        fit = [
            n
            for n, die in enumerate(self.dice)
            if n != spent and serves(die.colour, slot, self.systems, reach)
        ]
        return sorted(fit, key=lambda n: (-self.dice[n].value, self.dice[n].colour == "white"))

    def choices_for(self, slot: Slot) -> list[int]:
        """The places of the dice that its owner may still give the slot."""
        is_settled = self.step == "move" or (slot == "defence" and self.guarded)
        return [] if is_settled else sorted(self.candidates(slot))


class Wound(Struct):
    """Hits that a frame's owner has yet to answer for."""

    tag: str
    hits: int
    run: int
    stepped: bool = False
