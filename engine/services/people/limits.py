"""What one person or one group may ask of the host. Each limit is well above what play needs."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.protocol.refusal import TooMany

MOST_OPENED = 10
"""Lobbies, battles and practices that one person has opened and that are not over."""
MOST_IN_GROUP = 50
"""Lobbies and battles at once, a tournament's matches aside."""
MOST_SOCKETS = 12
BURST_SECONDS = 3
MOST_REMEMBERED = 50_000


class Limits:
    """Each worker counts by itself, so that a refusal costs no trip to Redis."""

    def __init__(self, now: Callable[[], float], rate: float | None) -> None:
        self._now = now
        self._rate = rate
        self._paid_to: dict[int, float] = {}
        self._sockets: Counter[int] = Counter()

    def count_request(self, player: int) -> None:
        """Allows `rate` a second, and a few seconds' worth at once."""
        if self._rate is None:
            return
        now = self._now()
        paid_to = max(self._paid_to.get(player, now), now)
        if paid_to - now > 2 * (BURST_SECONDS + 1 / self._rate):
            paid_to = now  # The clock was set back.
        if paid_to - now >= BURST_SECONDS:
            raise TooMany("refusal-too-fast")
        if len(self._paid_to) >= MOST_REMEMBERED:
            self._paid_to = {other: time for other, time in self._paid_to.items() if time > now}
        self._paid_to[player] = paid_to + 1 / self._rate

    @contextmanager
    def socket(self, player: int) -> Iterator[None]:
        if self._sockets[player] >= MOST_SOCKETS:
            raise TooMany("refusal-many-sockets", most=MOST_SOCKETS)
        self._sockets[player] += 1
        try:
            yield
        finally:
            self._sockets[player] -= 1
            if not self._sockets[player]:
                del self._sockets[player]
