"""The Arena's kits, weapons, items, maps and numbers, read from the files in this folder and checked."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from engine.board.field import BARRIER, FLOOR, WALL, Area
from engine.board.map_format import START, MapFormat, MarkLimit
from engine.board.paths import shortest_way
from engine.protocol.text import CellName
from engine.rules.content import MOST_HEALTH, Creature, Flaw, Gear, Named, Strict, check_monsters_apart
from engine.rules.toolkit.maps import FEWEST_SEATS, MapWithStarts
from engine.rules.toolkit.time_outs import TimeOutLimit
from engine.rulesets.arena.content.items import MOST_AP, MOST_CARRIED, GearNumbers, Item, optional

DOOR, CRATE, HAZARD, HIDDEN_HAZARD, OBJECTIVE = "D", "$", "!", "?", "O"
FEATURES = DOOR + CRATE + HAZARD + HIDDEN_HAZARD + OBJECTIVE
MAP_FORMAT = MapFormat(
    terrain=WALL + BARRIER + FLOOR,
    on_floor=START + FEATURES,
    shortest_side=8,
    limits=[
        MarkLimit(START, "arena-flaw-starts", fewest=FEWEST_SEATS, most=64),
        MarkLimit(OBJECTIVE, "arena-flaw-objectives", most=1),
        MarkLimit(DOOR + CRATE + HAZARD + HIDDEN_HAZARD, "arena-flaw-features", most=200),
    ],
)

Icon = Literal["rifle", "smg", "machine_gun", "sniper_rifle", "shotgun", "pistol"]
Portrait = Literal[
    "rifleman", "scout", "gunner", "sniper", "breacher", "stalker",
    "grenadier", "medic", "sapper", "hunter", "stormer", "ghost",
]  # fmt: skip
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
    gear: GearNumbers | None = optional()
    """A battle without gear keeps none."""


class Weapon(Gear, frozen=True):
    icon: Icon = "rifle"
    damage: _Damage
    magazine: int = Field(default=6, ge=1, le=50)
    head: bool = True
    """Whether it can hit the head."""
    burst: int | None = optional(ge=2, le=10)
    range: int | None = optional(ge=1, le=40)
    quiet: bool | None = optional()


class Kit(Named, frozen=True):
    icon: Portrait = "rifleman"
    armour: int = Field(default=0, ge=0, le=500)
    ap: int = 0
    main: str
    second: str = "pistol"
    knife: _Damage = 25
    items: dict[str, Annotated[int, Field(ge=1, le=MOST_CARRIED)]] = Field(
        default={}, max_length=8, exclude_if=lambda items: not items
    )


class Monster(Named, frozen=True):
    """Only a GM may bring one in. It carries nothing, and wounds do not slow it."""

    icon: Literal[Creature, Portrait] = "beast"
    health: int = Field(ge=1, le=MOST_HEALTH)
    ap: int = 0
    knife: _Damage = 25
    """The damage of its teeth or claws."""
    weapon: str | None = None
    """A natural one that strikes from afar."""
    loot: dict[str, Annotated[int, Field(ge=1, le=MOST_CARRIED)]] = Field(default={}, max_length=8)


class Map(MapWithStarts, frozen=True):
    ruleset = "arena"
    format = MAP_FORMAT

    @property
    def has_features(self) -> bool:
        return any(mark in row for row in self.rows for mark in FEATURES)

    def area_of(self, mark: str) -> Area:
        return self.field.area(self.marked(mark))

    @model_validator(mode="after")
    def _objective_can_be_reached(self) -> Self:
        for cell in self.marked(OBJECTIVE):
            if shortest_way(self.field, self.starts[0], cell) is None:
                raise Flaw("arena-flaw-objective-walled-in", cell=CellName(cell))
        return self


class Content(Strict, frozen=True):
    numbers: Numbers
    weapons: dict[str, Weapon]
    kits: dict[str, Kit] = Field(min_length=1)
    maps: dict[str, Map] = Field(min_length=1)
    items: dict[str, Item] = {}
    loot: tuple[str, ...] = ()
    """What crates are filled from. An item that is listed twice is twice as likely."""
    noise: bool = False
    monsters: dict[str, Monster] = {}

    def armour_of(self, kit: Kit) -> int:
        """With that of its worn items."""
        return kit.armour + sum(self.items[item].does.armour * count for item, count in kit.items.items())

    def has_gear_on(self, map_id: str) -> bool:
        """Whether a battle there is anything more than the plain gunfight."""
        return (
            self.noise
            or (map_id in self.maps and self.maps[map_id].has_features)
            or any(kit.items for kit in self.kits.values())
            or any(weapon.burst or weapon.range for weapon in self.weapons.values())
            or any(item.name for item in self.items.values())
            or any(monster.loot.keys() - self.weapons.keys() for monster in self.monsters.values())
        )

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

    @model_validator(mode="after")
    def _monsters_are_usable(self) -> Self:
        check_monsters_apart(self.kits, self.monsters)
        for name, monster in self.monsters.items():
            if monster.weapon is not None and monster.weapon not in self.weapons:
                flaw = Flaw(
                    "arena-flaw-no-weapon", kit=name, weapon=monster.weapon, known=", ".join(self.weapons)
                )
                raise flaw.at("monsters", name, "weapon")
            if not 1 <= (ap := self.numbers.action_points + monster.ap) <= MOST_AP:
                raise Flaw("arena-flaw-ap", kit=name, ap=ap, most=MOST_AP).at("monsters", name, "ap")
            known = [*self.items, *self.weapons]
            if item := next((item for item in monster.loot if item not in known), None):
                flaw = Flaw("arena-flaw-no-item", kit=name, item=item, known=", ".join(known))
                raise flaw.at("monsters", name, "loot", item)
        return self

    @model_validator(mode="after")
    def _items_exist(self) -> Self:
        known = ", ".join(self.items)
        for name, kit in self.kits.items():
            if item := next((item for item in kit.items if item not in self.items), None):
                raise Flaw("arena-flaw-no-item", kit=name, item=item, known=known).at(
                    "kits", name, "items", item
                )
        for place, item in enumerate(self.loot):
            if item not in self.items:
                raise Flaw("arena-flaw-no-loot", item=item, known=known).at("loot", place)
        return self
