"""Keeps the one queue, and commits every change to it with the jobs that follow."""

from collections.abc import Callable

from msgspec import field

from engine.matchmaking import course
from engine.matchmaking.state import Queue, Search
from engine.protocol.codec import deep_copy
from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.store.jobs.queue import Job

QUEUE_ID = "all"
PAIR = Job("pair", QUEUE_ID)
SEAT_PAIR = "seat-pair"
"""Makes the lobby that the job's detail names."""
SEARCH_CARD = "search-card"
"""The search of the player in the job's detail changed. A front end handles this."""
CARD_DELAY = 0.5
"""So that one who is paired at once is sent only the lobby's card."""


class QueueDocument(Document, kw_only=True):
    """A pair is made in one commit to it, so no crash can give anyone two."""

    kind = "queue"

    queue: Queue = field(default_factory=Queue)


class Searches:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def get(self) -> Queue:
        document = await self._store.documents.find(QueueDocument, QUEUE_ID)
        return document.queue if document else Queue()

    async def of(self, player: int) -> Search | None:
        return (await self.get()).searches.get(player)

    async def change(self, edit: Callable[[Queue, float], object]) -> Queue:
        """`edit` is given the time too, and must be safe to repeat."""
        outages = await self._store.outage_monitor.beat()

        def apply(change: Change[QueueDocument]) -> None:
            queue, now = change.document.queue, self._store.now()
            concerns_all = course.give_back(queue, outages, now)
            before = deep_copy(queue).searches
            edit(queue, now)
            for player in before | queue.searches:
                if concerns_all or before.get(player) != queue.searches.get(player):
                    change.jobs |= _jobs(player, queue.searches.get(player), now)

        document = await self._store.documents.change(
            QueueDocument, QUEUE_ID, apply, blank=lambda: QueueDocument(id=QUEUE_ID)
        )
        return document.queue

    async def wake(self) -> None:
        """After a restore, whose copy may lack the jobs and the lobbies that its queue speaks of."""
        for player, search in (await self.get()).searches.items():
            for job, due in _jobs(player, search, self._store.now()).items():
                await self._store.jobs.schedule(job, due)


def _jobs(player: int, search: Search | None, now: float) -> dict[Job, float]:
    is_first_card = search is not None and search.since == now and not search.calls
    jobs = {PAIR: now, Job(SEARCH_CARD, QUEUE_ID, str(player)): now + CARD_DELAY if is_first_card else now}
    if search and search.room:
        jobs[Job(SEAT_PAIR, QUEUE_ID, search.room)] = now
    return jobs
