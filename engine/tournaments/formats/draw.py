"""What a tournament's draw holds: its matches, who sits in them and how they ended."""

import hashlib
from typing import Literal, NamedTuple

from msgspec import Struct

Seed = int
"""An entrant, from 0, the best."""

Format = Literal["single", "double", "robin", "swiss", "divisions", "groups"]
Part = Literal["main", "losers", "final", "reset", "third"]
Pair = tuple[Seed, Seed | None]
"""Two opponents, or one entrant and a bye."""
Departure = Literal["withdrew", "disqualified"]

RANKING_VERSION = 2
MOST_ENTRANTS: dict[Format, int] = {"single": 128, "double": 128, "robin": 16, "swiss": 128}
SEASON_FORMATS: tuple[Format, ...] = ("divisions", "groups")
MOST_IN_A_SEASON = 64


def most_entrants(kind: Format) -> int:
    return MOST_IN_A_SEASON if kind in SEASON_FORMATS else MOST_ENTRANTS[kind]


class Result(Struct, frozen=True):
    winner: Seed | None
    how: Literal["played", "draw", "walkover", "both_absent", "bye", "ruled"]
    score: tuple[int, int] = (0, 0)
    """Battles won, in the order of the seats."""

    @property
    def drawn(self) -> bool:
        return self.winner is None and self.how in ("draw", "ruled")

    @property
    def played(self) -> bool:
        """A ruling counts as a game, and a bye or a default does not."""
        return self.how in ("played", "draw", "ruled")


class Source(NamedTuple):
    match: int
    takes: Literal["winner", "loser"]


class Match(Struct, kw_only=True):
    number: int
    round: int
    part: Part = "main"
    column: int
    seats: tuple[Seed | None, Seed | None] = (None, None)
    """A seat is None until its source has a result, and stays so if that sends nobody."""
    result: Result | None = None
    sources: tuple[Source | None, Source | None] = (None, None)
    pool: int | None = None
    """In a season, its division or group, from 0. A match of the play-off has none."""

    @property
    def players(self) -> list[Seed]:
        return [seed for seed in self.seats if seed is not None]

    @property
    def winner(self) -> Seed | None:
        return self.result.winner if self.result else None

    @property
    def loser(self) -> Seed | None:
        """Whom the winner beat. When both were absent there is neither."""
        winner = self.winner
        return None if winner is None else self.opponent(winner)

    def opponent(self, seed: Seed) -> Seed | None:
        return self.seats[1] if self.seats[0] == seed else self.seats[0]


class Layout(Struct, frozen=True):
    """How a season is divided. A pool is a division or a group, and plays a round robin of its own."""

    pools: list[list[Seed]]
    size: int
    """The most that a pool begins with."""
    places: int
    """How many go up and down between divisions, or from each group to the play-off."""
    third_place: bool = False
    league_rounds: int = 0
    due: list[int] = []
    """The numbers of the matches whose time has come. No other is ready."""
    left_groups: list[Seed] | None = None
    """Who was gone when the play-off was drawn. Until then it is None."""


class Draw(Struct):
    format: Format
    entrants: int
    lot: str
    """A secret that orders those whom nothing else does."""
    matches: list[Match] = []
    """In the order of their numbers, which puts each after its sources."""
    gone: list[Seed] = []
    departures: dict[Seed, Departure] = {}
    """Why each is gone. An older draw does not say."""
    came: list[Seed] = []
    """Who has turned up for a battle, which the result of a match does not always tell."""
    ranking_version: int = 1
    """Of the rules for places. It goes up only with a new result, so an ended tournament keeps its own."""
    rounds: int = 0
    """How many are planned. A reset adds one, and a Swiss that people have left may end sooner."""
    under_way: list[int] = []
    """The numbers of the ready matches. It is kept so that a replay cannot take a player out of one."""
    layout: Layout | None = None
    """Only a season has one."""

    @property
    def knockout(self) -> bool:
        return self.format in ("single", "double")

    def eliminates(self, match: Match) -> bool:
        """Whether it must have a winner."""
        return self.knockout or (self.layout is not None and match.pool is None)

    @property
    def staying(self) -> list[Seed]:
        gone = set(self.gone)
        return [seed for seed in range(self.entrants) if seed not in gone]

    def lot_of(self, seed: Seed) -> bytes:
        return hashlib.sha256(f"{self.lot}:{seed}".encode()).digest()

    def match(self, number: int) -> Match:
        if not 1 <= number <= len(self.matches):
            raise KeyError(number)
        return self.matches[number - 1]

    def add_league_round(self, pairs: list[Pair]) -> None:
        played = self.matches[-1].round if self.matches else 0
        for number, seats in enumerate(pairs, len(self.matches) + 1):
            self.matches.append(Match(number=number, round=played + 1, column=played, seats=seats))
