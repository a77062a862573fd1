"""What a player is shown of their own profile. It holds nobody's id, and nobody's kit but theirs."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from engine.protocol.text import Text
from engine.ratings.curve import RatingPoint
from engine.services.profiles.result import Against, Verdict

T = TypeVar("T")


class Tally(Struct, frozen=True):
    wins: int
    draws: int
    losses: int


class LadderHistory(Struct, frozen=True):
    name: Text
    """Its group's title, or that of the ladder for strangers."""
    ruleset: str
    rules_name: Text
    rating: int
    place: int
    players: int
    record: Tally
    points: list[RatingPoint]
    """Oldest first: the last 30 battles, the highest rating, and at most 101 evenly spaced others."""


class Profile(Struct, frozen=True):
    name: str
    battles: int
    """All that are listed, whether or not they count."""
    titles: int
    people: Tally
    computer: Tally
    scene: Tally
    ladders: list[LadderHistory]
    """The one played on last comes first."""


class PastBattle(Struct, frozen=True):
    id: str
    ended_at: float | None
    ruleset: str
    title: Text
    against: Against
    verdict: Verdict | Literal["gm", "replaced"]
    void: bool
    """It was called off or taken back, and counts nowhere."""
    kit: Text | None
    allies: list[Text]
    opponents: list[Text]
    tournament: str | None
    kept: bool
    """The battle itself can still be opened."""


class KitRecord(Struct, frozen=True):
    ruleset: str
    rules_name: Text
    kit: Text
    against: Against
    record: Tally


class OpponentRecord(Struct, frozen=True):
    name: Text
    kind: Literal["person", "stranger", "computer", "forgotten"]
    record: Tally


class TitleWon(Struct, frozen=True):
    tournament: str
    name: Text
    group: str
    won_at: float
    entrants: int
    shared: bool
    team: Text | None
    division: Text | None


class Page(Struct, Generic[T], frozen=True):
    items: list[T]
    next: str | None
    """Gives the next page, if there is one."""
