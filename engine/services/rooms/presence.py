"""Knows who is looking at a room in the Mini App, so that the chat can keep quiet meanwhile."""

from engine.services.rooms.room_jobs import PLAYER_CARDS
from engine.store import Store
from engine.store.jobs.queue import Job

GRACE_SECONDS = 3
"""A screen that only reconnects is back within this time."""


class RoomPresence:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def arrive(self, room_id: str, player: int, screen: str) -> None:
        await self._store.presence.arrive(room_id, player, screen)

    async def depart(self, room_id: str, player: int, screen: str) -> None:
        await self._store.presence.depart(room_id, player, screen)
        catch_up = Job(PLAYER_CARDS, room_id, str(player))
        await self._store.jobs.schedule(catch_up, self._store.now() + GRACE_SECONDS)

    async def until(self, room_id: str, player: int) -> float | None:
        return await self._store.presence.until(room_id, player)
