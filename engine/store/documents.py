"""Versioned JSON documents, and the one way to change them."""

import asyncio
import hashlib
import json
import secrets
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, Field
from redis.asyncio import Redis
from redis.client import NEVER_DECODE

from engine.core.refusal import Missing
from engine.store.jobs import Job, Jobs, due_key
from engine.store.keys import CHANGES_CHANNEL, partition_of, script, subject_key

FORMAT = 1
COMMANDS_REMEMBERED_SECONDS = 7 * 24 * 60 * 60

_AS_BYTES: dict[str, Any] = {NEVER_DECODE: True}


class Document(BaseModel):
    kind: ClassVar[str]

    format: int = Field(default=FORMAT, le=FORMAT)
    """A document from a later version is refused, rather than saved back with parts missing."""
    id: str


D = TypeVar("D", bound=Document)


@dataclass
class Change(Generic[D]):
    """A document being edited, with what must be committed along with it."""

    document: D
    log: list[str] = field(default_factory=list)
    jobs: dict[Job, float] = field(default_factory=dict)
    """Jobs about this document, and when each is due."""
    cold: bool = False
    """It will seldom be read or changed again, so it is worth compressing."""


class Documents:
    def __init__(self, redis: Redis, jobs: Jobs) -> None:
        self._redis = redis
        self._jobs = jobs
        self._commit = script(redis, "commit")
        self._pack = script(redis, "pack")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, model: type[D], document_id: str) -> D | None:
        return (await self.find_all(model, [document_id]))[0]

    async def find_all(self, model: type[D], ids: Sequence[str]) -> list[D | None]:
        async with self._redis.pipeline(transaction=False) as pipe:
            for document_id in ids:
                pipe.execute_command("HGET", subject_key(model.kind, document_id), "body", **_AS_BYTES)
            bodies = await pipe.execute()
        return [model.model_validate_json(_json(body)) if body else None for body in bodies]

    async def get(self, model: type[D], document_id: str) -> D:
        if (document := await self.find(model, document_id)) is None:
            raise Missing("refusal-missing")
        return document

    async def has_done(self, model: type[D], document_id: str, command: str) -> bool:
        commands = f"{subject_key(model.kind, document_id)}:commands"
        return bool(await self._redis.sismember(commands, _fingerprint(command)))

    async def log(self, model: type[D], document_id: str) -> list[str]:
        return [str(e) for e in await self._redis.lrange(subject_key(model.kind, document_id, "log"), 0, -1)]

    async def past(self, model: type[D], document_id: str) -> list[str] | bytes:
        """The document's log, or the pack that has taken its place."""
        if log := await self.log(model, document_id):
            return log
        key = subject_key(model.kind, document_id, "pack")
        return await self._redis.execute_command("GET", key, **_AS_BYTES) or []  # type: ignore[no-untyped-call]

    async def pack(self, model: type[D], document_id: str, packed: bytes) -> None:
        """For a log that is complete. The first pack stays."""
        await self._pack([subject_key(model.kind, document_id, part) for part in ("pack", "log")], [packed])

    async def change(
        self,
        model: type[D],
        document_id: str,
        edit: Callable[[Change[D]], object],
        *,
        command: str | None = None,
        blank: Callable[[], D] | None = None,
    ) -> D:
        """Edits a document and commits it, or commits nothing if `edit` raises.

        `edit` runs again on a fresh copy when another worker got there first. A `command` that was
        already committed is not carried out again; an edit without one must be safe to repeat.
        `blank` makes the document if there is none.
        """
        key = subject_key(model.kind, document_id)
        fingerprint = _fingerprint(command) if command else ""
        async with self._locks.setdefault(key, asyncio.Lock()):
            while True:
                async with self._redis.pipeline(transaction=False) as pipe:
                    pipe.execute_command("HMGET", key, "version", "body", **_AS_BYTES)
                    pipe.sismember(f"{key}:commands", fingerprint)
                    (version, body), repeated = await pipe.execute()
                if repeated:
                    # Afresh, as the command may have been committed between the two reads.
                    return await self.get(model, document_id)
                if body := _json(body):
                    change = Change(model.model_validate_json(body))
                elif blank:
                    change = Change(blank())
                else:
                    raise Missing("refusal-missing")
                edit(change)
                edited = change.document.model_dump_json().encode()
                untouched = edited == body and not (change.jobs or change.log or command)
                if untouched or await self._write(change, edited, version or b"0", fingerprint):
                    return change.document

    async def _write(self, change: Change[D], body: bytes, version: bytes, fingerprint: str) -> bool:
        document = change.document
        key, partition = subject_key(document.kind, document.id), partition_of(document.id)
        if any(job.partition != partition for job in change.jobs):
            raise ValueError("A commit may only schedule jobs about its own document")
        rest = {
            "attempt": secrets.token_hex(6),
            "log": change.log,
            "jobs": {str(job): repr(at) for job, at in change.jobs.items()},
            "remember": str(COMMANDS_REMEMBERED_SECONDS),
            "channel": CHANGES_CHANNEL,
            "change": f"{document.kind}:{document.id}",
        }
        keys = [key, f"{key}:commands", f"{key}:log", due_key(partition)]
        stored = zlib.compress(body, 9) if change.cold else body
        answer = await self._commit(keys, [version, fingerprint, stored, json.dumps(rest)])
        if change.jobs:
            self._jobs.on_scheduled(partition, min(change.jobs.values()))
        return bool(answer == "committed")


def _json(body: bytes | None) -> bytes:
    return zlib.decompress(body) if body and not body.startswith(b"{") else body or b""


def _fingerprint(command: str) -> str:
    """A number, because Redis packs a set of numbers into eight bytes each."""
    digest = hashlib.blake2b(command.encode(errors="surrogatepass"), digest_size=8).digest()
    return str(int.from_bytes(digest, signed=True))
