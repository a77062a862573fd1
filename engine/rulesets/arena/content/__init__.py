"""The Arena's kits, weapons, maps and numbers, read from the files in this folder and checked."""

import tomllib
from importlib.resources import files
from typing import Literal, Self

from pydantic import BaseModel, NonNegativeInt, PositiveInt, model_validator

from engine.core.field import BARRIER, FLOOR, WALL, Field, field_of
from engine.core.grid import Cell
from engine.core.paths import within_reach

START = "S"
MOST_SEATS = 8
SMALLEST_MAP = (8, 8)
LARGEST_MAP = (33, 40)

Icon = Literal["rifle", "smg", "machine_gun", "sniper_rifle", "shotgun", "pistol"]


class _Strict(BaseModel, frozen=True, extra="forbid"):
    pass


class Costs(_Strict, frozen=True):
    draw: PositiveInt
    pick_up: PositiveInt
    switch: PositiveInt
    reload: PositiveInt
    turn: PositiveInt
    aimed_shot: PositiveInt
    snap_shot: PositiveInt
    knife: PositiveInt


Attack = Literal["aimed_shot", "snap_shot", "knife"]


class Numbers(_Strict, frozen=True):
    action_points: PositiveInt
    wounded_hp: NonNegativeInt
    wounded_ap: PositiveInt
    headshot_damage: PositiveInt
    ring_round: PositiveInt
    ring_damage: PositiveInt
    last_round: PositiveInt
    time_outs: PositiveInt
    costs: Costs
    to_hit: dict[Attack, PositiveInt]


class Weapon(_Strict, frozen=True):
    icon: Icon
    damage: PositiveInt
    magazine: PositiveInt
    head: bool
    """Whether it can hit the head."""


class Kit(_Strict, frozen=True):
    armour: NonNegativeInt
    ap: int
    main: str
    second: str
    knife: PositiveInt


class Map(_Strict, frozen=True):
    seats: int
    rows: list[str]

    @property
    def field(self) -> Field:
        return field_of(" ".join(self.rows).replace(START, FLOOR))

    @property
    def starts(self) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark == START]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if len({len(row) for row in self.rows}) != 1:
            raise ValueError("the rows differ in length")
        if unknown := set("".join(self.rows)) - {WALL, BARRIER, FLOOR, START}:
            raise ValueError(f"unknown marks: {' '.join(sorted(unknown))}")
        field, starts = self.field, self.starts
        size = field.width, field.height
        if not all(low <= it <= high for low, it, high in zip(SMALLEST_MAP, size, LARGEST_MAP, strict=True)):
            raise ValueError(f"the size must be from {SMALLEST_MAP} to {LARGEST_MAP}")
        if not 2 <= self.seats <= MOST_SEATS <= len(starts):
            raise ValueError(f"a map seats 2 to {MOST_SEATS}, and has at least {MOST_SEATS} starts")
        if within_reach(field, starts[0], field.floor.bit_count()) | field.bit(starts[0]) != field.floor:
            raise ValueError("some of the floor is walled in")
        return self


class Content(_Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: dict[str, Kit]
    maps: dict[str, Map]

    @model_validator(mode="after")
    def _kits_are_usable(self) -> Self:
        for name, kit in self.kits.items():
            if len({kit.main, kit.second} & self.weapons.keys()) != 2:
                raise ValueError(f"the kit {name} needs two different weapons from the list")
            if self.numbers.action_points + kit.ap < 1:
                raise ValueError(f"the kit {name} has no action points")
        return self


def shipped_content() -> Content:
    folder = files(__name__)
    content = tomllib.loads((folder / "arena.toml").read_text("utf-8"))
    for name, entry in content["maps"].items():
        entry["rows"] = (folder / "maps" / f"{name}.txt").read_text("utf-8").split()
    return Content.model_validate(content)
