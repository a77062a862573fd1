"""A character, as everybody knows them."""

from typing import Literal

from msgspec import Struct

from engine.protocol.events import Seat
from engine.protocol.text import Text
from engine.rules.lottery import Throws
from engine.rules.toolkit.fighters import Seated
from engine.rulesets.stack.content import UNARMED, Kit, Weapon

FISTS = Weapon(icon="fist", multiplier=1)

Fate = Literal["fell", "fled", "left"]
Defence = Literal["dodge", "block"]


class Fighter(Struct, Seated, kw_only=True):
    seat: Seat
    side: int
    alias: Text | None = None
    kit_id: str
    kit: Kit
    weapon: Weapon
    place: int
    hp: int
    """Before this round's wounds, which would give this round's rolls away."""
    max_hp: int
    throws: Throws = []
    """The roll for initiative, and those that broke a tie."""
    fate: Fate | None = None
    out_in: int | None = None
    disarmed: bool = False
    held_by: Seat | None = None
    down: bool = False
    """Knocked down last round, and so at a penalty in this one."""
    falling: bool = False
    """Knocked down in this round."""
    carried: dict[Seat, int] = {}
    """Last round's margins, by whom they were won from."""
    modifier: int = 0
    """The GM's, for the situation."""
    has_distracted: bool = False

    @property
    def out(self) -> bool:
        return self.fate is not None

    @property
    def initiative_bonus(self) -> int:
        return self.kit.reaction + self.kit.wits

    @property
    def initiative(self) -> int:
        return sum(self.throws[0]) + self.initiative_bonus

    @property
    def rooted(self) -> bool:
        return self.down or self.falling or self.held_by is not None

    @property
    def armed(self) -> bool:
        return not self.disarmed and self.held_by is None and self.kit.weapon != UNARMED

    @property
    def wielded(self) -> Weapon:
        return self.weapon if self.armed else FISTS

    @property
    def wielded_id(self) -> str:
        return self.kit.weapon if self.armed else UNARMED

    @property
    def better_defence(self) -> Defence:
        return "dodge" if self.kit.dodge >= self.kit.block else "block"

    def skill(self, name: str) -> int:
        return int(getattr(self.kit, name))
