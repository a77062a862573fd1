"""Runs due jobs, each in its own task, and each kind in its own places, so that none holds up another."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from math import inf

from engine.protocol.refusal import Missing
from engine.store import Store, Unavailable
from engine.store.jobs.queue import PLACES_A_KIND, Job, Lease
from engine.store.metrics import JOB_SECONDS, JOBS
from engine.store.redis.cancellation import stop
from engine.store.redis.keys import PARTITIONS

Handler = Callable[[Job], Awaitable[float | None]]
"""Does a job, and says when it must run again, if at all."""

SWEEP_SECONDS = 1.0

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, store: Store, handlers: Mapping[str, Handler]) -> None:
        self._store = store
        self._handlers = handlers
        self._running: dict[Lease, asyncio.Task[None]] = {}
        self._kinds: Counter[str] = Counter()
        self._crowded: set[str] = set()
        self._due = [inf] * PARTITIONS
        self._woken = asyncio.Event()
        self._claiming = asyncio.Lock()
        self._renewed = -inf
        store.jobs.on_scheduled = self._expect

    @property
    def next_due(self) -> float:
        return min(self._due)

    async def run(self) -> None:
        """Works until cancelled. Sweeps find what other workers scheduled, or left when they died."""
        monotonic = asyncio.get_running_loop().time
        next_sweep, store_is_down = 0.0, False
        while True:
            self._woken.clear()
            try:
                if monotonic() >= next_sweep or store_is_down:
                    next_sweep = monotonic() + SWEEP_SECONDS
                    await self._sweep()
                else:
                    await self._start_due()
                if store_is_down:
                    # A node of a cluster may have died between a commit and the news of it.
                    self._store.feed.wake_all()
                store_is_down = False
            except Unavailable as error:
                if not store_is_down:
                    log.warning("Redis is unavailable, and jobs are waiting for it: %s", error)
                store_is_down = True
                await asyncio.sleep(SWEEP_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(min(next_sweep - monotonic(), self.next_due - self._store.now())):
                    await self._woken.wait()

    async def drain(self, *, sweep: bool = True) -> None:
        """Returns when no job is running or due. Only a sweep finds what other workers scheduled."""
        if sweep:
            await self._sweep()
        while self._running or self._claiming.locked() or self.next_due <= self._store.now():
            if self._running and self.next_due > self._store.now():
                await asyncio.wait(self._running.values(), return_when=asyncio.FIRST_COMPLETED)
            await self._start_due()

    async def finish(self, seconds: float) -> None:
        """Gives running jobs a while to end. The leases of the rest pass to whoever starts next."""
        if tasks := list(self._running.values()):
            await asyncio.wait(tasks, timeout=seconds)
        await stop(*tasks)

    def _expect(self, partition: int, at: float) -> None:
        if at < self._due[partition]:
            self._due[partition] = at
            self._woken.set()

    async def _sweep(self) -> None:
        self._due = [-inf] * PARTITIONS
        await self._start_due()

    async def _start_due(self) -> None:
        async with self._claiming:
            now = self._store.now()
            partitions = [partition for partition, at in enumerate(self._due) if at <= now]
            if not partitions:
                return
            # An outage must be on record before any deadline that fell in it is judged.
            await self._store.outage_monitor.beat()
            # Before claiming, or after a jump of the clock this worker would take over its own running jobs.
            if abs(now - self._renewed) >= SWEEP_SECONDS:
                await asyncio.gather(*map(self._store.jobs.renew, self._running))
                self._renewed = now
            for partition in partitions:
                self._due[partition] = inf
            running = +self._kinds
            claims = await self._store.jobs.claim(partitions, running)
            self._crowded |= {kind for kind, count in running.items() if count >= PLACES_A_KIND}
            for partition, claim in zip(partitions, claims, strict=True):
                if claim.next_due is not None:
                    self._expect(partition, claim.next_due)
                for lease in claim.leases:
                    self._running[lease] = asyncio.create_task(self._do(lease))
                    self._kinds[lease.job.kind] += 1
            self._look_again_if_room()

    def _look_again_if_room(self) -> None:
        """Claims pass over a kind that has no places, and do not say what they left."""
        if freed := {kind for kind in self._crowded if self._kinds[kind] <= PLACES_A_KIND // 2}:
            self._crowded -= freed
            self._due = [-inf] * PARTITIONS
            self._woken.set()

    async def _handle(self, job: Job) -> float | None:
        """There is nothing left to do for a document that has been deleted."""
        with JOB_SECONDS.labels(job.kind).time(), suppress(Missing):
            return await self._handlers[job.kind](job)
        return None

    async def _do(self, lease: Lease) -> None:
        job = lease.job
        try:
            try:
                if not await self._store.jobs.finish(lease, await self._handle(job)):
                    # This run may have put older news over that of the run which took its place.
                    await self._store.jobs.schedule(job)
                JOBS.labels(job.kind, "done").inc()
            except Unavailable:
                raise
            except Exception as error:
                JOBS.labels(job.kind, "failed").inc()
                log.exception("Job %s failed", job)
                if await self._store.jobs.fail(lease, type(error).__name__):
                    log.error("Job %s keeps failing, and is set aside", job)
        except Unavailable as error:
            log.warning("Job %s will run again when its lease ends: %s", job, error)
            self._expect(job.partition, -inf)
        finally:
            del self._running[lease]
            self._kinds[job.kind] -= 1
            self._look_again_if_room()
