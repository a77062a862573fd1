"""Energy's kits, weapons, maps and numbers, read from the files in this folder and checked."""

from typing import Annotated, Literal, Self

import pydantic
from pydantic import model_validator

from engine.board.field import BARRIER, FLOOR, WALL
from engine.board.map_format import START, MapFormat, MarkLimit
from engine.rules.content import MOST_HEALTH, Creature, Flaw, Gear, Named, Strict, check_monsters_apart
from engine.rules.toolkit.maps import FEWEST_SEATS, MapWithStarts
from engine.rulesets.energy.content.numbers import MOST_LEVEL, Numbers, Spell

MOST_MEDICINES = 9
HERB = "H"
MAP_FORMAT = MapFormat(
    terrain=WALL + BARRIER + FLOOR,
    on_floor=START + HERB,
    shortest_side=5,
    limits=[
        MarkLimit(HERB, "energy-flaw-herbs", most=64),
        MarkLimit(START, "energy-flaw-starts", fewest=FEWEST_SEATS),
    ],
)

Armour = Literal["none", "light", "heavy"]


class Weapon(Gear, frozen=True):
    """All weapons wound alike, so one is only a name and a picture."""

    icon: Literal["sword", "rapier", "spear", "dagger", "axe", "staff"] = "sword"


Portrait = Literal["knight", "duellist", "mage", "healer", "brute", "barbarian", "monk", Creature]


class Kit(Named, frozen=True):
    icon: Portrait = "duellist"
    level: Annotated[int, pydantic.Field(ge=1, le=MOST_LEVEL)] = 1
    weapon: str | None = None
    armour: Armour = "none"
    magic: list[Spell] = []
    medicines: Annotated[int, pydantic.Field(ge=0, le=MOST_MEDICINES)] = 0

    @model_validator(mode="after")
    def _can_last_but_not_for_ever(self) -> Self:
        if self.armour == "heavy" and "energy_magic" not in self.magic:
            raise Flaw("energy-flaw-heavy")
        if "energy_magic" in self.magic and "healing_magic" in self.magic:
            raise Flaw("energy-flaw-both-recoveries")
        return self


class Monster(Kit, frozen=True):
    """Only a GM may bring one in."""

    icon: Portrait = "beast"
    health: Annotated[int, pydantic.Field(ge=1, le=MOST_HEALTH)]


class Map(MapWithStarts, frozen=True):
    ruleset = "energy"
    format = MAP_FORMAT


class Content(Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: Annotated[dict[str, Kit], pydantic.Field(min_length=1)]
    maps: Annotated[dict[str, Map], pydantic.Field(min_length=1)]
    monsters: dict[str, Monster] = {}

    @property
    def cast(self) -> dict[str, Kit]:
        return {**self.kits, **self.monsters}

    @model_validator(mode="after")
    def _kits_are_armed_from_the_list(self) -> Self:
        check_monsters_apart(self.kits, self.monsters)
        for name, kit in self.cast.items():
            if kit.weapon is not None and kit.weapon not in self.weapons:
                raise Flaw("energy-flaw-weapon", kit=name, weapon=kit.weapon)
        return self
