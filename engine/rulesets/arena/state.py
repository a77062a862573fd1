"""The whole truth of a battle, which only the referee holds."""

from msgspec import Struct

from engine.board.field import Area, Field
from engine.board.grid import Cell, Direction
from engine.protocol.events import Event, Seat
from engine.rules.lottery import Throws
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.fighter import Fighter, Gun, Look
from engine.rulesets.arena.observations import Observations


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


class Memory(Struct):
    """What one side has seen. It may be out of date."""

    traces: dict[Seat, Trace] = {}
    drops: list[SeenDrop] = []


class Turn(Struct):
    number: int
    round: int
    seat: Seat
    ap: int
    spent: int = 0
    unpublished: list[Event] = []
    """The journal's entry so far, for those who have yet to hear it."""
    witnesses: dict[Seat, list[int]] = {}
    """For each who fell in this turn, the sides that know of it before the journal does."""

    def pay(self, cost: int) -> None:
        self.ap -= cost
        self.spent += cost


class State(Struct):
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

    @property
    def field(self) -> Field:
        return self.terms.field

    @property
    def mover(self) -> Fighter:
        return self.fighters[self.turn.seat]

    @property
    def awaited(self) -> Seat | None:
        """None when the battle has ended, or nobody is left standing in a scene."""
        return None if self.over or self.mover.out else self.turn.seat

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.out_on is None]

    @property
    def sides_standing(self) -> list[int]:
        return sorted({fighter.side for fighter in self.standing})

    def observations_of(self, side: int) -> Observations:
        if side not in self.hunches:
            self.hunches[side] = Observations()
        return self.hunches[side]

    def seats_of(self, *sides: int) -> list[Seat]:
        """The fallen included: they go on seeing what their team sees."""
        return [fighter.seat for fighter in self.fighters if fighter.side in sides]

    def enemies_in(self, area: Area, side: int) -> list[Fighter]:
        """Those whom the side sees if it looks at that area."""
        enemies = (fighter for fighter in self.standing if fighter.side != side)
        return [enemy for enemy in enemies if self.exposed(enemy, side, area) & self.field.bit(enemy.cell)]

    def ruling_on(self, fighter: Fighter, side: int) -> Ruling | None:
        return next((it for it in self.rulings if it.unit == fighter.seat and it.side == side), None)

    def exposed(self, fighter: Fighter, side: int, sight: Area) -> Area:
        """Where a side with that sight would see the fighter, once the GM has had the last word."""
        ruling = self.ruling_on(fighter, side) if self.rulings else None
        return sight if ruling is None else self.field.everywhere if ruling.seen else 0

    def sees(self, side: int, fighter: Fighter) -> bool:
        return self.field.covers(self.exposed(fighter, side, self.sight(side)), fighter.cell)

    def sight(self, side: int) -> Area:
        seen = 0
        for fighter in self.fighters:
            if fighter.side == side and not fighter.out:
                seen |= fighter.cone(self.field)
        return seen

    def sides_seeing(self, fighter: Fighter) -> list[int]:
        return [side for side in self.sides_standing if self.sees(side, fighter)]
