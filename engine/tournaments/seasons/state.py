"""A season's settings and its calendar, as they are saved with its tournament."""

from msgspec import Struct

from engine.timing.hours import HOUR_SECONDS
from engine.tournaments.formats import Match, Seed

PUNCTUAL = 10 * 60
"""A call that comes later than this is not the appointment that the players had."""
LEAST_NOTICE = 12 * HOUR_SECONDS
"""Of a time that the players did not choose. It is longer than a night."""


class SeasonPlan(Struct):
    size: int = 8
    """The most that a division or a group begins with."""
    places: int = 2
    """How many go up and down between divisions, or from each group to the play-off."""
    first_date: float | None = None
    days: int = 7
    """From one round's date to the next, until an official moves them."""
    reminder: int = HOUR_SECONDS
    """How long before a match."""
    late_entry: bool = True


class Proposal(Struct, frozen=True):
    by: Seed
    time: float
    made_at: float


class Booking(Struct):
    """When a match is to be played. It lasts from when both opponents are known until it has a result."""

    mark: str
    """The match's. It changes with an opponent, and a newcomer is not bound by what another agreed."""
    own_date: float | None = None
    """In place of its round's, for a match that could not be played by then."""
    agreed: float | None = None
    proposal: Proposal | None = None
    proposers: list[Seed] = []
    """Who made each proposal so far."""
    announced: bool = False
    reminded: bool = False
    expected: bool = False
    """Both have had fair warning of its time, so they get the usual window and not a whole day."""
    due: bool = False
    """Its time has come. It is called as soon as neither is in another match."""
    is_sudden: bool = False
    """Its opponents did not choose its time, and learnt it too late for a sleeper to hear of it."""

    def note_new_time(self, time: float, now: float) -> None:
        """For a time that its opponents did not choose."""
        self.reminded = self.expected = False
        self.is_sudden = time < now + LEAST_NOTICE


class Calendar(Struct):
    began_at: float
    dates: list[float]
    """By round: when its matches are called, unless the opponents have agreed on an earlier time."""
    last_entry_round: int
    """Late entry closes at this round's date."""
    takes_entries: bool = False
    round: int = 1
    """The first whose date has not come. After the last date it is one more than there are."""
    bookings: dict[int, Booking] = {}
    """By the numbers of their matches."""

    def opening(self, round_: int) -> float:
        """A round lasts from the date of the one before it to its own."""
        return self.dates[round_ - 2] if round_ > 1 else self.began_at

    def date_of(self, match: Match) -> float:
        return self.bookings[match.number].own_date or self.dates[match.round - 1]

    def time_of(self, match: Match) -> float:
        """A match that waits for an opponent has its round's date."""
        booking = self.bookings.get(match.number)
        return (booking.agreed or self.date_of(match)) if booking else self.dates[match.round - 1]

    def is_appointment(self, match: Match, now: float) -> bool:
        """Whether a match that is called now comes when its players were told that it would."""
        return self.bookings[match.number].expected and now - self.time_of(match) <= PUNCTUAL

    def span_of(self, match: Match) -> tuple[float, float]:
        """The earliest and the latest time that its opponents may agree on."""
        has_own_date = self.bookings[match.number].own_date is not None
        return self.began_at if has_own_date else self.opening(match.round), self.date_of(match)
