"""Durable queues that are emptied in order, each by its own job."""

from collections.abc import Callable

from engine.store.jobs.queue import Job, Jobs, due_key
from engine.store.redis.keys import subject_key
from engine.store.redis.pipeline import Pipeline, ReplicatedScript

IDS_REMEMBERED_SECONDS = 25 * 60 * 60
"""Telegram keeps an update, and so may repeat it, for a day."""


class Mailboxes:
    def __init__(self, pipeline: Pipeline, jobs: Jobs, now: Callable[[], float]) -> None:
        self._pipeline = pipeline
        self._jobs = jobs
        self._now = now
        self._post = ReplicatedScript(pipeline, "post")

    async def post(self, job: Job, letter_id: str, letter: str) -> None:
        """Adds a letter to the job's mailbox, unless one with this id has been there. Letters must differ."""
        now, letters = self._now(), _letters(job)
        keys = [letters, f"{letters}:seen", due_key(job.partition)]
        await self._post.confirmed(keys, [letter_id, letter, str(job), now, IDS_REMEMBERED_SECONDS])
        self._jobs.on_scheduled(job.partition, now)

    async def first(self, job: Job) -> str | None:
        letter = await self._pipeline.ask("LINDEX", _letters(job), 0)
        return None if letter is None else str(letter)

    async def count(self, job: Job) -> int:
        return int(await self._pipeline.ask("LLEN", _letters(job)))

    async def discard(self, job: Job, letter: str) -> None:
        await self._pipeline.ask("LREM", _letters(job), 1, letter)


def _letters(job: Job) -> str:
    return subject_key(job.kind, job.subject)
