"""The whole truth of a battle, which only the referee holds."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import attrgetter, or_

from msgspec import Struct
from msgspec.structs import replace

from engine.board.field import Area, Field, field_of, with_walls
from engine.board.grid import Cell, Direction
from engine.protocol.events import GM, Event, Seat
from engine.rules.lottery import Throws
from engine.rules.toolkit.enemies import Enemies
from engine.rules.toolkit.exits import Exits
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.content.items import Status
from engine.rulesets.arena.features import NO_FEATURES, Cloud, Features
from engine.rulesets.arena.fighter import Fighter, Gun, Look
from engine.rulesets.arena.observations import Observations

_SIDE = attrgetter("side")


PARTY, FOES = 0, 1
"""The sides of a scene."""


class Drop(Struct):
    cell: Cell
    gun: Gun


class SeenDrop(Struct, frozen=True):
    cell: Cell
    look: Look


class Trace(Struct, frozen=True):
    """Where and when an enemy was last in sight."""

    cell: Cell
    facing: Direction
    turn: int
    lost: bool = False
    """The GM has since moved or hidden them, so they no longer count as seen in that turn."""

    def holds_on(self, turn: int) -> bool:
        return self.turn == turn and not self.lost


class Ruling(Struct, frozen=True):
    """The GM's word on whether a player sees an enemy. Sight is shared, so it binds the player's side."""

    unit: Seat
    player: Seat
    side: int
    seen: bool


class Memory(Struct, omit_defaults=True):
    """What one side has seen. It may be out of date."""

    traces: dict[Seat, Trace] = {}
    drops: list[SeenDrop] = []
    features: Features = NO_FEATURES


class Turn(Struct, omit_defaults=True):
    number: int
    round: int
    seat: Seat
    """GM once all that is left of the GM's turn is to end it."""
    ap: int
    spent: int = 0
    unpublished: list[Event] = []
    """The journal's entry so far, for those who have yet to hear it."""
    witnesses: dict[Seat, list[int]] = {}
    """For each who fell in this turn, the sides that know of it before the journal does."""
    used_item: bool = False
    """Which begins the turn, even if it cost nothing."""
    capped: bool = False
    """No item adds to its AP: one has already, or the mover has been badly hurt in it."""
    afflicted: list[Status] = []
    """The mover's new statuses, whose turns are counted from the next."""
    sprung: list[Cell] = []
    """Where traps have gone off."""
    ends_round: bool = False
    """The GM has ended their whole turn, so the fighters who have yet to act in it pass."""

    @property
    def has_begun(self) -> bool:
        return self.spent > 0 or self.used_item

    def pay(self, cost: int) -> None:
        self.ap -= cost
        self.spent += cost


class State(Struct, omit_defaults=True):
    terms: Conditions
    fighters: list[Fighter]
    """By seat."""
    lots: list[Throws]
    order: list[Seat]
    turn: Turn
    memories: dict[int, Memory]
    """By side."""
    drops: list[Drop] = []
    rulings: list[Ruling] = []
    hunches: dict[int, Observations] = {}
    """By side."""
    over: bool = False
    exits: Exits = {}
    features: Features = NO_FEATURES
    common: Features = NO_FEATURES
    """The features as they are known to one who has seen nothing."""
    clouds: list[Cloud] = []
    scores: dict[int, int] = {}
    """By side."""
    victor: int | None = None
    """The side that has won by the objective."""
    enemies: Enemies | None = None

    @property
    def field(self) -> Field:
        """With the doors that are shut as walls."""
        field = field_of(self.terms.ground)
        return with_walls(field, self.features.shut) if self.features.shut else field

    @property
    def ap_to_gain(self) -> int:
        """The most that an item could add to this turn."""
        turn, mover = self.turn, self.mover
        if turn.capped or mover.is_wounded(self.terms):
            return 0
        return max(mover.most_ap(self.terms) - turn.ap - turn.spent, 0)

    def afflict(self, fighter: Fighter, statuses: Sequence[tuple[Status, int]]) -> None:
        """The mover bleeds in this very turn. Their other statuses are counted from the next."""
        for status, turns in statuses if fighter is self.mover else ():
            if status != "bleeding" and turns >= fighter.statuses.get(status, 0):
                self.turn.afflicted.append(status)
        fighter.afflict(statuses)

    def set_clouds(self, clouds: list[Cloud]) -> None:
        self.clouds = clouds
        self.features = replace(self.features, smoke=reduce(or_, (cloud.area for cloud in clouds), 0))

    def change_for_all(self, change: Callable[[Features], Features]) -> None:
        """Makes a change to the features of which everybody is told."""
        self.features, self.common = change(self.features), change(self.common)
        for memory in self.memories.values():
            memory.features = change(memory.features)

    @property
    def mover(self) -> Fighter:
        """While no fighter moves, one of the GM's side who is nowhere."""
        if (seat := self.turn.seat) != GM:
            return self.fighters[seat]
        return Fighter(
            GM, FOES, kit="", cell=(0, 0), facing="n", hp=0, max_hp=0, max_ap=0, knife=0, guns=[], out_on=0
        )

    @property
    def is_gms_turn(self) -> bool:
        return self.enemies is not None and self.turn.seat not in range(len(self.lots))

    @property
    def party_is_down(self) -> bool:
        """The scene then waits, whoever else may be on the field."""
        return self.enemies is not None and PARTY not in self.sides_standing

    def fighter(self, unit: str) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.id == unit)

    @property
    def awaited(self) -> Seat | None:
        """None when the battle has ended, or nobody is left standing in a scene."""
        seat = self.turn.seat
        if seat == GM:
            return None if self.party_is_down else GM
        return seat if not self.over and self.fighters[seat].out_on is None else None

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.out_on is None]

    @property
    def sides_standing(self) -> list[int]:
        return sorted({fighter.side for fighter in self.fighters if fighter.out_on is None})

    def observations_of(self, side: int) -> Observations:
        if side not in self.hunches:
            self.hunches[side] = Observations()
        return self.hunches[side]

    def seats_of(self, *sides: int) -> list[Seat]:
        """The fallen included: they go on seeing what their team sees."""
        return [fighter.seat for fighter in self.fighters if fighter.side in sides]

    def enemies_in(self, area: Area, side: int) -> list[Fighter]:
        """Those whom the side sees if it looks at that area."""
        field = self.field
        if self.rulings:
            enemies = [fighter for fighter in self.standing if fighter.side != side]
            return [enemy for enemy in enemies if self.exposed(enemy, side, area) & field.bit(enemy.cell)]
        width = field.width
        return [
            fighter
            for fighter in self.fighters
            if fighter.side != side
            and fighter.out_on is None
            and area >> fighter.cell[1] * width + fighter.cell[0] & 1
        ]

    def ruling_on(self, fighter: Fighter, side: int) -> Ruling | None:
        return next(
            (ruling for ruling in self.rulings if ruling.unit == fighter.seat and ruling.side == side), None
        )

    def exposed(self, fighter: Fighter, side: int, sight: Area) -> Area:
        """Where a side with that sight would see the fighter, once the GM has had the last word."""
        ruling = self.ruling_on(fighter, side) if self.rulings else None
        if ruling is None:
            return sight
        return self.field.everywhere if ruling.seen else 0

    def sees(self, side: int, fighter: Fighter) -> bool:
        return self.field.covers(self.exposed(fighter, side, self.sight(side)), fighter.cell)

    def sight(self, side: int) -> Area:
        field, smoke, seen = self.field, self.features.smoke, 0
        for fighter in self.fighters:
            if fighter.side == side and fighter.out_on is None:
                seen |= fighter.cone(field, smoke)
        return seen

    def sights(self) -> dict[int, Area]:
        """What each side that is still standing sees, in the order of the sides."""
        field, smoke = self.field, self.features.smoke
        sights: dict[int, Area] = {}
        for fighter in sorted(self.fighters, key=_SIDE):
            if fighter.out_on is None:
                sights[fighter.side] = sights.get(fighter.side, 0) | fighter.cone(field, smoke)
        return sights

    def where_seen(self, fighter: Fighter) -> dict[int, Area]:
        """For each side that is still standing, the cells on which it would see the fighter."""
        sights = self.sights()
        if not self.rulings:
            return sights
        return {side: self.exposed(fighter, side, sight) for side, sight in sights.items()}

    def sides_seeing(self, fighter: Fighter) -> list[int]:
        place = self.field.bit(fighter.cell)
        return [side for side, area in self.where_seen(fighter).items() if area & place]
