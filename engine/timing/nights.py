"""A player's night: the hours of their own day in which a slow battle waits for them."""

from msgspec import Struct

from engine.timing.hours import Hours, span_label

LONGEST_NIGHT_HOURS = 10

_DAY_MINUTES = 24 * 60


class Night(Struct, frozen=True):
    """In minutes after midnight by the local clock. Equal ends mean that there is none."""

    start: int = 23 * 60
    end: int = 8 * 60

    @property
    def minutes(self) -> int:
        return (self.end - self.start) % _DAY_MINUTES

    @property
    def label(self) -> str:
        return span_label(self.start, self.end)

    def waking_hours(self, zone: str | None) -> Hours | None:
        """None if the clock never stops."""
        return (
            Hours(zone=zone, start=self.end % _DAY_MINUTES, end=self.start) if zone and self.minutes else None
        )


NO_NIGHT = Night(0, 0)
USUAL_NIGHTS = (Night(22 * 60, 7 * 60), Night(), Night(0, 9 * 60), Night(2 * 60, 11 * 60))
