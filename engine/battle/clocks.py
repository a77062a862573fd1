"""The seats' clocks. Time is always handed in, as Unix seconds."""

from msgspec import Struct

from engine.battle.breaks import PRESENT_SECONDS, spans_long_break
from engine.protocol.events import GM, Seat, Viewer
from engine.timing.hours import Hours, after, playing_day
from engine.timing.outages import Outage
from engine.timing.paces import is_slow

LONGEST_WARNING = 2 * 60 * 60
SHORTEST_WARNING = 15
SHORTEST_GMS_TURN = 10 * 60

Reading = tuple[int, int]
"""A clock's run, and the seconds that it has left."""


def warning_time(
    deadline: float, allowance: int, hours: Hours | None, slowed_at: float | None = None
) -> float:
    """When to warn of a deadline: near its end, or as play resumes if a break has left little of it.

    A quick wait that was made a day long, at `slowed_at`, is always warned of as play resumes.
    """
    opening = hours.last_opening(deadline) if hours else None
    if opening is not None and slowed_at is not None and slowed_at < opening:
        return opening
    if opening is not None and deadline - opening < min(allowance, LONGEST_WARNING):
        return opening
    return deadline - _notice(allowance)


def _notice(allowance: int) -> float:
    return min(max(allowance / 4, SHORTEST_WARNING), LONGEST_WARNING)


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
    waking: dict[Viewer, Hours | None] = {}
    """In a slow battle, the hours outside each player's night, and outside the GM's."""
    missed: list[Seat] = []
    """Those with no night whose time has run out in a slow battle. They may be asleep, until they answer."""

    @property
    def is_quick(self) -> bool:
        return 0 < self.seconds < playing_day(self.hours)

    @property
    def running(self) -> dict[Seat, Clock]:
        return {seat: clock for seat, clock in self.seats.items() if clock.stopped_at is None}

    @property
    def _timed(self) -> dict[Seat, Clock]:
        """A GM's turn has one clock, however many fighters act in it, and even in a scene with no other."""
        running = self.running
        return {GM: running[GM]} if GM in running else running if self.seconds else {}

    def _seconds_of(self, seat: Seat) -> int:
        if seat != GM:
            return self.seconds
        return max(self.seconds, SHORTEST_GMS_TURN) if self.seconds else playing_day(self.hours)

    def hours_of(self, viewer: Viewer) -> Hours | None:
        """Those in which their clock runs. The GM's fighters keep the GM's."""
        return self.hours or self.waking.get(viewer if viewer in self.waking else GM)

    def after(self, viewer: Viewer, time: float, seconds: float) -> float:
        return after(time, seconds, self.hours_of(viewer))

    def set_waking(self, waking: dict[Viewer, Hours | None], now: float) -> None:
        """Each clock keeps the time that it has left."""
        before = {seat: (self.hours_of(seat), self._left(seat, now)) for seat in self.seats}
        self.waking = waking
        for seat, (hours, left) in before.items():
            if hours != self.hours_of(seat):
                clock = self.seats[seat]
                clock.deadline = self.after(seat, clock.stopped_at or now, left)

    def is_running(self, seat: Seat) -> bool:
        return seat in self.seats and self.seats[seat].stopped_at is None

    def follow(self, waiting: dict[Seat, int], now: float) -> None:
        """Runs the clocks of those who are asked, and stops the others."""
        for seat, running in self.running.items():
            if seat not in waiting:
                running.stopped_at = now
        for seat, run in waiting.items():
            clock = self.seats.get(seat)
            if clock is None or clock.run != run:
                self.seats[seat] = Clock(run=run, deadline=self.after(seat, now, self._seconds_of(seat)))
                self._slow_if_away(seat, now)
            elif clock.stopped_at is not None:
                clock.deadline = self.after(seat, now, self._left(seat, now))
                clock.stopped_at = None
                self._slow_if_away(seat, now)
        self.slow_overnight(now)

    def allowance(self, seat: Seat) -> int:
        if self.seats[seat].slowed_at is not None:
            return playing_day(self.hours)
        return self._seconds_of(GM) if seat == GM else self.seconds

    def is_away(self, seat: Seat) -> bool:
        return seat in self.missed or (self.back is not None and seat not in self.back)

    def note_long_break(self, now: float) -> None:
        """Gives every seat a day a turn, until it has answered."""
        self.back = []
        for seat in self.running:
            self._slow_if_away(seat, now)

    def slow_overnight(self, now: float) -> None:
        """Gives a day to each quick clock that would run out soon after the playing hours begin again."""
        for seat, clock in self.running.items():
            if (
                self.is_quick
                and clock.slowed_at is None
                and spans_long_break(now, clock.deadline, self.hours)
            ):
                self._slow(seat, now)

    def note_answer(self, seat: Seat, now: float) -> None:
        """The seat's next clock is quick again. This one stays, or others would see it shrink."""
        clock = self.seats[seat]
        clock.acted = True
        if seat in self.missed:
            self.missed.remove(seat)
        waited = 0 if clock.slowed_at is None or is_slow(self.seconds) else now - clock.slowed_at
        if waited > max(self.seconds, PRESENT_SECONDS):
            self.back = []  # The others have been kept waiting, and may have gone meanwhile.
        if self.back is not None and seat not in self.back:
            self.back.append(seat)

    def note_time_out(self, seat: Seat) -> None:
        if not is_slow(self.seconds):
            if self.seats[seat].slowed_at is not None:
                self.back = []
        elif self.is_quick and self.hours_of(seat) is None and seat not in self.missed:
            self.missed.append(seat)

    def note_old_answer(self, seat: Seat) -> None:
        """Its answer was written long ago, and so does not show that its player is there now."""
        if self.back and seat in self.back:
            self.back.remove(seat)

    def readings(self, now: float) -> dict[Seat, Reading]:
        return {seat: (clock.run, round(self._left(seat, now))) for seat, clock in self.seats.items()}

    def restore(self, readings: dict[Seat, Reading], now: float) -> None:
        """Sets the clocks back, stopped. One that had all but run out starts afresh, or it would again."""
        acted = {(seat, clock.run) for seat, clock in self.seats.items() if clock.acted}
        self.seats = {
            seat: Clock(
                run=run, deadline=self.after(seat, now, left), stopped_at=now, acted=(seat, run) in acted
            )
            for seat, (run, left) in readings.items()
            if left >= SHORTEST_WARNING
        }
        for seat, clock in self.seats.items():
            if (
                (self.back is not None or is_slow(self.seconds))
                and self.is_quick
                and readings[seat][1] > self._seconds_of(seat)
            ):
                clock.slowed_at = now

    def extend(self, seconds: int) -> None:
        for seat, clock in self.seats.items():
            clock.deadline, clock.warned = self.after(seat, clock.deadline, seconds), False

    def give_back(self, outage: Outage) -> None:
        for seat, clock in self._timed.items():
            clock.deadline = outage.postponed(clock.deadline, self.hours_of(seat))

    def give_warnings(self, now: float) -> None:
        for seat, clock in self._timed.items():
            clock.warned |= now >= self._warning_time(seat)

    def expired(self, now: float) -> Seat | None:
        return next((seat for seat, clock in self._timed.items() if clock.deadline <= now), None)

    def next_alarm(self) -> float | None:
        alarms = (
            clock.deadline if clock.warned else self._warning_time(seat)
            for seat, clock in self._timed.items()
        )
        return min(alarms, default=None)

    def _slow_if_away(self, seat: Seat, now: float) -> None:
        if self.is_quick and self.is_away(seat):
            self._slow(seat, now)

    def _slow(self, seat: Seat, now: float) -> None:
        clock = self.seats[seat]
        clock.deadline = max(clock.deadline, self.after(seat, now, playing_day(self.hours)))
        clock.slowed_at, clock.warned = now, False

    def _left(self, seat: Seat, now: float) -> float:
        clock, hours = self.seats[seat], self.hours_of(seat)
        since = now if clock.stopped_at is None else clock.stopped_at
        return hours.between(since, clock.deadline) if hours else clock.deadline - since

    def _warning_time(self, seat: Seat) -> float:
        clock = self.seats[seat]
        if self.waking and (waking := self.hours_of(seat)):
            return waking.before(clock.deadline, _notice(self.allowance(seat)))
        return warning_time(clock.deadline, self.allowance(seat), self.hours, clock.slowed_at)
