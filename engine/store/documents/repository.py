"""Versioned JSON documents, and the one way to change them."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from msgspec import DecodeError, Meta, Struct

from engine.protocol.codec import from_json, to_json
from engine.protocol.refusal import Missing, Refusal
from engine.store.documents.cache import Cached, DocumentCache
from engine.store.documents.change_feed import ChangeFeed
from engine.store.documents.compression import DAMAGED, compressed_document, compressed_entry, decompressed
from engine.store.jobs.queue import Job, Jobs, due_key
from engine.store.metrics import COMMITS
from engine.store.migrations import FORMATS, migrated
from engine.store.redis.keys import CHANGES_CHANNEL, partition_of, subject_key
from engine.store.redis.pipeline import Pipeline, ReplicatedScript, Script
from engine.store.redis.replicas import Receipt

FORMAT = 1
COMMANDS_REMEMBERED_SECONDS = 7 * 24 * 60 * 60
ENTRIES_AT_ONCE = 256
"""Of a log, in one trip. More would hold up the event loop."""
PARTS = ("commands", "log", "pack")
"""The keys that a document may have beside its own."""

log = logging.getLogger(__name__)


class Document(Struct, kw_only=True):
    kind: ClassVar[str]

    format: Annotated[int, Meta(le=FORMAT)] = FORMAT
    """A document from a later version is refused, rather than saved back with parts missing."""
    id: str


D = TypeVar("D", bound=Document)


@dataclass
class Change(Generic[D]):
    """A document being edited, with what must be committed along with it."""

    document: D
    log: list[bytes] = field(default_factory=list)
    jobs: dict[Job, float] = field(default_factory=dict)
    """Jobs about this document, and when each is due."""
    cold: bool = False
    """It will seldom be read or changed again, so it is worth compressing hard.

    It may also lay secrets open, as a finished battle does its seed. So nobody reads it before the replicas
    have it, and no failover makes a secret of what was shown.
    """


class Unreadable(Exception):
    """A stored document is damaged, or of a later format."""


class _Outdated(Exception):
    pass


class _Header(Struct):
    format: int = 1


class _Loaded(NamedTuple):
    tag: bytes
    stored: bytes
    has_done: bool
    unconfirmed: Receipt | None
    """None if every replica has this version."""


class Documents:
    """A document that is handed out is shared with other readers. Only `change` gives one to edit."""

    def __init__(self, pipeline: Pipeline, jobs: Jobs, feed: ChangeFeed) -> None:
        self._feed = feed
        self._pipeline = pipeline
        self._jobs = jobs
        self.cache = DocumentCache()
        self._load = ReplicatedScript(pipeline, "load")
        self._commit = ReplicatedScript(pipeline, "commit")
        self._delete = ReplicatedScript(pipeline, "delete")
        self._rewrite = Script(pipeline, "rewrite")
        self._pack = Script(pipeline, "pack")
        self._redact = Script(pipeline, "redact")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, model: type[D], document_id: str) -> D | None:
        key = subject_key(model.kind, document_id)
        stored, tag, is_final = await self._pipeline.ask(
            "HMGET", key, "body", "attempt", "final", as_bytes=True
        )
        if is_final:
            tag, stored, _, unconfirmed = await self._read(key, "")
            if unconfirmed:
                await self._pipeline.replicas.confirm(unconfirmed)
        if not stored:
            self.cache.drop(key)
            return None
        cached = self.cache.get(key)
        if cached is None or (cached.tag, cached.stored) != (tag or b"", stored):
            try:
                cached = Cached(tag or b"", stored, _parsed(model, stored))
            except _Outdated:
                await self._migrate(model, key)
                return await self.find(model, document_id)
        self.cache.keep(key, cached)
        document: D = cached.document
        return document

    async def find_all(self, model: type[D], ids: Sequence[str]) -> list[D | None]:
        """One that cannot be read counts as missing, so that it does not fail a whole list."""

        async def readable(document_id: str) -> D | None:
            try:
                return await self.find(model, document_id)
            except Unreadable:
                log.exception("The %s %s cannot be read", model.kind, document_id)
                return None

        return await asyncio.gather(*map(readable, ids))

    async def last_known(self, model: type[D], document_id: str) -> D:
        """As this process last saw it, which costs no trip to Redis. Another may have changed it since."""
        cached = self.cache.get(subject_key(model.kind, document_id))
        return cached.document if cached else await self.get(model, document_id)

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

    async def log(
        self, model: type[D], document_id: str, start: int = 0, stop: int | None = None
    ) -> list[bytes]:
        """The entries from `start` up to `stop`."""
        return [*map(decompressed, await self.compressed_log(model, document_id, start, stop))]

    async def compressed_log(
        self, model: type[D], document_id: str, start: int = 0, stop: int | None = None
    ) -> list[bytes]:
        key = subject_key(model.kind, document_id, "log")
        entries: list[bytes] = []
        while True:
            first = start + len(entries)
            count = ENTRIES_AT_ONCE if stop is None else min(ENTRIES_AT_ONCE, stop - first)
            page = (
                await self._pipeline.ask("LRANGE", key, first, first + count - 1, as_bytes=True)
                if count > 0
                else []
            )
            entries += page
            if len(page) < ENTRIES_AT_ONCE:
                return entries

    async def packed(self, model: type[D], document_id: str) -> bytes | None:
        key = subject_key(model.kind, document_id, "pack")
        packed: bytes | None = await self._pipeline.ask("GET", key, as_bytes=True)
        return packed

    async def pack(self, model: type[D], document_id: str, packed: bytes, keep_log: bool = False) -> None:
        """For a log that is complete, whose place it takes unless that is kept. The first pack stays."""
        keys = [subject_key(model.kind, document_id, part) for part in ("pack", "log")]
        await self._pack(keys, [packed, int(keep_log)])

    async def repack(self, model: type[D], document_id: str, packed: bytes) -> None:
        """Puts another pack in the place of one that is still there."""
        await self._pipeline.ask("SET", subject_key(model.kind, document_id, "pack"), packed, "XX")

    async def redact_log(
        self, model: type[D], document_id: str, redacted: Callable[[bytes], bytes], entries: int
    ) -> None:
        """Passes each of the first entries through `redacted`, and stores those that come out changed."""
        for start in range(0, entries, ENTRIES_AT_ONCE):
            page = await self.compressed_log(model, document_id, start, min(start + ENTRIES_AT_ONCE, entries))
            changes: list[int | bytes] = []
            for place, stored in enumerate(page, start):
                entry = decompressed(stored)
                if (changed := redacted(entry)) != entry:
                    changes += [place, stored, compressed_entry(changed)]
            if changes:
                await self._redact([subject_key(model.kind, document_id, "log")], changes)

    async def delete(self, model: type[D], document_id: str) -> None:
        key = subject_key(model.kind, document_id)
        self.cache.drop(key)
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

        `edit` is first tried on a copy of the cached version, and runs again if that was not the latest.
        A `command` that was
        already committed is not carried out again; an edit without one must be safe to repeat.
        `blank` makes the document if there is none.

        It returns only when the replicas have the document, even if this call changed nothing: it may be
        the retry of one that they did not confirm.
        """
        key = subject_key(model.kind, document_id)
        fingerprint = _fingerprint(command) if command else ""
        async with self._locks.setdefault(key, asyncio.Lock()):
            edited = await self._edit_cached(model, key, edit, fingerprint)
            document, unconfirmed = edited or await self._edit_stored(model, key, edit, fingerprint, blank)
        if unconfirmed:
            await self._pipeline.replicas.confirm(unconfirmed)
        return document

    async def _edit_cached(
        self, model: type[D], key: str, edit: Callable[[Change[D]], object], fingerprint: str
    ) -> tuple[D, Receipt] | None:
        """Takes one trip. Gives None unless it commits, for no other outcome is sure to be right."""
        if (cached := self.cache.get(key)) is None:
            return None
        body = cached.body or decompressed(cached.stored)
        change = Change(from_json(body, model))
        try:
            edit(change)
        except Refusal:
            return None
        edited = to_json(change.document)
        if _is_idle(change, edited == body, fingerprint):
            return None
        committed = await self._write(change, key, edited, cached.tag, fingerprint)
        return (change.document, committed) if committed else None

    async def _edit_stored(
        self,
        model: type[D],
        key: str,
        edit: Callable[[Change[D]], object],
        fingerprint: str,
        blank: Callable[[], D] | None,
    ) -> tuple[D, Receipt | None]:
        while True:
            tag, stored, repeated, unconfirmed = await self._read(key, fingerprint)
            if not stored and (repeated or blank is None):
                raise Missing("refusal-missing")
            try:
                change = Change(blank() if blank and not stored else _parsed(model, stored))
            except _Outdated:
                await self._migrate(model, key)
                continue
            if repeated:
                return change.document, unconfirmed
            edit(change)
            edited = to_json(change.document)
            if _is_idle(change, bool(stored) and edited == decompressed(stored), fingerprint):
                return change.document, unconfirmed
            if committed := await self._write(change, key, edited, tag, fingerprint):
                return change.document, committed

    async def _read(self, key: str, fingerprint: str) -> _Loaded:
        answer, receipt = await self._load([key, f"{key}:commands"], [fingerprint])
        tag, stored, has_done, is_unconfirmed = answer
        return _Loaded(tag, stored, bool(has_done), receipt if is_unconfirmed else None)

    async def _write(
        self, change: Change[D], key: str, body: bytes, old_tag: bytes, fingerprint: str
    ) -> Receipt | None:
        """Gives None if another commit came first."""
        document, tag = change.document, secrets.token_hex(6)
        name, partition = f"{document.kind}:{document.id}", partition_of(document.id)
        if any(job.subject != document.id and job.partition != partition for job in change.jobs):
            raise ValueError("A commit may only schedule jobs about its own document")
        rest = {
            "tag": tag,
            "jobs": {str(job): repr(at) for job, at in change.jobs.items()},
            "cold": change.cold,
            "remember": str(COMMANDS_REMEMBERED_SECONDS),
            "channel": CHANGES_CHANNEL,
            "change": f"{tag} {name}",
        }
        keys = [key, f"{key}:commands", f"{key}:log", due_key(partition)]
        stored, entries = compressed_document(body, change.cold), map(compressed_entry, change.log)
        self._feed.expect(name, tag)
        try:
            answer, receipt = await self._commit(
                keys, [old_tag, fingerprint, stored, to_json(rest), *entries]
            )
        except BaseException:
            self._feed.expect(name, "")  # It may have been committed, or may yet be.
            self._feed.wake(name)
            raise
        COMMITS.labels(document.kind, answer.decode()).inc()
        if change.jobs:
            self._jobs.on_scheduled(partition, min(change.jobs.values()))
        if answer != b"committed":
            return None
        if change.cold and receipt.replicas:
            self.cache.drop(key)
        else:
            self.cache.keep(key, Cached(tag.encode(), stored, document, b"" if change.cold else body))
        self._feed.wake(name, is_cached=True)
        return receipt

    async def _migrate(self, model: type[D], key: str) -> None:
        """Brings a document and its log up to date in one step, unless another worker is quicker."""
        tag, stored, *_ = await self._read(key, "")
        entries = await self._pipeline.ask("LRANGE", f"{key}:log", 0, -1, as_bytes=True)
        packed = await self._pipeline.ask("GET", f"{key}:pack", as_bytes=True)
        if not stored or from_json(decompressed(stored), _Header).format >= FORMATS[model.kind]:
            return
        try:
            body, entries = await asyncio.to_thread(migrated, model.kind, stored, entries, packed)
        except Exception as error:
            raise Unreadable(key) from error
        body = compressed_document(body, cold=False)
        await self._rewrite([key, f"{key}:log"], [tag, secrets.token_hex(6), body, *entries])


def _parsed(model: type[D], stored: bytes) -> D:
    try:
        body = decompressed(stored)
        if model.kind in FORMATS and from_json(body, _Header).format < FORMATS[model.kind]:
            raise _Outdated
        return from_json(body, model)
    except (DecodeError, *DAMAGED) as error:
        raise Unreadable(model.kind) from error


def _is_idle(change: Change[D], is_unchanged: bool, fingerprint: str) -> bool:
    return is_unchanged and not (change.jobs or change.log or fingerprint)


def _fingerprint(command: str) -> str:
    """A number, because Redis packs a set of numbers into eight bytes each."""
    digest = hashlib.blake2b(command.encode(errors="surrogatepass"), digest_size=8).digest()
    return str(int.from_bytes(digest, signed=True))
