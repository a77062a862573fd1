"""The Arena's kits, weapons, maps and numbers, read from the files in this folder and checked."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from engine.board.field import BARRIER, FLOOR, WALL
from engine.board.map_format import START, MapFormat, MarkLimit
from engine.rules.content import Flaw, Gear, Named, Strict
from engine.rules.toolkit.maps import FEWEST_SEATS, MapWithStarts
from engine.rules.toolkit.time_outs import TimeOutLimit

MOST_AP = 40
MAP_FORMAT = MapFormat(
    terrain=WALL + BARRIER + FLOOR,
    on_floor=START,
    shortest_side=8,
    limits=[MarkLimit(START, "arena-flaw-starts", fewest=FEWEST_SEATS, most=64)],
)

Icon = Literal["rifle", "smg", "machine_gun", "sniper_rifle", "shotgun", "pistol"]
Portrait = Literal["rifleman", "scout", "gunner", "sniper", "breacher", "stalker"]
Attack = Literal["aimed_shot", "snap_shot", "knife"]

_Points = Annotated[int, Field(ge=1, le=MOST_AP)]
_Damage = Annotated[int, Field(ge=1, le=999)]
_Round = Annotated[int, Field(ge=1, le=100)]


class Costs(Strict, frozen=True):
    draw: _Points
    pick_up: _Points
    switch: _Points
    reload: _Points
    turn: _Points
    aimed_shot: _Points
    snap_shot: _Points
    knife: _Points


class Numbers(Strict, frozen=True):
    action_points: _Points
    wounded_hp: int = Field(ge=0, le=200)
    wounded_ap: _Points
    headshot_damage: _Damage
    ring_round: _Round
    ring_damage: int = Field(ge=5, le=999)
    last_round: _Round
    time_outs: TimeOutLimit
    costs: Costs
    to_hit: dict[Attack, Annotated[int, Field(ge=2, le=12)]] = Field(min_length=len(get_args(Attack)))


class Weapon(Gear, frozen=True):
    icon: Icon = "rifle"
    damage: _Damage
    magazine: int = Field(default=6, ge=1, le=50)
    head: bool = True
    """Whether it can hit the head."""


class Kit(Named, frozen=True):
    icon: Portrait = "rifleman"
    armour: int = Field(default=0, ge=0, le=500)
    ap: int = 0
    main: str
    second: str = "pistol"
    knife: _Damage = 25


class Map(MapWithStarts, frozen=True):
    ruleset = "arena"
    format = MAP_FORMAT


class Content(Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: dict[str, Kit] = Field(min_length=1)
    maps: dict[str, Map] = Field(min_length=1)

    @model_validator(mode="after")
    def _kits_are_usable(self) -> Self:
        for name, kit in self.kits.items():
            for weapon in (kit.main, kit.second):
                if weapon not in self.weapons:
                    known = ", ".join(self.weapons)
                    raise Flaw("arena-flaw-no-weapon", kit=name, weapon=weapon, known=known)
            if kit.main == kit.second:
                raise Flaw("arena-flaw-same-weapons", kit=name, weapon=kit.main)
            if not 1 <= (ap := self.numbers.action_points + kit.ap) <= MOST_AP:
                raise Flaw("arena-flaw-ap", kit=name, ap=ap, most=MOST_AP)
        return self
