"""What happens in a battle, as it is told: a line for the log, a cue to animate, and who may know."""

from collections.abc import Iterable
from typing import Literal

from engine.core.dice import Dice
from engine.core.grid import Cell
from engine.core.model import Model
from engine.core.text import Text

Seat = int
Viewer = int
"""A seat, PUBLIC or GM."""

PUBLIC: Viewer = -1
GM: Viewer = -2
"""The all-seeing viewer. They overhear the public and each actor, so no audience need name them."""


Tone = Literal["plain", "journal", "good", "bad", "alert", "talk", "notice"]
"""A notice is a line of the journal that also reaches those who take part as a message of its own."""


class Die(Model, frozen=True):
    value: int
    """0 for one that has yet to be rolled. One that exploded may be more than its sides."""
    sides: int = 6
    mark: str | None = None
    """How to draw a die that is not plain: "dropped", "exploded", "gm" (fixed by the GM), or a colour."""


class Term(Model, frozen=True):
    label: Text
    value: int


class Sum(Model, frozen=True):
    """Arithmetic that a player can follow: dice, what is added to them, and what that comes to."""

    label: Text
    dice: list[Die] = []
    terms: list[Term] = []
    total: int
    wins: bool = False


class Line(Model, frozen=True):
    text: Text
    dice: list[Die] = []
    sums: list[Sum] = []
    """The working behind the text, which states the outcome by itself."""
    tone: Tone = "plain"
    n: int = 0
    """Its number in one viewer's log, from 1."""


class Cue(Model, frozen=True):
    """Something to animate. Whatever its audience does not know is left out."""

    kind: Literal["move", "shot", "strike", "spot", "fall", "ping"]
    unit: str | None = None
    target: str | None = None
    origin: Cell | None = None
    cells: list[Cell] = []
    """The steps of a move, or the one cell where something landed."""
    dice: list[Die] = []
    amount: int | None = None
    """The harm done; None for a miss."""
    n: int = 0
    """Its number among one viewer's cues, from 1."""


class Event(Model, frozen=True):
    audience: list[Viewer]
    line: Line | None = None
    cue: Cue | None = None


class Table:
    """All that a ruleset may touch besides its own state: it rolls dice, and tells people things.

    `fixed` are the values that the GM has set for the next dice. They are taken out as they are used.
    """

    def __init__(self, dice: Dice, seats: int, fixed: list[int] | None = None) -> None:
        self._dice = dice
        self._fixed = [] if fixed is None else fixed
        self.everyone: frozenset[Viewer] = frozenset([PUBLIC, *range(seats)])
        self.rolls: list[tuple[int, int]] = []
        self.fixed_rolls = 0
        """How many of the rolls, counted from the first, were the GM's."""
        self.events: list[Event] = []
        self.notes: list[Event] = []
        self.asides: list[Event] = []
        self.interrupted = False
        """Set when the actor is stopped or surprised, and so deserves to think again."""

    def die(self, sides: int = 6) -> Die:
        """Rolls a die that is going to be shown."""
        is_fixed = bool(self._fixed)
        value = min(self._fixed.pop(0), sides) if is_fixed else self._dice.roll(sides)
        self.rolls.append((sides, value))
        self.fixed_rolls += is_fixed
        return Die(value=value, sides=sides, mark="gm" if is_fixed else None)

    def roll(self, sides: int = 6) -> int:
        return self.die(sides).value

    def tell(self, audience: Iterable[Viewer], line: Line | None = None, cue: Cue | None = None) -> None:
        if viewers := sorted(set(audience)):
            self.events.append(Event(audience=viewers, line=line, cue=cue))

    def note(self, audience: Iterable[Viewer], line: Line) -> None:
        """For the referee's own words, which are kept apart from what the rules say."""
        self.notes.append(Event(audience=sorted(set(audience)), line=line))

    def aside(self, audience: Iterable[Viewer], line: Line) -> None:
        """For words that nobody else may ever read, not even once the battle is over."""
        self.asides.append(Event(audience=sorted(set(audience)), line=line))
