"""A battle as it is saved between actions."""

from typing import Any, Literal

from pydantic import BaseModel

from engine.core.clocks import Clocks
from engine.core.dice import SeededDice
from engine.core.events import Cue, Event, Line, Seat, Viewer
from engine.core.grid import Alphabet
from engine.core.prompt import Action
from engine.core.text import Text

LINES_KEPT = 12
CUES_KEPT = 16
AUDIT_KEPT = 12
CLOSING_SECONDS = 120
LONGEST_PAUSE = 7 * 24 * 60 * 60

Chair = Literal["none", "seated", "overseer"]
"""Whether there is a GM, and whether they held a seat and so may not see everything."""


class Feed(BaseModel):
    """One viewer's counters and latest news. Nothing in it moves for a reason hidden from them."""

    seq: int = 0
    prompt_seq: int = 0
    """The seq at which their prompt last changed; an answer from before it is stale."""
    view_digest: str = ""
    prompt_digest: str = ""
    calls: int = 0
    """Counts the times that they have been called upon to act."""
    called_for: str = ""
    lines: list[Line] = []
    cues: list[Cue] = []

    def is_current(self, seq: int) -> bool:
        return self.prompt_seq <= seq <= self.seq

    def hear(self, event: Event) -> None:
        if event.line:
            n = self.lines[-1].n + 1 if self.lines else 1
            self.lines = [*self.lines[1 - LINES_KEPT :], event.line.model_copy(update={"n": n})]
        if event.cue:
            n = self.cues[-1].n + 1 if self.cues else 1
            self.cues = [*self.cues[1 - CUES_KEPT :], event.cue.model_copy(update={"n": n})]


class Held(BaseModel):
    """An order, or an attempt in free words, that waits for the GM's ruling."""

    n: int
    """The log entry that it came in."""
    seat: Seat
    actions: list[Action] = []
    whole_turn: bool = False
    words: str | None = None
    said: Text
    deadline: float
    outcome: list[Line] = []
    """What the rules would make of it now."""
    dice_seen: int = 0
    """The count that the dice reached in working that out. The GM has seen those before it."""


class Battle(BaseModel):
    id: str
    ruleset: str
    rules_version: int
    title: Text
    alphabet: Alphabet
    seats: int
    """The players'. Any seats after these are the GM's fighters."""
    dice: SeededDice
    clocks: Clocks
    feeds: dict[Viewer, Feed]
    state: dict[str, Any] = {}
    over: bool = False
    entries: int = 0
    last_hash: str
    gm: Chair = "none"
    waits_for_gm: bool = True
    """False for a tournament's match, which is over as soon as the rules end it."""
    scene: bool = False
    refereed: bool = False
    held: list[Held] = []
    fixed_dice: list[int] = []
    open_seats: list[Seat] = []
    """Those that a substitute may take."""
    paused_until: float | None = None
    closes_at: float | None = None
    """The rules have ended it, and it is over at this time unless the GM undoes that."""
    decree: list[Seat] | None = None
    """The winners, if the GM ended it."""
    altered: bool = False
    overrides: int = 0
    audit: list[Text] = []
    """The latest overrides, for the result."""

    @property
    def ruling_seconds(self) -> int:
        """The GM has as long as a player, but at least two minutes, and a day when there is no clock."""
        return max(self.clocks.seconds, 120) if self.clocks.seconds else 24 * 60 * 60

    def next_alarm(self) -> float | None:
        if self.over:
            return None
        rulings = [held.deadline for held in self.held if self.paused_until is None]
        alarms = [self.clocks.next_alarm(), self.paused_until, self.closes_at, *rulings]
        return min((alarm for alarm in alarms if alarm is not None), default=None)
