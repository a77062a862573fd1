"""The kits, weapons, scenes and numbers of Initiative Stack, read from this folder and checked."""

from math import isclose
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from engine.rules.content import Creature, Flaw, Gear, Named, Strict
from engine.rules.toolkit.maps import MOST_SEATS
from engine.rules.toolkit.time_outs import TimeOutLimit

MOST_PLACES = 4
MOST_SKILL = 5
MOST_ARMOUR = 20
MOST_HEALTH = 999
MOST_MODIFIER = 10
UNARMED = "unarmed"
"""What the weapon table calls bare hands."""

Skill = Annotated[int, Field(ge=0, le=MOST_SKILL)]
Health = Annotated[int, Field(ge=1, le=MOST_HEALTH)]
Price = Annotated[int, Field(ge=1, le=30)]
Terrain = Literal["open", "corridor", "thicket"]
Effect = Literal["knockdown", "grapple", "disarm", "withdraw"]


class Prices(Strict, frozen=True):
    knockdown: Price
    grapple: Price
    disarm: Price
    withdraw: Price


class Numbers(Strict, frozen=True):
    health: Health
    stance: Annotated[int, Field(ge=0, le=10)]
    distract: Annotated[int, Field(ge=3, le=23)]
    knockdown_penalty: Annotated[int, Field(ge=0, le=MOST_MODIFIER)]
    last_round: Annotated[int, Field(ge=1, le=100)]
    time_outs: TimeOutLimit
    prices: Prices


class Edge(Strict, frozen=True):
    """A row of the weapon table. What it leaves out does not matter to it."""

    against: str | None = None
    shield: bool | None = None
    """Whether the opponent has one."""
    terrain: Terrain | None = None
    modifier: Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]

    def fits(self, against: str, shield: bool, terrain: Terrain) -> bool:
        return (
            self.against in (None, against)
            and self.shield in (None, shield)
            and self.terrain in (None, terrain)
        )


class Weapon(Gear, frozen=True):
    icon: Literal["sword", "spear", "dagger", "axe", "staff", "fist"] = "sword"
    multiplier: Annotated[float, Field(ge=0.1, le=10)]
    table: Annotated[list[Edge], Field(max_length=40)] = []
    """The last row that fits a clash is the one that counts."""
    natural: bool = Field(default=False, exclude_if=lambda natural: not natural)
    """Teeth or claws, of which nobody can be disarmed."""

    @property
    def tenths(self) -> int:
        return round(self.multiplier * 10)

    @model_validator(mode="after")
    def _multiplies_in_tenths(self) -> Self:
        if not isclose(self.tenths, self.multiplier * 10):
            raise Flaw("stack-flaw-multiplier")
        return self


Portrait = Literal["knight", "spearman", "duellist", "brute", "rogue", "monk", "commoner", Creature]


class Kit(Named, frozen=True):
    icon: Portrait = "knight"
    reaction: Skill
    wits: Skill
    attack: Skill
    dodge: Skill
    block: Skill
    """The skill called Armour, as against the armour that is worn."""
    weapon: str
    shield: bool = False
    armour: Annotated[int, Field(ge=0, le=MOST_ARMOUR)] = 0
    health: Health | None = None
    """For one who has not a player's health."""


class Ground(Named, frozen=True):
    """One place of a scene."""

    terrain: Terrain


class Stage(Named, frozen=True):
    """A scene. Its places are numbered from 1."""

    seats: ClassVar[int] = MOST_SEATS
    places: Annotated[list[Ground], Field(min_length=1, max_length=MOST_PLACES)]
    exit: int
    starts: Annotated[list[int], Field(min_length=1, max_length=MOST_SEATS)] = [1]
    """The sides take these in turn."""

    @model_validator(mode="after")
    def _names_its_own_places(self) -> Self:
        if not all(1 <= number <= len(self.places) for number in (self.exit, *self.starts)):
            raise Flaw("stack-flaw-no-such-place", places=len(self.places))
        return self


class Content(Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: Annotated[dict[str, Kit], Field(min_length=1)]
    extras: dict[str, Kit] = {}
    """Kits that only a GM may bring in."""
    scenes: Annotated[dict[str, Stage], Field(min_length=1)]

    @property
    def cast(self) -> dict[str, Kit]:
        return self.kits | {name: kit for name, kit in self.extras.items() if name not in self.kits}

    @model_validator(mode="after")
    def _weapons_exist(self) -> Self:
        if UNARMED in self.weapons:
            raise Flaw("stack-flaw-unarmed", weapon=UNARMED)
        wanted = [(name, kit.weapon) for name, kit in self.cast.items()]
        wanted += [
            (name, row.against) for name, arm in self.weapons.items() for row in arm.table if row.against
        ]
        for entry, weapon in wanted:
            if weapon != UNARMED and weapon not in self.weapons:
                raise Flaw("stack-flaw-no-such-weapon", entry=entry, weapon=weapon)
        return self
