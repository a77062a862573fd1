"""Keeps track of the times when nobody could play, so that nobody loses on time because of them."""

from collections.abc import Callable
from math import inf

from engine.core.clocks import Outage
from engine.store.ferry import Ferry, Script
from engine.store.health import probe
from engine.store.keys import key

BEAT_SECONDS = 0.5
LONGEST_GAP_SECONDS = 3
OUTAGES_KEPT = 20

LAST_BEAT = key("pulse", "last")
_OUTAGES = key("pulse", "outages")


class Pulse:
    def __init__(self, ferry: Ferry, now: Callable[[], float]) -> None:
        self._ferry = ferry
        self._now = now
        self._beat = Script(ferry, "beat")
        self._last = -inf

    async def beat(self) -> None:
        """Once this returns, any outage up to now is on record, even one that held up the beat itself."""
        patience: float = BEAT_SECONDS
        while abs(self._now() - self._last) >= patience:
            if self._ferry.is_cluster:
                await probe(self._ferry)
            now = self._now()
            await self._beat([LAST_BEAT, _OUTAGES], [now, LONGEST_GAP_SECONDS, OUTAGES_KEPT])
            self._last, patience = now, LONGEST_GAP_SECONDS

    async def outages(self) -> list[Outage]:
        spans = (span.split() for span in await self._ferry.ask("LRANGE", _OUTAGES, 0, -1))
        return [Outage(start=float(start), end=float(end)) for start, end in spans]
