"""Takes a person's name out of everything so far, at their wish."""

from engine.services.people.group_content import Shelf
from engine.services.people.groups import Groups
from engine.services.people.ladders import Ladders
from engine.services.people.players import Players
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import TELL_GROUP, TELL_PLAYER
from engine.services.tournaments.repository import TELL_CUP, Cups
from engine.store import Store
from engine.store.jobs.queue import Job


class Forgetting:
    def __init__(self, store: Store, rooms: Rooms, cups: Cups, ladders: Ladders) -> None:
        self._store = store
        self._rooms = rooms
        self._cups = cups
        self._ladders = ladders

    async def forget(self, player: int) -> None:
        """A list goes only once all that it points to is seen to, so a run that is cut short can repeat."""
        await Players(self._store).forget(player)
        await self._ladders.forget(player)
        await self._store.documents.delete(Shelf, str(player))
        await Groups(self._store).forget_visits(player)
        for cup_id in await self._cups.naming(player):
            await self._store.jobs.schedule(Job(TELL_CUP, cup_id))
        await self._cups.unlist(player)
        for room_id in await self._rooms.naming(player):
            if room := await self._store.documents.find(Room, room_id):
                await self._redraw_cards(room)
        await self._rooms.unlist(player)

    async def _redraw_cards(self, room: Room) -> None:
        await self._store.jobs.schedule(Job(TELL_GROUP, room.id))
        for reader in room.visitors:
            await self._store.jobs.schedule(Job(TELL_PLAYER, room.id, str(reader)))
