"""Gives a store that an earlier release wrote, or a restored one, what it lacks. It runs once, as a job."""

from engine.services.people.ladders import Ladder
from engine.services.people.players import USERNAMES, Players
from engine.services.profiles.curves import Curves
from engine.services.profiles.result import Result
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import CLOCK, INDEX, PACK, RECORD
from engine.services.tournaments.repository import AWARD_TITLE, TournamentDocument
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.redis.keys import key, subject_key, subject_of
from engine.store.snapshot import Snapshot, kind_of

UPGRADE = Job("upgrade", "all")
UPGRADED = key("upgraded", "2")
"""The number goes up when there is more to do."""

_JOBS = {
    # Reading a room migrates it. These give it the deadline, the lists and the ending that it lacks.
    Room.kind: (CLOCK, INDEX, PACK, RECORD),
    Result.kind: (RECORD,),
    TournamentDocument.kind: (AWARD_TITLE,),
}


class Upgrade:
    def __init__(self, store: Store, curves: Curves) -> None:
        self._store = store
        self._curves = curves

    async def run(self, job: Job) -> None:
        """Every step is safe to repeat, and the flag is set last."""
        if await self._store.pipeline.ask("EXISTS", UPGRADED):
            return
        async for found in Snapshot(self._store).scan():
            kind = kind_of(found)
            if kind == USERNAMES:
                await self._drop_former_owners(subject_of(found))
            elif kind and kind in (*_JOBS, Ladder.kind) and found == subject_key(kind, subject_of(found)):
                await self._wake(kind, subject_of(found))
        await self._store.pipeline.ask("SET", UPGRADED, 1)

    async def _wake(self, kind: str, subject: str) -> None:
        if kind == Ladder.kind:
            await self._curves.chart_afresh(subject)
        for job_kind in _JOBS.get(kind, ()):
            await self._store.jobs.schedule(Job(job_kind, subject))

    async def _drop_former_owners(self, username: str) -> None:
        owners = await self._store.indexes.members(USERNAMES, username)
        for owner in await Players(self._store).all([*map(int, owners)]):
            if owner.username != username:
                await self._store.indexes.remove(USERNAMES, username, owner.id)
