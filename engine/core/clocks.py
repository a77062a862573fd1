"""The seats' clocks. Time is always handed in, as Unix seconds."""

from pydantic import BaseModel

from engine.core.events import Seat
from engine.core.hours import Hours

LONGEST_WARNING = 2 * 60 * 60
SHORTEST_WARNING = 15

Reading = tuple[int, int]
"""A clock's run, and the seconds that it has left."""


class Outage(BaseModel, frozen=True):
    """A stretch of time in which nobody could play."""

    start: float
    end: float


def extended(deadline: float, outages: list[Outage], hours: Hours | None = None) -> float:
    """A deadline that fell in an outage moves on by its length, or by the playing time that was lost."""
    for outage in outages:
        if not outage.start < deadline <= outage.end:
            continue
        if hours:
            deadline = hours.after(outage.end, hours.between(outage.start, deadline))
        else:
            deadline += outage.end - outage.start
    return deadline


class Clock(BaseModel):
    run: int
    deadline: float
    warned: bool = False
    stopped_at: float | None = None


class Clocks(BaseModel):
    seconds: int
    """0 for a battle with no clock, in which nobody's time runs out."""
    hours: Hours | None = None
    """Outside them, no clock runs."""
    seats: dict[Seat, Clock] = {}

    @property
    def running(self) -> dict[Seat, Clock]:
        return {seat: clock for seat, clock in self.seats.items() if clock.stopped_at is None}

    @property
    def _timed(self) -> dict[Seat, Clock]:
        return self.running if self.seconds else {}

    def follow(self, waiting: dict[Seat, int], now: float) -> None:
        """Runs the clocks of those who are asked, and stops the others."""
        for seat, running in self.running.items():
            if seat not in waiting:
                running.stopped_at = now
        for seat, run in waiting.items():
            clock = self.seats.get(seat)
            if clock is None or clock.run != run:
                self.seats[seat] = Clock(run=run, deadline=self._after(now, self.seconds))
            elif clock.stopped_at is not None:
                clock.deadline = self._after(now, self._left(clock, now))
                clock.stopped_at = None

    def readings(self, now: float) -> dict[Seat, Reading]:
        return {seat: (clock.run, round(self._left(clock, now))) for seat, clock in self.seats.items()}

    def restore(self, readings: dict[Seat, Reading], now: float) -> None:
        """Sets the clocks back, stopped. One that had all but run out starts afresh, or it would again."""
        self.seats = {
            seat: Clock(run=run, deadline=self._after(now, left), stopped_at=now)
            for seat, (run, left) in readings.items()
            if left >= SHORTEST_WARNING
        }

    def extend(self, seconds: int) -> None:
        for clock in self.seats.values():
            clock.deadline, clock.warned = self._after(clock.deadline, seconds), False

    def catch_up(self, now: float, outages: list[Outage]) -> None:
        for clock in self._timed.values():
            clock.deadline = extended(clock.deadline, outages, self.hours)
            clock.warned = now >= self._warning_time(clock)

    def expired(self, now: float) -> Seat | None:
        return next((seat for seat, clock in self._timed.items() if clock.deadline <= now), None)

    def next_alarm(self) -> float | None:
        alarms = (c.deadline if c.warned else self._warning_time(c) for c in self._timed.values())
        return min(alarms, default=None)

    def _after(self, time: float, seconds: float) -> float:
        return self.hours.after(time, max(seconds, 0)) if self.hours else time + seconds

    def _left(self, clock: Clock, now: float) -> float:
        since = now if clock.stopped_at is None else clock.stopped_at
        return self.hours.between(since, clock.deadline) if self.hours else clock.deadline - since

    def _warning_time(self, clock: Clock) -> float:
        return clock.deadline - min(max(self.seconds / 4, SHORTEST_WARNING), LONGEST_WARNING)
