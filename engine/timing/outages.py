"""The times in which people could not play, and how a deadline gets each of them back once."""

from typing import NamedTuple

from msgspec import Struct

from engine.timing.hours import Hours

OUTAGE_CHECK_SECONDS = 10 * 60
"""How often a deadline's job runs during an outage. The outage's end wakes it at once."""


class Outage(NamedTuple):
    """If it ends before it starts, the system clock was set back by that much."""

    start: float
    end: float

    def postponed(self, deadline: float, hours: Hours | None = None) -> float:
        """The deadline that leaves as much time after the outage as `deadline` left before it."""
        if hours and deadline > self.start:
            return hours.after(self.end, hours.between(self.start, deadline))
        return deadline + self.end - self.start


class Outages(NamedTuple):
    """All that the workers have recorded."""

    ended: dict[int, Outage]
    """Oldest first, each under a number that is greater than the one before."""
    ongoing_since: float | None = None

    @property
    def last_number(self) -> int:
        return next(reversed(self.ended), 0)

    def seconds_after(self, number: int) -> float:
        """The whole length of those that ended after the one with this number."""
        return sum(
            max(outage.end - outage.start, 0) for later, outage in self.ended.items() if later > number
        )


class OutageCursor(Struct):
    """Marks which outages a room or a tournament has been given back."""

    last_number: int = 0
    ongoing_until: float | None = None
    """During an outage, the moment up to which it has been given back. No deadline falls due meanwhile."""

    @property
    def in_outage(self) -> bool:
        return self.ongoing_until is not None

    def advance(self, outages: Outages, now: float) -> list[Outage]:
        """Gives what has yet to be given back, and marks it as given."""
        if outages.last_number < self.last_number:
            return []  # Another worker has had newer news than this one.
        owed = []
        if outages.last_number > self.last_number:
            for number, outage in outages.ended.items():
                if number > self.last_number:
                    owed.append(Outage(self.ongoing_until or outage.start, outage.end))
                    self.last_number, self.ongoing_until = number, None
        if outages.ongoing_since is not None:
            owed.append(Outage(self.ongoing_until or outages.ongoing_since, now))
            self.ongoing_until = now
        return owed
