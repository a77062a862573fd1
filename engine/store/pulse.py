"""Keeps track of the times when nobody could play, so that nobody loses on time because of them."""

import asyncio
from collections.abc import Callable
from math import inf

from engine.core.clocks import Outage
from engine.store.ferry import Ferry, Script
from engine.store.keys import PARTITIONS, key

BEAT_SECONDS = 0.5
LONGEST_GAP_SECONDS = 3
OUTAGES_KEPT = 20

LAST_BEAT = key("pulse", "last")
_OUTAGES = key("pulse", "outages")
_PROBES = [key(tag, "probe") for tag in ("pulse", "budget", "duty", *range(PARTITIONS))]


class Pulse:
    def __init__(self, ferry: Ferry, now: Callable[[], float]) -> None:
        self._ferry = ferry
        self._now = now
        self._beat = Script(ferry, "beat")
        self._last = -inf

    async def probe(self) -> None:
        """Raises Unavailable unless every part of the store would take a write. It writes nothing."""
        probes = _PROBES if self._ferry.is_cluster else _PROBES[:1]
        await asyncio.gather(*(self._ferry.ask("SET", probe, "", "XX") for probe in probes))

    async def beat(self) -> None:
        """Once this returns, any outage up to now is on record, even one that held up the beat itself."""
        patience: float = BEAT_SECONDS
        while abs(self._now() - self._last) >= patience:
            if self._ferry.is_cluster:
                await self.probe()
            now = self._now()
            await self._beat([LAST_BEAT, _OUTAGES], [now, LONGEST_GAP_SECONDS, OUTAGES_KEPT])
            self._last, patience = now, LONGEST_GAP_SECONDS

    async def outages(self) -> list[Outage]:
        spans = (span.split() for span in await self._ferry.ask("LRANGE", _OUTAGES, 0, -1))
        return [Outage(start=float(start), end=float(end)) for start, end in spans]
