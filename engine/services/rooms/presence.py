"""Knows who is looking at a room in the Mini App, so that the chat can keep quiet meanwhile."""

from engine.protocol.events import Viewer
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import PLAYER_CARDS
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.notes import Notes

GRACE_SECONDS = 3
"""A screen that only reconnects is back within this time."""
SEEN_SECONDS = 600


class RoomPresence:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._notes = Notes(store.pipeline)

    async def arrive(self, room_id: str, player: int, screen: str) -> None:
        await self._store.presence.arrive(room_id, player, screen)

    async def depart(self, room_id: str, player: int, screen: str, shown: Room | None) -> None:
        """`shown` is the room as the screen last had it."""
        if shown and shown.battle:
            viewer = shown.viewer(player)
            line = shown.battle.feeds[viewer].line_count
            await self._notes.put(_seen(shown.id, player, viewer), str(line), SEEN_SECONDS)
        await self._store.presence.depart(room_id, player, screen)
        catch_up = Job(PLAYER_CARDS, room_id, str(player))
        await self._store.jobs.schedule(catch_up, self._store.now() + GRACE_SECONDS)

    async def until(self, room_id: str, player: int) -> float | None:
        return await self._store.presence.until(room_id, player)

    async def last_seen_line(self, room: Room, player: int) -> int:
        """The last line of the log that was on the player's screen when they left it, if that was lately."""
        return int(await self._notes.get(_seen(room.id, player, room.viewer(player))) or 0)


def _seen(room_id: str, player: int, viewer: Viewer) -> str:
    return f"seen:{room_id}:{player}:{viewer}"
