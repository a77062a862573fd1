"""Records the times when people could not play, so that nobody loses on time because of them."""

from collections.abc import Callable
from math import inf

from engine.store.jobs.queue import Jobs
from engine.store.redis.health import probe
from engine.store.redis.keys import key
from engine.store.redis.pipeline import Pipeline, Script
from engine.timing.outages import Outage, Outages

BEAT_SECONDS = 0.5
LONGEST_GAP_SECONDS = 3
OUTAGES_KEPT = 200
"""Every running deadline is brought up to date as an outage ends, so none falls this far behind."""

LAST_BEAT = key("pulse", "last")
_KEYS = [LAST_BEAT, key("pulse", "ongoing"), key("pulse", "ended")]


class OutageMonitor:
    """An outage is a gap between the workers' beats, or a time in which one could not reach Telegram."""

    def __init__(self, pipeline: Pipeline, jobs: Jobs, now: Callable[[], float]) -> None:
        self._pipeline = pipeline
        self._jobs = jobs
        self._now = now
        self._beat = Script(pipeline, "beat")
        self._last = -inf
        self.failing: dict[str, float] = {}
        """The ways of reaching Telegram that fail for this worker, each with the time that it began to."""
        self._outages = Outages({})
        self._must_wake_jobs = False
        self.longest_gap: float = LONGEST_GAP_SECONDS

    async def beat(self) -> Outages:
        """Gives every outage up to now, even one that held up the beat itself."""
        patience = BEAT_SECONDS
        while abs(self._now() - self._last) >= patience:
            await self._beat_now()
            patience = self.longest_gap
        if self._must_wake_jobs:
            await self._jobs.make_all_due()
            self._must_wake_jobs = False
        return self._outages

    async def report_failure(self, channel: str, since: float) -> None:
        """Begins an outage, which lasts until each channel that failed is reported to work again."""
        if channel not in self.failing:
            self.failing[channel] = since
            await self._beat_now()
        await self.beat()

    def report_success(self, channel: str) -> None:
        self.failing.pop(channel, None)

    async def _beat_now(self) -> None:
        await probe(self._pipeline)
        now, known = self._now(), self._outages
        # A clock that merely lags behind another worker's has not been set back.
        may_be_set_back = self._last == -inf or now < self._last
        args = (
            now,
            min(self.longest_gap, now),
            LONGEST_GAP_SECONDS,
            min(self.failing.values(), default=""),
            int(may_be_set_back),
            known.last_number,
            OUTAGES_KEPT,
        )
        changed, since, *rows = await self._beat(_KEYS, args)
        ended = dict(map(_numbered, rows)) if rows else known.ended
        self._last, self._outages = now, Outages(ended, float(since) if since else None)
        self._must_wake_jobs |= bool(changed)


def _numbered(row: str) -> tuple[int, Outage]:
    number, start, end = row.split()
    return int(number), Outage(float(start), float(end))
