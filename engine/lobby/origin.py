"""Where a room came from, with what only a room of that origin needs."""

from msgspec import Struct

from engine.timing.hours import Hours, playing_day
from engine.timing.paces import is_slow


class Casual(Struct, tag="casual"):
    """Somebody opened it, or asked for a rematch."""

    carried: dict[int, dict[str, int]] = {}
    """For a rematch, the gauges with which each player ended the last battle, if the rules keep any."""


class Practice(Struct, tag="practice"):
    """A duel with the computer."""

    lessons: dict[str, int] | None = None
    """How often each has been shown. None when no hints are wanted."""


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

    @property
    def is_slow(self) -> bool:
        return is_slow(self.pace) or self.pace >= playing_day(self.hours)


Origin = Casual | Practice | Match
