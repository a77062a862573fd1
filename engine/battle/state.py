"""A battle as it is saved between actions."""

from typing import Literal, NamedTuple

from msgspec import UNSET, Raw, Struct, UnsetType

from engine.battle.breaks import LONG_BREAK
from engine.battle.clocks import Clocks
from engine.battle.feed import Feed
from engine.battle.holders import Substitution, credited
from engine.battle.plan_state import Plan
from engine.board.grid import Alphabet
from engine.protocol.events import GM, PUBLIC, Line, Seat, Viewer
from engine.protocol.prompt import Action
from engine.protocol.scene import Outcome
from engine.protocol.text import Text
from engine.rules.dice import SeededDice
from engine.timing.hours import DAY_SECONDS

AUDIT_KEPT = 12
CLOSING_SECONDS = 120
MOST_ENTRIES = 20_000
"""A battle whose log is this long ends with no winner."""
LONGEST_PAUSE = 7 * DAY_SECONDS
PAUSE_NOTICE = DAY_SECONDS
LONGEST_IDLE = 21 * DAY_SECONDS
"""A scene has no end of its own, so it ends when no person has done anything in it for this long."""
IDLE_NOTICE = 3 * DAY_SECONDS

GmMode = Literal["none", "seated", "overseer"]
"""Whether there is a GM, and whether they held a seat and so may not see everything."""


class Story(Struct, frozen=True):
    """A player's own words that came with an order."""

    prose: str = ""
    aloud: str = ""


NO_STORY = Story()


class Held(Struct, kw_only=True):
    """An order, or an attempt in free words, that waits for the GM's ruling."""

    n: int
    """The log entry that it came in."""
    seat: Seat
    actions: list[Action] = []
    whole_turn: bool = False
    story: Story = NO_STORY
    words: str | None = None
    said: Text
    deadline: float
    outcome: list[Line] = []
    """What the rules would make of it now."""
    dice_seen: int = 0
    """The count that the dice reached in working that out. The GM has seen those before it."""


class Ending(Struct, frozen=True):
    """What a finished battle's views are made from, so that they need no rule."""

    outcome: Outcome
    scenes: dict[Viewer, Raw]
    """Each is a Scene."""


class Tally(NamedTuple):
    """What the public journal has told of one fighter."""

    attacks: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0


class RoundStart(NamedTuple):
    round: int
    n: int
    """Its first log entry."""


class Airing(Struct, frozen=True):
    """Where a battle's broadcast has got to. Its frames are in the log."""

    delay: int
    round: int = 0
    """The present one, as a spectator knows it."""
    starts: list[RoundStart] = []
    shown: str = ""
    """The Broadcast that is in every view, as JSON."""
    shown_to: int = 0
    """The length of the log that it was made from."""


class Battle(Struct, kw_only=True):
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
    state: Raw
    """The ruleset's, as JSON."""
    map: str = ""
    content: str = ""
    """The content that it is played with, as JSON."""
    ending: Ending | None = None
    """Takes the place of the state and the content, soon after the end."""
    substitutions: list[Substitution] = []
    undone: list[tuple[int, int]] = []
    """The stretches of the log that were taken back: the first entry of each, and the undo that ends it."""
    over: bool = False
    entries: int = 0
    last_hash: str
    people: list[int] = []
    """The Telegram ids of those whom the log names. It is published, so it knows them only by number."""
    gm: GmMode = "none"
    commented: bool = False
    """It began with commentators."""
    waits_for_gm: bool = True
    """False for a tournament's match, which is over as soon as the rules end it."""
    scene: bool = False
    refereed: bool = False
    held: list[Held] = []
    plans: dict[Viewer, Plan] = {}
    fixed_dice: list[int] = []
    open_seats: list[Seat] = []
    """Those that a substitute may take."""
    paused_at: float = 0.0
    paused_until: float | None = None
    pause_noticed: bool = False
    """Everyone has been told that the pause is about to run out."""
    paused_at_end: float | None = None
    """`paused_until` as it was when the rules ended the battle. Undoing that end brings the pause back."""
    one_side_left: bool = False
    """Of a scene's sides, only one still stands."""
    seen_at: float | UnsetType = UNSET
    """When the party last saw play move, in a scene that has a GM's turn."""
    private_throw: Line | None = None
    """The GM's latest throw, until they publish it."""
    idle_until: float | None = None
    """When a scene ends unless somebody does something in it."""
    idle_noticed: bool = False
    abandoned: bool = False
    in_outage: bool = False
    closes_at: float | None = None
    """The rules have ended it, and it is over at this time unless the GM undoes that."""
    decree: list[Seat] | None = None
    """The winners, if the GM ended it."""
    altered: bool = False
    overrides: int = 0
    audit: list[Text] = []
    """The latest overrides, for the result."""
    tallies: dict[str, Tally] = {}
    """By the JSON of each fighter's name."""
    airing: Airing | None = None

    @property
    def ruling_seconds(self) -> int:
        """The GM has as long as a player, but at least two minutes, and a day when there is no clock."""
        return max(self.clocks.seconds, 120) if self.clocks.seconds else DAY_SECONDS

    @property
    def is_overheard(self) -> bool:
        return self.gm == "overseer" or self.commented

    @property
    def is_refereed(self) -> bool:
        """Orders wait for a ruling only while there is a GM to give one."""
        return self.refereed and self.gm == "overseer"

    @property
    def partys_seqs(self) -> list[int]:
        """The counters of the players and the public."""
        return [self.feeds[viewer].seq for viewer in (PUBLIC, *range(self.seats))]

    @property
    def pause_alarm(self) -> float | None:
        if self.paused_until is None or self.pause_noticed:
            return self.paused_until
        return self.paused_until - PAUSE_NOTICE

    @property
    def idle_alarm(self) -> float | None:
        if self.idle_until is None or self.idle_noticed:
            return self.idle_until
        return self.idle_until - IDLE_NOTICE

    def ruling_deadline(self, now: float) -> float:
        return self.clocks.after(GM, now, self.ruling_seconds)

    def number_of(self, player: int) -> int:
        """A person's place in `people`, from 1, which a newcomer is given. A computer keeps its own id."""
        if player < 0:
            return player
        if player not in self.people:
            self.people.append(player)
        return self.people.index(player) + 1

    def pause(self, now: float) -> None:
        if self.paused_until is None:
            self.paused_at = now
        self.paused_until, self.pause_noticed = now + LONGEST_PAUSE, False

    def resume(self, now: float) -> None:
        self.paused_until = None
        if now - self.paused_at > LONG_BREAK:
            self.clocks.note_long_break(now)
        for held in self.held:
            held.deadline = self.ruling_deadline(now)

    def note_substitution(self, seat: Seat, old: int) -> None:
        """Comes before its log entry. What has been said of the seat so far stays its old holder's."""
        self.substitutions.append(Substitution(self.entries, seat, old))
        self.plans.pop(seat, None)
        self.audit = [credited(summary, {seat: old}) for summary in self.audit]
        for feed in self.feeds.values():
            feed.keep_lines([credited(line, {seat: old}) for line in feed.lines])
            feed.saved_highlights = []

    def note_undo(self, first: int, undo: int) -> None:
        self.undone = [*(stretch for stretch in self.undone if stretch[0] < first), (first, undo)]

    def note_activity(self, now: float) -> None:
        if self.scene:
            self.idle_until, self.idle_noticed = now + LONGEST_IDLE, False

    def next_alarm(self) -> float | None:
        if self.over:
            return None
        if self.entries >= MOST_ENTRIES:
            return 0.0
        rulings = [held.deadline for held in self.held if self.paused_until is None]
        alarms = [self.clocks.next_alarm(), self.pause_alarm, self.idle_alarm, self.closes_at, *rulings]
        alarms += [plan.due for plan in self.plans.values()]
        return min((alarm for alarm in alarms if alarm is not None), default=None)
