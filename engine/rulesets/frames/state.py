"""A battle as it stands: what lies on the table for all to see, and each player's standing answers."""

from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec import UNSET, Struct, UnsetType, field

from engine.board.field import FLOOR, Area, Field
from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.rules.lottery import Throws
from engine.rules.toolkit.enemies import Enemies
from engine.rules.toolkit.exits import Exits
from engine.rulesets.frames.geometry import Ground, ground_of
from engine.rulesets.frames.pieces import Base, Company, Frame, Order, Turn, Wound

Losses = Literal["ask", "weapons", "defence", "movement"]
"""A standing answer to a hit: what to keep for last."""
Piece = Literal["base", "sentry", "point", "attacker", "outpost", "reserve"]
"""What is being deployed. The Defender has bases, sentries and a reserve; attackers' bases are outposts."""


class Question(NamedTuple):
    kind: Literal["place", "pick", "aim", "guard", "dice", "move", "wound", "clock"]
    seat: Seat
    run: int


class Position(Struct, kw_only=True):
    """Everything that every player knows."""

    marks: str
    scene: bool = False
    companies: list[Company]
    """By seat."""
    frames: list[Frame]
    bases: list[Base] = []
    lots: list[Throws]
    precedence: list[Seat]
    """Who goes before whom on equal scores. The Defender is first."""
    perimeter: list[Cell] = []
    """The bases around which it lies."""
    placings: list[tuple[Seat, Piece]] = []
    round: int = 0
    clock: int
    full_clock: int
    order: list[Seat]
    """That of this tactical phase."""
    mover: Seat | None = None
    passed: list[Seat] = []
    """Since a frame last acted."""
    turns: list[Turn] = []
    """The frame that is to finish next, and then the one that it has called to defend itself."""
    cascade: list[str] = []
    """Every frame of this combat order so far."""
    wounds: list[Wound] = []
    voters: list[Seat] = []
    """Those who have yet to say whether the clock drops."""
    run: int = 1
    """That of whoever deploys, picks a frame or votes."""
    runs: int = 1
    over: bool = False
    revision: int = 0

    @property
    def ground(self) -> Ground:
        return ground_of(self.marks)

    @property
    def field(self) -> Field:
        return ground_of(self.marks).field

    @property
    def fielded(self) -> list[Frame]:
        return [frame for frame in self.frames if frame.whites and frame.post]

    @property
    def occupied(self) -> Area:
        """By frames and bases."""
        return self.field.area([*(frame.cell for frame in self.fielded), *(base.cell for base in self.bases)])

    @property
    def free(self) -> Area:
        return self.field.everywhere & ~self.ground.barricades & ~self.occupied

    @property
    def turn(self) -> Turn:
        """The one that is going on now."""
        return self.turns[-1] if self.turns[-1].step in ("aim", "guard") else self.turns[0]

    @property
    def actor(self) -> Frame:
        return self.frame(self.turn.tag)

    @property
    def wounded(self) -> Frame:
        """The one whose hits are to be answered for next."""
        return self.frame(self.wounds[0].tag)

    @property
    def asked_about(self) -> Frame | None:
        if self.over or not (self.wounds or self.turns):
            return None
        return self.wounded if self.wounds else self.actor

    @property
    def question(self) -> Question | None:
        if self.over:
            return None
        if self.wounds:
            return Question("wound", self.wounded.seat, self.wounds[0].run)
        if self.placings:
            return Question("place", self.placings[0][0], self.run)
        if self.turns:
            turn = self.turn
            assert turn.step not in ("attack", "end")
            return Question(turn.step, self.actor.seat, turn.run)
        if self.voters:
            return Question("clock", self.voters[0], self.run)
        return None if self.mover is None else Question("pick", self.mover, self.run)

    def asks(self, seat: Seat) -> bool:
        return (question := self.question) is not None and question.seat == seat

    def frame(self, tag: str) -> Frame:
        return next(frame for frame in self.frames if frame.tag == tag)

    def living(self, seat: Seat) -> list[Frame]:
        return [frame for frame in self.frames if frame.seat == seat and frame.whites]

    def ready(self, seat: Seat) -> list[Frame]:
        return [frame for frame in self.frames if frame.seat == seat and frame.whites and not frame.acted]

    def yet_to_aim(self, seat: Seat) -> list[Frame]:
        """Those that are ready, and one that is being called upon."""
        called = [turn.tag for turn in self.turns if turn.step == "aim"]
        return [frame for frame in self.living(seat) if frame.tag in called or not frame.acted]

    def side_of(self, seat: Seat | None) -> int | None:
        return None if seat is None else self.companies[seat].side

    def enemies(self, seat: Seat) -> list[Frame]:
        companies = self.companies
        return [frame for frame in self.fielded if companies[frame.seat].side != companies[seat].side]

    def new_run(self) -> int:
        self.runs += 1
        return self.runs

    def set_barricade(self, cell: Cell, strength: int) -> None:
        place = cell[1] * (self.field.width + 1) + cell[0]
        self.marks = f"{self.marks[:place]}{strength or FLOOR}{self.marks[place + 1 :]}"


class Habits(Struct):
    """What is known of a seat only to itself."""

    losses: Losses = "ask"
    doomsday: Literal["ask", "leading", "always", "never"] = field(default="ask", name="clock")
    attacked: Literal["ask", "return", "best", "defend"] = "ask"
    """What a frame that is attacked before it has acted aims at, and how it defends."""
    afterwards: Literal["ask", "advance", "stay"] = "ask"
    """How that frame ends its turn."""
    orders: list[Order] = []
    drafted_in: int | None = None
    """The seat's own run in which it gave orders, and in which they wait for its word."""
    hurried: bool = False
    """The rest of its pieces are deployed for it."""
    time_outs: int = 0

    def drop_orders(self, tags: Container[str]) -> None:
        self.orders = [order for order in self.orders if order.tag not in tags]


class State(Struct):
    position: Position
    habits: list[Habits]
    """By seat."""
    time_outs: int
    """So many in a row forfeit the battle."""
    exits: Exits = {}
    enemies: Enemies | UnsetType = UNSET
