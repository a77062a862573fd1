"""Versioned JSON documents, and the one way to change them."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, Field

from engine.protocol.refusal import Missing
from engine.store.documents.cache import DocumentCache
from engine.store.documents.compression import compressed_document, compressed_entry, decompressed
from engine.store.jobs.queue import Job, Jobs, due_key
from engine.store.metrics import COMMITS
from engine.store.redis.keys import CHANGES_CHANNEL, partition_of, subject_key
from engine.store.redis.pipeline import Pipeline, ReplicatedScript, Script, Word
from engine.store.redis.replicas import Receipt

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
    """It will seldom be read or changed again, so it is worth compressing hard.

    It may also lay secrets open, as a finished battle does its seed. So nobody reads it before the replicas
    have it, and no failover makes a secret of what was shown.
    """


class _Loaded(NamedTuple):
    version: bytes
    stored: bytes
    has_done: bool
    unconfirmed: Receipt | None
    """None if every replica has this version."""


class Documents:
    """A document that is handed out is shared with other readers. Only `change` gives one to edit."""

    def __init__(self, pipeline: Pipeline, jobs: Jobs) -> None:
        self._pipeline = pipeline
        self._jobs = jobs
        self.cache = DocumentCache()
        self._load = ReplicatedScript(pipeline, "load")
        self._commit = ReplicatedScript(pipeline, "commit")
        self._delete = ReplicatedScript(pipeline, "delete")
        self._pack = Script(pipeline, "pack")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, model: type[D], document_id: str) -> D | None:
        key = subject_key(model.kind, document_id)
        stored, is_final = await self._pipeline.ask("HMGET", key, "body", "final", as_bytes=True)
        if is_final:
            _, stored, _, unconfirmed = await self._read(key, "")
            if unconfirmed:
                await self._pipeline.replicas.confirm(unconfirmed)
        return self.cache.parsed(model, key, stored) if stored else None

    async def find_all(self, model: type[D], ids: Sequence[str]) -> list[D | None]:
        return await asyncio.gather(*(self.find(model, document_id) for document_id in ids))

    async def get(self, model: type[D], document_id: str) -> D:
        if (document := await self.find(model, document_id)) is None:
            raise Missing("refusal-missing")
        return document

    async def has_done(self, model: type[D], document_id: str, command: str) -> bool:
        """A yes is as good as an acknowledgement, so it waits for the replicas."""
        loaded = await self._read(subject_key(model.kind, document_id), _fingerprint(command))
        if loaded.has_done and loaded.unconfirmed:
            await self._pipeline.replicas.confirm(loaded.unconfirmed)
        return loaded.has_done

    async def log(self, model: type[D], document_id: str) -> list[str]:
        key = subject_key(model.kind, document_id, "log")
        return [
            decompressed(it).decode() for it in await self._pipeline.ask("LRANGE", key, 0, -1, as_bytes=True)
        ]

    async def past(self, model: type[D], document_id: str) -> list[str] | bytes:
        """The document's log, or the pack that has taken its place."""
        if log := await self.log(model, document_id):
            return log
        key = subject_key(model.kind, document_id, "pack")
        return await self._pipeline.ask("GET", key, as_bytes=True) or []

    async def pack(self, model: type[D], document_id: str, packed: bytes) -> None:
        """For a log that is complete. The first pack stays."""
        await self._pack([subject_key(model.kind, document_id, part) for part in ("pack", "log")], [packed])

    async def delete(self, model: type[D], document_id: str) -> None:
        key = subject_key(model.kind, document_id)
        await self._delete.confirmed([key, *(f"{key}:{part}" for part in PARTS)], [])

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

        It returns only when the replicas have the document, even if this call changed nothing: it may be
        the retry of one that they did not confirm.
        """
        key = subject_key(model.kind, document_id)
        fingerprint = _fingerprint(command) if command else ""
        async with self._locks.setdefault(key, asyncio.Lock()):
            document, unconfirmed = await self._edit(model, key, edit, fingerprint, blank)
        if unconfirmed:
            await self._pipeline.replicas.confirm(unconfirmed)
        return document

    async def _edit(
        self,
        model: type[D],
        key: str,
        edit: Callable[[Change[D]], object],
        fingerprint: str,
        blank: Callable[[], D] | None,
    ) -> tuple[D, Receipt | None]:
        while True:
            version, stored, repeated, unconfirmed = await self._read(key, fingerprint)
            if stored and repeated:
                return self.cache.parsed(model, key, stored), unconfirmed
            if body := stored and decompressed(stored):
                change = Change(model.model_validate_json(body))
            elif blank and not repeated:
                change = Change(blank())
            else:
                raise Missing("refusal-missing")
            edit(change)
            edited = change.document.model_dump_json().encode()
            if edited == body and not (change.jobs or change.log or fingerprint):
                return change.document, unconfirmed
            if committed := await self._write(change, edited, version, fingerprint):
                return change.document, committed

    async def _read(self, key: str, fingerprint: str) -> _Loaded:
        answer, receipt = await self._load([key, f"{key}:commands"], [fingerprint])
        version, stored, has_done, is_unconfirmed = answer
        return _Loaded(version, stored, bool(has_done), receipt if is_unconfirmed else None)

    async def _write(
        self, change: Change[D], body: bytes, version: bytes, fingerprint: str
    ) -> Receipt | None:
        """Gives None if another commit came first."""
        document = change.document
        key, partition = subject_key(document.kind, document.id), partition_of(document.id)
        if any(job.partition != partition for job in change.jobs):
            raise ValueError("A commit may only schedule jobs about its own document")
        rest = {
            "attempt": secrets.token_hex(6),
            "jobs": {str(job): repr(at) for job, at in change.jobs.items()},
            "cold": change.cold,
            "remember": str(COMMANDS_REMEMBERED_SECONDS),
            "channel": CHANGES_CHANNEL,
            "change": f"{document.kind}:{document.id}",
        }
        keys = [key, f"{key}:commands", f"{key}:log", due_key(partition)]
        stored, entries = compressed_document(body, change.cold), map(compressed_entry, change.log)
        args: list[Word] = [version, fingerprint, stored, json.dumps(rest), *entries]
        answer, receipt = await self._commit(keys, args)
        COMMITS.labels(document.kind, answer.decode()).inc()
        if answer == b"committed":
            self.cache.keep(key, stored, document)
        if change.jobs:
            self._jobs.on_scheduled(partition, min(change.jobs.values()))
        return receipt if answer == b"committed" else None


def _fingerprint(command: str) -> str:
    """A number, because Redis packs a set of numbers into eight bytes each."""
    digest = hashlib.blake2b(command.encode(errors="surrogatepass"), digest_size=8).digest()
    return str(int.from_bytes(digest, signed=True))
