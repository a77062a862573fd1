"""One fighter, and the handling of their guns, items and statuses."""

from collections.abc import Iterable

from msgspec import Struct

from engine.board.field import Area, Field
from engine.board.grid import Cell, Direction, direction_to, distance
from engine.board.sight import cone, through_smoke
from engine.protocol.events import Seat
from engine.protocol.text import Text
from engine.rules.encounter import Enemy
from engine.rules.toolkit.fighters import Seated
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.content import Attack, Content, Icon
from engine.rulesets.arena.content.items import MOST_AP, Effects, Status


class Look(Struct, frozen=True):
    """All that can be told of a gun by looking at it."""

    id: str
    icon: Icon
    name: str | None = None


class Gun(Struct, omit_defaults=True):
    id: str
    icon: Icon
    damage: int
    magazine: int
    head: bool
    rounds: int
    name: str | None = None
    """For a group's own weapon."""
    burst: int | None = None
    range: int | None = None
    quiet: bool | None = None

    def reaches(self, origin: Cell, cell: Cell) -> bool:
        return self.range is None or distance(origin, cell) <= self.range

    @property
    def look(self) -> Look:
        return Look(id=self.id, icon=self.icon, name=self.name)


def gun_of(content: Content, weapon: str) -> Gun:
    entry = content.weapons[weapon]
    return Gun(id=weapon, rounds=entry.magazine, **entry.model_dump(exclude={"blurb", "aliases"}))


class Fighter(Struct, Seated, omit_defaults=True):
    seat: Seat
    side: int
    kit: str
    cell: Cell
    facing: Direction
    hp: int
    max_hp: int
    max_ap: int
    knife: int
    guns: list[Gun]
    """The main one comes first."""
    hand: int | None = None
    """Which of the guns is in hand; None until one is drawn."""
    frozen: bool = False
    time_outs: int = 0
    """Of their latest turns, in a row."""
    out_on: int | None = None
    """The turn on which they fell or left."""
    damage_dealt: int = 0
    kills: int = 0
    kit_name: str | None = None
    """For a group's own kit."""
    alias: Text | None = None
    portrait: str | None = None
    """A character's own, in place of the kit's."""
    rested_hp: int | None = None
    """A character's full health, which their level and gear make other than the kit's."""
    items: dict[str, int] = {}
    """How many of each they carry."""
    statuses: dict[Status, int] = {}
    """For how many more of their own turns each lasts."""
    bearer: bool = False
    """Of the artefact. One who falls is still taken for it until the journal tells otherwise."""
    is_monster: bool = False
    """Its guns are part of it. One that it does not have holds no rounds."""
    role: Enemy | None = None
    """What the GM made of it, in a scene."""
    hidden: bool = False
    """The party has yet to learn of it."""
    number: int | None = None
    """Its place among those of whom the party has learned."""
    loot: dict[str, int] = {}
    loot_guns: list[Gun] = []

    @property
    def id(self) -> str:
        return f"h{self.seat + 1}" if self.hidden else f"u{self.number or self.seat + 1}"

    def is_wounded(self, terms: Conditions) -> bool:
        return self.hp <= terms.numbers.wounded_hp and not self.is_monster

    @property
    def out(self) -> bool:
        return self.out_on is not None

    @property
    def gun(self) -> Gun | None:
        return None if self.hand is None else self.guns[self.hand]

    @property
    def held(self) -> Gun:
        """The gun in hand, for an action that is offered only when there is one."""
        return self.guns[self.hand or 0]

    @property
    def spare(self) -> Gun:
        return self.guns[0 if self.hand else 1]

    @property
    def is_blinded(self) -> bool:
        return "blinded" in self.statuses

    def allowance(self, terms: Conditions) -> int:
        """The action points that a turn starts with."""
        ap = self._geared_ap(terms) if terms.supplies else self.max_ap
        return min(ap, terms.numbers.wounded_ap) if self.is_wounded(terms) else ap

    def most_ap(self, terms: Conditions) -> int:
        """What a turn may come to with all that is worn and used, unless they are badly hurt."""
        return terms.gear.numbers.bearer_ap if self.bearer else MOST_AP

    def _geared_ap(self, terms: Conditions) -> int:
        ap = self.max_ap
        for item, worn in terms.gear.worn_ap.items():
            ap += worn * self.items.get(item, 0)
        return max(1, min(ap // 2 if "stunned" in self.statuses else ap, self.most_ap(terms)))

    def cone(self, field: Field, smoke: Area = 0) -> Area:
        if smoke or self.statuses:
            return through_smoke(field, smoke, self.cell, self.facing, self.is_blinded).clear
        return cone(field, self.cell, self.facing)

    def carry(self, item: str, change: int) -> None:
        self.items[item] = self.items.get(item, 0) + change
        if self.items[item] <= 0:
            del self.items[item]

    def use_up(self, item: str, towards: Cell) -> None:
        self.carry(item, -1)
        if towards != self.cell:
            self.facing = direction_to(self.cell, towards)

    def needs(self, remedy: Effects) -> bool:
        is_hurt = remedy.heal is not None and self.hp < self.max_hp
        return is_hurt or any(status in self.statuses for status in remedy.cures)

    def treat(self, healing: int, cures: Iterable[Status]) -> None:
        self.hp = min(self.hp + healing, self.max_hp)
        for status in cures:
            self.statuses.pop(status, None)

    def afflict(self, statuses: Iterable[tuple[Status, int]]) -> None:
        """A status is prolonged, never doubled. Being blinded breaks an ambush."""
        for status, turns in statuses:
            self.statuses[status] = max(turns, self.statuses.get(status, 0))
            self.frozen = self.frozen and status != "blinded"

    def attack_towards(self, cell: Cell, kind: Attack) -> None:
        """Faces the cell, and spends a round if it is a shot."""
        self.facing = direction_to(self.cell, cell)
        if kind != "knife":
            self.held.rounds -= 1

    def swap_for(self, found: Gun) -> Gun:
        """Takes a gun in place of the one in hand, or else of the main one, and gives that one up."""
        self.hand = self.hand or 0
        given_up = self.guns[self.hand]
        self.guns[self.hand] = found
        return given_up
