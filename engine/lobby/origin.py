"""Where a room came from, with what only a room of that origin needs."""

from typing import Literal

from msgspec import Struct

from engine.rules.sheets import Sheet
from engine.timing.hours import DAY_SECONDS, Hours, playing_day
from engine.timing.paces import is_slow

LESSON_KEPT_SECONDS = 7 * DAY_SECONDS


class Casual(Struct, tag="casual"):
    """Somebody opened it, or asked for a rematch."""

    carried: dict[int, dict[str, int]] = {}
    """For a rematch, the gauges with which each player ended the last battle, if the rules keep any."""
    follows: str | None = None
    """For a rematch, the room of the last battle."""


class Practice(Struct, tag="practice"):
    """A duel with the computer."""


class Tuition(Struct, tag="lesson"):
    """A ruleset's lesson."""

    attended_at: float
    """When its pupil last did something in it."""
    ending: Literal["left", "dropped"] | None = None
    """How it ended early. It is dropped for a pupil who begins another, or stays away."""

    @property
    def drops_at(self) -> float:
        return self.attended_at + LESSON_KEPT_SECONDS


class Match(Struct, tag="match"):
    """A battle of a tournament's match."""

    tournament: str
    group: str
    number: int
    window: int
    pace: int
    """Like the window, in seconds of playing hours."""
    hours: Hours | None
    on_hold: bool = False
    held_at: float = 0.0
    called_off: bool = False
    reminded: bool = False
    never_met: bool = False
    """Both came, but never at the same time, so a turn lasts a day."""
    of_teams: bool = False
    """Whoever does not come may be replaced by a reserve, so the end of its window need not decide it."""
    excused: list[int] = []
    """The players who cannot lose rating in it."""

    @property
    def is_slow(self) -> bool:
        return is_slow(self.pace) or self.pace >= playing_day(self.hours)


class Pairing(Struct, tag="pairing"):
    """A duel of two strangers whom the queue brought together, or its rematch."""

    players: list[int]
    follows: str | None = None
    """For a rematch, the room of the last battle."""
    uninvited: list[int] = []
    """Those who are not told of this battle's rematch, as they have refused the other."""
    is_rated: bool = True

    def opponent_of(self, player: int) -> int:
        return next(other for other in self.players if other != player)


class Role(Struct):
    """The character whom a player brings to a scene."""

    character: int
    name: str
    sheet: Sheet | None
    """None for one who has no kit yet, and picks it in the lobby."""


class Episode(Struct, tag="episode"):
    """A scene of a campaign."""

    campaign: str
    number: int
    roles: dict[int, Role] = {}
    """By player."""
    revision: int = 0
    """The campaign's, when the roles were last taken from it."""
    seated: list[int | None] = []
    """The character in each seat, once it has begun. A substitute plays that same character."""
    sheets: list[Sheet] = []
    """By seat, as its end left them."""


class Challenge(Struct, tag="challenge"):
    """A challenge in some chat, which was accepted or withdrawn."""

    card: str
    """The message on which that was done, as its front end knows it."""


Origin = Casual | Practice | Tuition | Match | Pairing | Episode | Challenge
