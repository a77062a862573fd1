"""Energy's kits, weapons, maps and numbers, read from the files in this folder and checked."""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal, Self

import pydantic
from pydantic import model_validator

from engine.rules.content import Flaw, Named, Strict
from engine.rulesets.energy.content.ground import Map
from engine.rulesets.energy.content.numbers import MOST_LEVEL, Numbers, Spell

MOST_MEDICINES = 9

Armour = Literal["none", "light", "heavy"]


class Weapon(Named, frozen=True):
    """All weapons wound alike, so one is only a name and a picture."""

    icon: Literal["sword", "rapier", "spear", "dagger", "axe", "staff"] = "sword"


class Kit(Named, frozen=True):
    icon: Literal["knight", "duellist", "mage", "healer", "brute", "barbarian", "monk"] = "duellist"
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


class Content(Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: Annotated[dict[str, Kit], pydantic.Field(min_length=1)]
    maps: Annotated[dict[str, Map], pydantic.Field(min_length=1)]

    @model_validator(mode="after")
    def _kits_are_armed_from_the_list(self) -> Self:
        for name, kit in self.kits.items():
            if kit.weapon is not None and kit.weapon not in self.weapons:
                raise Flaw("energy-flaw-weapon", kit=name, weapon=kit.weapon)
        return self


def shipped_content() -> Content:
    folder = files(__name__)
    content = tomllib.loads((folder / "energy.toml").read_text("utf-8"))
    for name, entry in content["maps"].items():
        entry["rows"] = (folder / "maps" / f"{name}.txt").read_text("utf-8").split()
    return Content.model_validate(content)
