"""The queue as it is saved: one search for each player, and how long each kind of search waits."""

from math import inf
from typing import Literal, NamedTuple

from msgspec import Struct, field

from engine.battle.breaks import PRESENT_SECONDS
from engine.timing.hours import DAY_SECONDS
from engine.timing.outages import OutageCursor
from engine.timing.paces import is_slow

MOST_SEARCHING = 1000
REACHES = (100, 200, 300, 500, inf)
"""How far an opponent's rating may be from one's own: at first, and after each widening."""
MOST_LETDOWNS = 2
"""Whoever has not stayed for so many lobbies with a player is not given to them again in that search."""

Stage = Literal["waiting", "asked", "paired", "ended"]
Obstacle = Literal["blocked", "full", "busy"]
"""The bot cannot write to them; they have all the battles that they may; they are playing a stranger."""
Ending = Literal["left", "expired", "silent", "missed"] | Obstacle


class Patience(NamedTuple):
    """In seconds."""

    widenings: tuple[int, ...]
    """From the start of the search."""
    until_asked: int
    """From the last sign that the player is there."""
    to_answer: int
    in_all: int


QUICK = Patience((15, 30, 60, 120), PRESENT_SECONDS, 5 * 60, 30 * 60)
SLOW = Patience((5 * 60, 10 * 60, 20 * 60, 40 * 60), DAY_SECONDS, DAY_SECONDS, 7 * DAY_SECONDS)


class Wish(Struct, frozen=True):
    """Only those who wish the same are paired."""

    ruleset: str
    pace: int

    @property
    def patience(self) -> Patience:
        return SLOW if is_slow(self.pace) else QUICK


class Search(Struct, kw_only=True):
    number: int
    command: str = ""
    """The id of the command that began it."""
    wish: Wish
    rating: int
    avoids: list[int]
    """Those whom its player has refused to meet again."""
    since: float
    seen_at: float
    """The last sign that its player is there."""
    ends_at: float
    """When it expires; or, once it has ended, when it is dropped."""
    stage: Stage = "waiting"
    answer_by: float = 0.0
    room: str | None = None
    """The lobby of its pair, which a job makes."""
    ending: Ending | None = None
    has_returned: bool = False
    """An opponent was found, and did not stay."""
    let_down_by: list[int] = []
    """Each such opponent, as often as it happened."""
    calls: int = 0
    """Counts the times that its card must come to the foot of the chat."""

    @property
    def is_on(self) -> bool:
        return self.stage in ("waiting", "asked")

    @property
    def asks_at(self) -> float:
        return self.seen_at + self.wish.patience.until_asked

    @property
    def deadline(self) -> float:
        return min(self.answer_by, self.ends_at) if self.stage == "asked" else self.ends_at

    def shuns(self, other: int) -> bool:
        return other in self.avoids or self.let_down_by.count(other) >= MOST_LETDOWNS

    def may_be_paired(self, now: float) -> bool:
        return self.stage == "waiting" and now < min(self.asks_at, self.ends_at)

    def reach(self, now: float) -> float:
        return REACHES[sum(self.since + wait <= now for wait in self.wish.patience.widenings)]

    def widens_at(self, now: float) -> float:
        times = (self.since + wait for wait in self.wish.patience.widenings)
        return next((time for time in times if time > now), inf)


class Queue(Struct):
    searches: dict[int, Search] = {}
    """By player, the oldest first."""
    begun: int = 0
    """Counts the searches."""
    outages: OutageCursor = field(default_factory=OutageCursor)

    def paired_in(self, room: str) -> dict[int, Search]:
        return {player: search for player, search in self.searches.items() if search.room == room}

    def may_meet(self, one: int, other: int) -> bool:
        """One who has no search has refused nobody that the queue knows of."""
        own, theirs = self.searches.get(one), self.searches[other]
        return one != other and not theirs.shuns(one) and not (own and own.shuns(other))
