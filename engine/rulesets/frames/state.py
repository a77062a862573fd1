"""A battle as it stands: what lies on the table for all to see, and each player's standing answers."""

from functools import lru_cache
from typing import Literal, NamedTuple

from engine.core.content import Named
from engine.core.events import Die, Seat
from engine.core.field import FLOOR, Area, Field
from engine.core.grid import Cell
from engine.core.lottery import Throws
from engine.core.model import Model
from engine.core.text import PlayerName, Text, phrase
from engine.rulesets.frames.geometry import Ground, ground_of
from engine.rulesets.frames.systems import WHITE_DICE, Colour, Loadout, Range, Slot, serves

Losses = Literal["ask", "weapons", "defence", "movement"]
"""A standing answer to a hit: what to keep for last."""
Hastening = Literal["ask", "leading", "always", "never"]
"""A standing answer to the clock: when to drop it."""
Piece = Literal["base", "sentry", "point", "attacker", "outpost", "reserve"]
"""What is being deployed. The Defender has bases, sentries and a reserve; attackers' bases are outposts."""


class Make(NamedTuple):
    """What a frame is called after: a design, and its name if that is not the locales' to give."""

    design: str
    name: str | None = None

    @property
    def text(self) -> Text:
        return Named(name=self.name).called(f"frames-model-{self.design}")


@lru_cache(maxsize=1024)
def frame_name(make: Make, tag: str) -> Text:
    return phrase("frames-unit", model=make.text, tag=tag)


class Frame(Model):
    tag: str
    """Its company's digit and its own. It is the unit's id too."""
    seat: Seat
    make: Make
    built: Loadout
    systems: Loadout
    whites: int = WHITE_DICE
    post: Cell | None = None
    """None until it is deployed. A wreck keeps its last one."""
    acted: bool = False
    defence: int = 0
    spot: int = 0

    @property
    def name(self) -> Text:
        return frame_name(self.make, self.tag)

    @property
    def cell(self) -> Cell:
        assert self.post is not None
        return self.post

    @property
    def toughness(self) -> int:
        """The hits that would destroy it."""
        return len(self.systems) + self.whites


class Company(Model):
    seat: Seat
    side: int
    kit: Text
    points: int
    """For each of its frames and bases."""
    rockets: int
    of_gm: bool = False
    left: bool = False

    @property
    def name(self) -> Text:
        return phrase("frames-gm-company") if self.of_gm else PlayerName(seat=self.seat)


class Base(Model):
    cell: Cell
    owner: Seat | None


class Aim(NamedTuple):
    target: str | Cell
    """A frame's tag, or a barricade's cell."""
    reach: Range
    rockets: int = 0


class Rolled(NamedTuple):
    colour: Colour
    sides: int
    value: int

    @property
    def shown(self) -> Die:
        return Die(value=self.value, sides=self.sides, mark=self.colour)


class Turn(Model):
    """One frame's. Only a frame that is attacked begins at "aim", and stops at "guard" to set its defence."""

    tag: str
    run: int
    step: Literal["aim", "guard", "dice", "attack", "move", "end"] = "aim"
    aim: Aim | None = None
    systems: Loadout = ""
    """Those that it had when it rolled."""
    dice: list[Rolled] = []
    slots: dict[Slot, int] = {}
    """The place among the dice of the one that serves each."""
    guarded: bool = False
    """Its defence is set for good."""
    moved: bool = False
    route: list[Cell] | None = None
    """The waypoints of a move that follows the attack, if that is decided already."""
    goal: Cell | None = None
    """Where its owner sent it before the dice were rolled."""
    watch: str | None = None
    """The frame that its owner would rather spot."""

    def value(self, slot: Slot) -> int:
        return self.dice[self.slots[slot]].value if slot in self.slots else 0

    def candidates(self, slot: Slot) -> list[int]:
        """The places of the dice that could serve the slot, the best first and white after its equals."""
        reach, spent = (
            self.aim.reach if self.aim else None,
            self.slots.get("defence") if self.guarded else None,
        )
        fit = [
            n
            for n, die in enumerate(self.dice)
            if n != spent and serves(die.colour, slot, self.systems, reach)
        ]
        return sorted(fit, key=lambda n: (-self.dice[n].value, self.dice[n].colour == "white"))


class Wound(Model):
    """Hits that a frame's owner has yet to answer for."""

    tag: str
    hits: int
    run: int
    stepped: bool = False


class Question(NamedTuple):
    kind: Literal["place", "pick", "aim", "guard", "dice", "move", "wound", "clock"]
    seat: Seat
    run: int


class Position(Model):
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
    def question(self) -> Question | None:
        if self.over:
            return None
        if self.wounds:
            return Question("wound", self.frame(self.wounds[0].tag).seat, self.wounds[0].run)
        if self.placings:
            return Question("place", self.placings[0][0], self.run)
        if self.turns:
            turn = self.turn
            assert turn.step not in ("attack", "end")
            return Question(turn.step, self.frame(turn.tag).seat, turn.run)
        if self.voters:
            return Question("clock", self.voters[0], self.run)
        return None if self.mover is None else Question("pick", self.mover, self.run)

    def frame(self, tag: str) -> Frame:
        return next(frame for frame in self.frames if frame.tag == tag)

    def living(self, seat: Seat) -> list[Frame]:
        return [frame for frame in self.frames if frame.seat == seat and frame.whites]

    def ready(self, seat: Seat) -> list[Frame]:
        return [frame for frame in self.frames if frame.seat == seat and frame.whites and not frame.acted]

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


class Habits(Model):
    """What is known of a seat only to itself."""

    losses: Losses = "ask"
    clock: Hastening = "ask"
    hurried: bool = False
    """The rest of its pieces are deployed for it."""
    time_outs: int = 0


class State(Model):
    position: Position
    habits: list[Habits]
    """By seat."""
    time_outs: int
    """So many in a row forfeit the battle."""
