"""The queue of things to do later. A job names work and carries no data: it reads the state when it runs."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from engine.store.redis.keys import PARTITIONS, key, partition_of
from engine.store.redis.pipeline import Pipeline, Script, Word

LEASE_SECONDS = 6
MOST_FAILURES = 8
CLAIMED_AT_ONCE = 16
PLACES_A_KIND = 64
"""A worker that is running so many jobs of one kind claims no more of it."""


class Job(NamedTuple):
    kind: str
    subject: str
    """The id of what it is about, which decides its partition. It holds no `|`."""
    detail: str = ""

    @classmethod
    def parse(cls, name: str) -> "Job":
        return cls(*name.split("|", 2))

    def __str__(self) -> str:
        return "|".join(self)

    @property
    def partition(self) -> int:
        return partition_of(self.subject)


class Lease(NamedTuple):
    job: Job
    token: str


class Claim(NamedTuple):
    leases: list[Lease]
    next_due: float | None


def due_key(partition: int) -> str:
    return key(partition, "jobs")


class Jobs:
    """Scheduling a job twice runs it once, at the earlier time; scheduling it as it runs runs it again."""

    def __init__(self, pipeline: Pipeline, now: Callable[[], float]) -> None:
        self._pipeline = pipeline
        self._now = now
        self._claim = Script(pipeline, "claim")
        self._release = Script(pipeline, "release")
        self._make_due = Script(pipeline, "make_due")
        self._outstanding = Script(pipeline, "outstanding")
        self.on_scheduled: Callable[[int, float], None] = lambda partition, at: None
        """Lets this process's worker start at once, rather than at its next sweep."""

    async def schedule(self, job: Job, at: float | None = None) -> None:
        at = self._now() if at is None else at
        await self._pipeline.ask("ZADD", due_key(job.partition), "LT", at, str(job))
        self.on_scheduled(job.partition, at)

    async def make_all_due(self) -> None:
        """For when their times no longer hold. A job that runs too soon says again when it is due."""
        now, partitions = self._now(), range(PARTITIONS)
        times = [now, now + LEASE_SECONDS]
        await asyncio.gather(*(self._make_due(_keys(partition)[:2], times) for partition in partitions))
        for partition in partitions:
            self.on_scheduled(partition, now)

    async def claim(self, partitions: Sequence[int], running: Mapping[str, int] | None = None) -> list[Claim]:
        """The places that `running` leaves each kind are shared out among the partitions, rounding up."""

        def share(taken: int) -> int:
            return ceil(max(PLACES_A_KIND - taken, 0) / len(partitions))

        now, token = self._now(), secrets.token_hex(8)
        args: list[Word] = [now, now + LEASE_SECONDS, token, CLAIMED_AT_ONCE, share(0)]
        for kind, count in (running or {}).items():
            args += [kind, share(count)]
        answers = await asyncio.gather(*(self._claim(_keys(partition)[:3], args) for partition in partitions))
        return [
            Claim([Lease(Job.parse(name), token) for name in names], float(at) if at else None)
            for at, *names in answers
        ]

    async def renew(self, lease: Lease) -> None:
        await self._report(lease, "running", self._now() + LEASE_SECONDS)

    async def finish(self, lease: Lease, again_at: float | None = None) -> bool:
        """False if the lease had passed to another."""
        return await self._report(lease, "done", again_at) != "lost"

    async def fail(self, lease: Lease, error_name: str) -> bool:
        """Retries the job after a growing pause. True if it has failed too often, and was set aside."""
        return await self._report(lease, "failed", self._now(), error_name) == "aside"

    async def set_aside(self) -> dict[Job, str]:
        """Each with the name of the error that it last failed on."""
        asked = (self._pipeline.ask("HGETALL", _keys(partition)[-1]) for partition in range(PARTITIONS))
        return {
            Job.parse(job): error for found in await asyncio.gather(*asked) for job, error in found.items()
        }

    async def retry(self, job: Job) -> None:
        await self.schedule(job)
        await self._pipeline.ask("HDEL", _keys(job.partition)[-1], str(job))

    async def overdue(self, seconds: float) -> int:
        since = self._now() - seconds
        asked = (
            self._pipeline.ask("ZCOUNT", due_key(partition), "-inf", since) for partition in range(PARTITIONS)
        )
        return sum(await asyncio.gather(*asked))

    async def outstanding(self) -> list[Job]:
        """Those that are waiting, running or set aside."""
        asked = (self._outstanding(_keys(partition), []) for partition in range(PARTITIONS))
        return [Job.parse(job) for found in await asyncio.gather(*asked) for job in dict.fromkeys(found)]

    async def _report(self, lease: Lease, outcome: str, at: float | None, error_name: str = "") -> str:
        args = (str(lease.job), lease.token, outcome, "" if at is None else at, error_name, MOST_FAILURES)
        became, *next_due = await self._release(_keys(lease.job.partition), args)
        if next_due:
            self.on_scheduled(lease.job.partition, float(next_due[0]))
        return str(became)


@cache
def _keys(partition: int) -> list[str]:
    others = ("leases", "holders", "failures", "aside")
    return [due_key(partition), *(key(partition, "jobs", name) for name in others)]
