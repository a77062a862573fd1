"""What happens in a battle, as it is told: a line for the log, a cue to animate, and who may know."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from engine.board.grid import Cell, Direction
from engine.protocol.text import Text

Seat = int
Viewer = int
"""A seat, which is never negative; or PUBLIC, GM or COMMENTATOR."""

PUBLIC: Viewer = -1
GM: Viewer = -2
"""The all-seeing viewer. They overhear the public and each actor, so no audience need name them."""
COMMENTATOR: Viewer = -3
"""Sees the GM's scene and overhears what the rules tell each actor, but nothing that is said in private."""


Tone = Literal["plain", "journal", "good", "bad", "alert", "talk", "notice", "story", "narration"]
"""A notice is a line of the journal that also reaches those who take part as a message of its own.

A story is a player's prose, which only a replay shows. Narration may be long, and has paragraphs.
"""

URGENT_TONES = ("talk", "notice", "narration")
"""The chat passes these on at once."""


class Die(Struct, frozen=True):
    value: int
    """0 for one that has yet to be rolled. One that exploded may be more than its sides."""
    sides: int = 6
    mark: str | None = None
    """How to draw a die that is not plain: "dropped", "exploded", "gm" (fixed by the GM), or a colour."""


class Term(Struct, frozen=True):
    label: Text
    value: int


class Sum(Struct, frozen=True, kw_only=True):
    """Arithmetic that a player can follow: dice, what is added to them, and what that comes to."""

    label: Text
    dice: list[Die] = []
    terms: list[Term] = []
    total: int
    wins: bool = False


class Line(Struct, frozen=True):
    text: Text
    dice: list[Die] = []
    sums: list[Sum] = []
    """The working behind the text, which states the outcome by itself."""
    tone: Tone = "plain"
    n: int = 0
    """Its number in one viewer's log, from 1."""


CueKind = Literal[
    "move",
    "shot",
    "strike",
    "spot",
    "fall",
    "ping",
    "throw",
    "blast",
    "harm",
    "heal",
    "door",
    "scan",
    "noise",
]
"""Harm is what a blast, a hazard or a wound does to one `target`. Its `unit` is whoever is to blame."""


class Cue(Struct, frozen=True):
    """Something to animate. Whatever its audience does not know is left out."""

    kind: CueKind
    unit: str | None = None
    target: str | None = None
    origin: Cell | None = None
    cells: list[Cell] = []
    """The steps of a move, the cells that a blast or a scan covers, or the one where something happened."""
    dice: list[Die] = []
    amount: int | None = None
    """The harm done or the health restored; None for a miss."""
    n: int = 0
    """Its number among one viewer's cues, from 1."""
    icon: str | UnsetType = UNSET
    """What is thrown or heard, or how a door is left. A blast's is fire, flash, smoke or mist."""
    bearing: Direction | UnsetType = UNSET
    """Of a noise, from the unit that hears it."""


class Event(Struct, frozen=True):
    audience: list[Viewer]
    line: Line | None = None
    cue: Cue | None = None
