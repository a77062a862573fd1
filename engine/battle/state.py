"""A battle as it is saved between actions."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import UNSET, Raw, Struct, UnsetType
from msgspec.structs import replace

from engine.battle.breaks import LONG_BREAK
from engine.battle.clocks import Clocks
from engine.battle.highlights import Highlight, weight_of, with_highlight
from engine.battle.holders import Substitution, credited
from engine.battle.plan_state import Plan
from engine.board.grid import Alphabet
from engine.protocol.codec import compact_json, from_json
from engine.protocol.events import GM, PUBLIC, URGENT_TONES, Cue, Event, Line, Seat, Viewer
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Outcome
from engine.protocol.text import Text
from engine.rules.dice import SeededDice
from engine.timing.hours import DAY_SECONDS

LINES_KEPT = 12
CHARACTERS_KEPT = 10_000
"""Of a feed's lines together. Two of the longest narrations fit, such as an opening and the GM's notes."""
CUES_KEPT = 16
AUDIT_KEPT = 12
CLOSING_SECONDS = 120
MOST_ENTRIES = 20_000
"""A battle whose log is this long ends with no winner."""
MOST_FREE_ACTIONS = 100
"""Pings, messages, standing answers and changes to a draft, from one of a player's turns to the next."""
LONGEST_PAUSE = 7 * DAY_SECONDS
PAUSE_NOTICE = DAY_SECONDS
LONGEST_IDLE = 21 * DAY_SECONDS
"""A scene has no end of its own, so it ends when no person has done anything in it for this long."""
IDLE_NOTICE = 3 * DAY_SECONDS

GmMode = Literal["none", "seated", "overseer"]
"""Whether there is a GM, and whether they held a seat and so may not see everything."""


class Feed(Struct):
    """One viewer's counters and latest news. Nothing in it moves for a reason hidden from them."""

    seq: int = 0
    prompt_seq: int = 0
    """The seq at which their prompt last changed; an answer from before it is stale."""
    calls: int = 0
    """Counts the times that they have been called upon to act."""
    called_for: str = ""
    called_at: float = 0.0
    called_seq: int = 0
    """The seq at which they were last called. An answer from before it was meant for an earlier turn."""
    missed_at: float = 0.0
    """When a call last ended otherwise than by their answer."""
    free_actions: int = 0
    """Since they were last called."""
    line_count: int = 0
    urgent_line: int = 0
    """The last that was team talk, a notice or narration, which the chat must pass on at once."""
    cue_count: int = 0
    saved_lines: list[str] = []
    """The latest, as JSON. They are most of a battle's bulk, and an action has no need to read them."""
    saved_cues: list[str] = []
    saved_highlights: list[Highlight] = []
    caught_up: bool = False
    """They have acted since their last line, so the next one ends these highlights."""

    @property
    def lines(self) -> list[Line]:
        return [*map(_line, self.saved_lines)]

    @property
    def cues(self) -> list[Cue]:
        return [*map(_cue, self.saved_cues)]

    @property
    def highlights(self) -> list[Line]:
        return [_line(highlight.line) for highlight in self.saved_highlights]

    def is_current(self, seq: int) -> bool:
        return self.prompt_seq <= seq <= self.seq

    def spend_free_action(self) -> None:
        if self.free_actions >= MOST_FREE_ACTIONS:
            raise Refusal("refusal-many-free-actions", most=MOST_FREE_ACTIONS)
        self.free_actions += 1

    def keep_lines(self, lines: list[Line]) -> None:
        self.saved_lines = _latest([compact_json(line).decode() for line in lines[-LINES_KEPT:]])

    def hear(self, event: Event, written: dict[int, str], own_units: Collection[str]) -> None:
        """`written` has the JSON of each line and cue by its identity, as many viewers hear the same ones."""
        if event.line:
            self.line_count += 1
            if event.line.tone in URGENT_TONES:
                self.urgent_line = self.line_count
            saved = _numbered(event.line, self.line_count, written)
            self.saved_lines = _latest([*self.saved_lines, saved])
            if self.caught_up:
                self.saved_highlights, self.caught_up = [], False
            if (weight := weight_of(event.line, event.cue, own_units)).rank:
                self.saved_highlights = with_highlight(self.saved_highlights, Highlight(weight, saved))
        if event.cue:
            self.cue_count += 1
            self.saved_cues = [
                *self.saved_cues[1 - CUES_KEPT :],
                _numbered(event.cue, self.cue_count, written),
            ]


def _latest(saved_lines: list[str]) -> list[str]:
    """The rest are in the log."""
    kept = saved_lines[-LINES_KEPT:]
    while len(kept) > 1 and sum(map(len, kept)) > CHARACTERS_KEPT:
        del kept[0]
    return kept


def _numbered(news: Line | Cue, n: int, written: dict[int, str]) -> str:
    if id(news) not in written:
        written[id(news)] = compact_json(replace(news, n=0)).decode().removesuffix("}")
    return f'{written[id(news)]},"n":{n}}}'


@lru_cache(maxsize=4096)
def _line(saved: str) -> Line:
    return from_json(saved, Line)


@lru_cache(maxsize=4096)
def _cue(saved: str) -> Cue:
    return from_json(saved, Cue)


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
