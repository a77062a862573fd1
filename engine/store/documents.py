"""Versioned JSON documents, and the one way to change them."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, Field

from engine.core.refusal import Missing
from engine.store.ferry import Ferry, Script
from engine.store.jobs import Job, Jobs, due_key
from engine.store.keys import CHANGES_CHANNEL, partition_of, subject_key
from engine.store.meters import COMMITS
from engine.store.recent import Recent
from engine.store.squeezing import squeezed_document, squeezed_entry, unsqueezed

FORMAT = 1
COMMANDS_REMEMBERED_SECONDS = 7 * 24 * 60 * 60
PARTS = ("commands", "log", "pack")
"""The keys that a document may have beside its own."""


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
    """It will seldom be read or changed again, so it is worth compressing hard."""


class Documents:
    """A document that is handed out is shared with other readers. Only `change` gives one to edit."""

    def __init__(self, ferry: Ferry, jobs: Jobs) -> None:
        self._ferry = ferry
        self._jobs = jobs
        self.recent = Recent()
        self._commit = Script(ferry, "commit")
        self._pack = Script(ferry, "pack")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, model: type[D], document_id: str) -> D | None:
        key = subject_key(model.kind, document_id)
        stored = await self._ferry.ask("HGET", key, "body", as_bytes=True)
        return self.recent.parsed(model, key, stored) if stored else None

    async def find_all(self, model: type[D], ids: Sequence[str]) -> list[D | None]:
        keys = [subject_key(model.kind, document_id) for document_id in ids]
        bodies = await asyncio.gather(*(self._ferry.ask("HGET", key, "body", as_bytes=True) for key in keys))
        found = zip(keys, bodies, strict=True)
        return [self.recent.parsed(model, key, stored) if stored else None for key, stored in found]

    async def get(self, model: type[D], document_id: str) -> D:
        if (document := await self.find(model, document_id)) is None:
            raise Missing("refusal-missing")
        return document

    async def has_done(self, model: type[D], document_id: str, command: str) -> bool:
        commands = f"{subject_key(model.kind, document_id)}:commands"
        return bool(await self._ferry.ask("SISMEMBER", commands, _fingerprint(command)))

    async def log(self, model: type[D], document_id: str) -> list[str]:
        key = subject_key(model.kind, document_id, "log")
        return [unsqueezed(it).decode() for it in await self._ferry.ask("LRANGE", key, 0, -1, as_bytes=True)]

    async def past(self, model: type[D], document_id: str) -> list[str] | bytes:
        """The document's log, or the pack that has taken its place."""
        if log := await self.log(model, document_id):
            return log
        key = subject_key(model.kind, document_id, "pack")
        return await self._ferry.ask("GET", key, as_bytes=True) or []

    async def pack(self, model: type[D], document_id: str, packed: bytes) -> None:
        """For a log that is complete. The first pack stays."""
        await self._pack([subject_key(model.kind, document_id, part) for part in ("pack", "log")], [packed])

    async def delete(self, model: type[D], document_id: str) -> None:
        key = subject_key(model.kind, document_id)
        await self._ferry.ask("UNLINK", key, *(f"{key}:{part}" for part in PARTS))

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
                (version, stored), repeated = await asyncio.gather(
                    self._ferry.ask("HMGET", key, "version", "body", as_bytes=True),
                    self._ferry.ask("SISMEMBER", f"{key}:commands", fingerprint),
                )
                if repeated:
                    # Afresh, as the command may have been committed between the two reads.
                    return await self.get(model, document_id)
                if body := stored and unsqueezed(stored):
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
            "jobs": {str(job): repr(at) for job, at in change.jobs.items()},
            "remember": str(COMMANDS_REMEMBERED_SECONDS),
            "channel": CHANGES_CHANNEL,
            "change": f"{document.kind}:{document.id}",
        }
        keys = [key, f"{key}:commands", f"{key}:log", due_key(partition)]
        stored, entries = squeezed_document(body, change.cold), map(squeezed_entry, change.log)
        answer = await self._commit(keys, [version, fingerprint, stored, json.dumps(rest), *entries])
        COMMITS.labels(document.kind, answer).inc()
        if answer == "committed":
            self.recent.keep(key, stored, document)
        if change.jobs:
            self._jobs.on_scheduled(partition, min(change.jobs.values()))
        return bool(answer == "committed")


def _fingerprint(command: str) -> str:
    """A number, because Redis packs a set of numbers into eight bytes each."""
    digest = hashlib.blake2b(command.encode(errors="surrogatepass"), digest_size=8).digest()
    return str(int.from_bytes(digest, signed=True))
