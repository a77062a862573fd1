"""How long a turn may take, and what follows from that in a lobby's or a tournament's terms."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine.timing.hours import DAY_SECONDS, HOUR_SECONDS

PACES = (45, 120, 600, HOUR_SECONDS, 8 * HOUR_SECONDS, DAY_SECONDS, 3 * DAY_SECONDS)
DEFAULT_PACE = 120
NO_CLOCK = 0


def is_slow(pace: int) -> bool:
    """Players are not expected to sit at the battle, but to come when they are called."""
    return pace >= HOUR_SECONDS


class Pacing(Struct, kw_only=True):
    pace: int = DEFAULT_PACE
    whole_turns: bool = False
    """A typed order ends the turn, as on a forum."""
    whole_turns_chosen: bool = False
    """Somebody has set `whole_turns`, so it no longer follows the pace."""

    def at_pace(self, pace: int) -> Self:
        stays = self.whole_turns_chosen or is_slow(pace) == is_slow(self.pace)
        return replace(self, pace=pace, whole_turns=self.whole_turns if stays else is_slow(pace))

    def with_whole_turns(self, on: bool) -> Self:
        return replace(self, whole_turns=on, whole_turns_chosen=True)
