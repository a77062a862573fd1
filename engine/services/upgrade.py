"""Gives a store that the first release wrote the jobs and indexes that it lacks. It runs once, as a job."""

from engine.services.people.players import USERNAMES, Players
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import CLOCK, INDEX, PACK
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.redis.keys import key, subject_key, subject_of
from engine.store.snapshot import Snapshot, kind_of

UPGRADE = Job("upgrade", "all")
UPGRADED = key("upgraded", "flag")


class Upgrade:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def run(self, job: Job) -> None:
        """Every step is safe to repeat, and the flag is set last."""
        if await self._store.pipeline.ask("EXISTS", UPGRADED):
            return
        async for found in Snapshot(self._store).scan():
            kind = kind_of(found)
            if kind == USERNAMES:
                await self._drop_former_owners(subject_of(found))
            elif kind == Room.kind and found == subject_key(kind, subject_of(found)):
                await self._wake(subject_of(found))
        await self._store.pipeline.ask("SET", UPGRADED, 1)

    async def _wake(self, room_id: str) -> None:
        """Reading a room migrates it. These give it the deadline, the lists and the ending that it lacks."""
        for kind in (CLOCK, INDEX, PACK):
            await self._store.jobs.schedule(Job(kind, room_id))

    async def _drop_former_owners(self, username: str) -> None:
        owners = await self._store.indexes.members(USERNAMES, username)
        for owner in await Players(self._store).all([*map(int, owners)]):
            if owner.username != username:
                await self._store.indexes.remove(USERNAMES, username, owner.id)
