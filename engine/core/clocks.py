"""The seats' clocks. Time is always handed in, as Unix seconds."""

from pydantic import BaseModel

from engine.core.events import Seat
from engine.core.hours import Hours
from engine.core.outages import Outage

LONGEST_WARNING = 2 * 60 * 60
SHORTEST_WARNING = 15

Reading = tuple[int, int]
"""A clock's run, and the seconds that it has left."""


def warning_time(deadline: float, allowance: int, hours: Hours | None) -> float:
    """When to warn of a deadline: near its end, or as play resumes if the night has left little of it."""
    opening = hours.last_opening(deadline) if hours else None
    if opening is not None and deadline - opening < min(allowance, LONGEST_WARNING):
        return opening
    return deadline - min(max(allowance / 4, SHORTEST_WARNING), LONGEST_WARNING)


class Clock(BaseModel):
    run: int
    deadline: float
    warned: bool = False
    stopped_at: float | None = None
    acted: bool = False
    """The seat has answered a prompt in this run, so running out of time does not count against it."""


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
        acted = {(seat, clock.run) for seat, clock in self.seats.items() if clock.acted}
        self.seats = {
            seat: Clock(run=run, deadline=self._after(now, left), stopped_at=now, acted=(seat, run) in acted)
            for seat, (run, left) in readings.items()
            if left >= SHORTEST_WARNING
        }

    def extend(self, seconds: int) -> None:
        for clock in self.seats.values():
            clock.deadline, clock.warned = self._after(clock.deadline, seconds), False

    def slow_to(self, seconds: int) -> None:
        self.extend(seconds - self.seconds)
        self.seconds = seconds

    def give_back(self, outage: Outage) -> None:
        for clock in self._timed.values():
            clock.deadline = outage.postponed(clock.deadline, self.hours)

    def give_warnings(self, now: float) -> None:
        for clock in self._timed.values():
            clock.warned |= now >= self._warning_time(clock)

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
        return warning_time(clock.deadline, self.seconds, self.hours)
