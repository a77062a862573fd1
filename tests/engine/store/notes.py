"""The simplest of documents, and short ways to work on it and on jobs."""

from engine.store.documents.repository import Document
from engine.store.redis.keys import PARTITIONS


class Note(Document, kw_only=True):
    kind = "note"

    words: list[str] = []


async def write(store, word, note="n1", *, command=None, jobs=None):
    def edit(change):
        change.document.words.append(word)
        change.log.append(word.encode())
        change.jobs.update(jobs or {})

    return await store.documents.change(Note, note, edit, command=command, blank=lambda: Note(id=note))


async def words(store, note="n1"):
    return (await store.documents.get(Note, note)).words


async def logged(store, note="n1"):
    return [entry.decode() for entry in await store.documents.log(Note, note)]


async def claim(store):
    return [lease for claim in await store.jobs.claim(range(PARTITIONS)) for lease in claim.leases]


async def claimed_jobs(store):
    return [lease.job for lease in await claim(store)]
