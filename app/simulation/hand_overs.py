"""Counts how often a battle changes hands."""

from collections.abc import Collection

from engine.protocol.events import Seat


class HandOvers:
    """One is each time that the battle stops to wait for somebody other than whoever spoke last."""

    def __init__(self) -> None:
        self.count = 0
        self._last: Seat | None = None

    def next_speaker(self, waiting: Collection[Seat]) -> Seat:
        """Whoever spoke last goes on for as long as they are asked."""
        if self._last is not None and self._last in waiting:
            return self._last
        if self._last is not None:
            self.count += 1
        self._last = min(waiting)
        return self._last
