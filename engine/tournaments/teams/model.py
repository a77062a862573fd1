"""Teams, their line-ups and their matches, as a tournament saves them."""

from typing import Literal

from msgspec import Struct, field

from engine.protocol.text import PersonName
from engine.timing.hours import Hours
from engine.timing.outages import Outage
from engine.tournaments.formats import Result

SIZES = (2, 3, 4)
MOST_RESERVES = 2
MOST_TEAMS = 64
LONGEST_NAME = 24

TeamMatch = Literal["battle", "duels"]
Sides = tuple[list[int], list[int]]
"""People, in the order of a match's seats."""


class Teammate(Struct):
    """Someone who has entered a tournament of teams."""

    player: int
    number: int
    """Clients know them by it. Nobody else in the tournament ever has it."""
    joined_at: float
    seen_at: float | None = None
    """As an entrant's who plays alone."""

    @property
    def name(self) -> PersonName:
        return PersonName(player=self.player)


class Team(Struct):
    number: int
    captain: int
    members: list[Teammate]
    """In the order of joining."""
    own_name: str = ""
    """With none, it is called by its number."""
    named_by: int | None = None
    invited: list[int] = []
    asking: list[int] = []
    turned_away: list[int] = []
    """They cannot ask again, though the captain may still invite them."""
    former: list[int] = []
    revocations: int = 0
    """How often its own invitation has been revoked."""

    @property
    def players(self) -> list[int]:
        return [member.player for member in self.members]

    @property
    def name(self) -> PersonName:
        """Like a person's, it is looked up when it is shown, so no saved text holds what somebody typed."""
        return PersonName(player=-self.number)


class Lineup(Struct):
    """A team's order of play, which is its secret until a match reveals it."""

    order: list[int]
    """Those who play come first, and the reserves follow in the order in which they are called."""
    is_new: bool = False
    """The captain has handed it in, and no match has used it yet."""


class Board(Struct):
    """One contest of a team match: its team battle, or one of its duels."""

    sides: Sides
    is_decider: bool = False
    result: Result | None = None


class Fixture(Struct):
    """How far a team match has come."""

    match: int
    seeds: tuple[int, int]
    deadline: float | None = None
    """For the line-ups. None while they are not being waited for."""
    reminds_at: float | None = None
    handed_in: tuple[bool, bool] = (False, False)
    boards: list[Board] = []
    """Empty until the line-ups are revealed."""
    reserves: Sides = field(default_factory=lambda: ([], []))
    """Those who have yet to be called."""
    came: list[int] = []
    missed: list[int] = []
    """Those who have lost their place in it by not coming."""

    def postpone(self, outage: Outage, hours: Hours | None) -> None:
        self.deadline = self.deadline and outage.postponed(self.deadline, hours)
        self.reminds_at = self.reminds_at and outage.postponed(self.reminds_at, hours)
