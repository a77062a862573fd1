"""One character on the field: what they are, and how they are faring."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.text import Text
from engine.rules.toolkit.fighters import Seated
from engine.rulesets.energy.content import Armour
from engine.rulesets.energy.content.numbers import Price, Remedy, Spell

Fate = Literal["dead", "left", "overran"]


class Arm(Struct, frozen=True):
    name: Text
    icon: str


class Character(Struct, frozen=True):
    """The battle's own copy of a kit."""

    name: Text
    icon: str
    weapon: Arm | None
    armour: Armour
    magic: tuple[Spell, ...]


class Fighter(Struct, Seated, kw_only=True):
    seat: Seat
    side: int
    kit: Character
    alias: Text | None = None
    level: int
    cell: Cell
    hp: int
    most_hp: int | UnsetType = UNSET
    """A monster's, who has not a player's health."""
    energy: int
    tp: int
    """Out of turn, what is left over for dodges."""
    medicines: int
    stunned: bool = False
    """Fainted from wounds."""
    drained: bool = False
    """Fainted for want of energy."""
    fate: Fate | None = None
    engaged: bool = False
    """They have attacked, or been attacked, since their last turn ended."""
    recovered: tuple[Remedy, ...] = ()
    """The ways that they have used this turn."""
    calm_turns: int = 0
    gravely_hurt: bool = False
    licensed: bool = False
    """The GM lets them attack however tired, until they next end a turn."""
    time_outs: int = 0
    damage_dealt: int = 0

    @property
    def conscious(self) -> bool:
        return not (self.stunned or self.drained or self.fate)

    @property
    def on_field(self) -> bool:
        return self.fate is None or self.fate == "overran"

    def pay(self, price: Price) -> None:
        self.tp -= price.tp
        self.energy -= price.energy
