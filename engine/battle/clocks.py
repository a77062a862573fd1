"""The seats' clocks. Time is always handed in, as Unix seconds."""

from msgspec import Struct

from engine.battle.breaks import PRESENT_SECONDS, spans_long_break
from engine.protocol.events import Seat
from engine.timing.hours import Hours, playing_day
from engine.timing.outages import Outage

LONGEST_WARNING = 2 * 60 * 60
SHORTEST_WARNING = 15

Reading = tuple[int, int]
"""A clock's run, and the seconds that it has left."""


def warning_time(
    deadline: float, allowance: int, hours: Hours | None, slowed_at: float | None = None
) -> float:
    """When to warn of a deadline: near its end, or as play resumes if the night has left little of it.

    A quick wait that was made a day long, at `slowed_at`, is always warned of as play resumes.
    """
    opening = hours.last_opening(deadline) if hours else None
    if opening is not None and slowed_at is not None and slowed_at < opening:
        return opening
    if opening is not None and deadline - opening < min(allowance, LONGEST_WARNING):
        return opening
    return deadline - min(max(allowance / 4, SHORTEST_WARNING), LONGEST_WARNING)


class Clock(Struct):
    run: int
    deadline: float
    warned: bool = False
    stopped_at: float | None = None
    acted: bool = False
    """The seat has answered a prompt in this run, so running out of time does not count against it."""
    slowed_at: float | None = None
    """When it was given a day, because its player may be away."""


class Clocks(Struct):
    seconds: int
    """0 for a battle with no clock, in which nobody's time runs out."""
    hours: Hours | None = None
    """Outside them, no clock runs."""
    seats: dict[Seat, Clock] = {}
    back: list[Seat] | None = None
    """The seats that have answered since the last long break. None if there has been no such break."""

    @property
    def is_quick(self) -> bool:
        return 0 < self.seconds < playing_day(self.hours)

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
                self._slow_if_away(seat, now)
            elif clock.stopped_at is not None:
                clock.deadline = self._after(now, self._left(clock, now))
                clock.stopped_at = None
                self._slow_if_away(seat, now)
        self.slow_overnight(now)

    def allowance(self, clock: Clock) -> int:
        return self.seconds if clock.slowed_at is None else playing_day(self.hours)

    def is_away(self, seat: Seat) -> bool:
        return self.back is not None and seat not in self.back

    def note_long_break(self, now: float) -> None:
        """Gives every seat a day a turn, until it has answered."""
        self.back = []
        for seat in self.running:
            self._slow_if_away(seat, now)

    def slow_overnight(self, now: float) -> None:
        """Gives a day to each quick clock that would run out soon after the playing hours begin again."""
        for clock in self.running.values():
            if (
                self.is_quick
                and clock.slowed_at is None
                and spans_long_break(now, clock.deadline, self.hours)
            ):
                self._slow(clock, now)

    def note_answer(self, seat: Seat, now: float) -> None:
        """The seat's next clock is quick again. This one stays, or others would see it shrink."""
        clock = self.seats[seat]
        clock.acted = True
        if clock.slowed_at is not None and now - clock.slowed_at > max(self.seconds, PRESENT_SECONDS):
            self.back = []  # The others have been kept waiting, and may have gone meanwhile.
        if self.back is not None and seat not in self.back:
            self.back.append(seat)

    def note_time_out(self, seat: Seat) -> None:
        if self.seats[seat].slowed_at is not None:
            self.back = []

    def note_old_answer(self, seat: Seat) -> None:
        """Its answer was written long ago, and so does not show that its player is there now."""
        if self.back and seat in self.back:
            self.back.remove(seat)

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
        for seat, clock in self.seats.items():
            if self.back is not None and readings[seat][1] > self.seconds:
                clock.slowed_at = now

    def extend(self, seconds: int) -> None:
        for clock in self.seats.values():
            clock.deadline, clock.warned = self._after(clock.deadline, seconds), False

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

    def _slow_if_away(self, seat: Seat, now: float) -> None:
        if self.is_quick and self.is_away(seat):
            self._slow(self.seats[seat], now)

    def _slow(self, clock: Clock, now: float) -> None:
        clock.deadline = max(clock.deadline, self._after(now, playing_day(self.hours)))
        clock.slowed_at, clock.warned = now, False

    def _after(self, time: float, seconds: float) -> float:
        return self.hours.after(time, max(seconds, 0)) if self.hours else time + seconds

    def _left(self, clock: Clock, now: float) -> float:
        since = now if clock.stopped_at is None else clock.stopped_at
        return self.hours.between(since, clock.deadline) if self.hours else clock.deadline - since

    def _warning_time(self, clock: Clock) -> float:
        return warning_time(clock.deadline, self.allowance(clock), self.hours, clock.slowed_at)
