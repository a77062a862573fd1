"""Ends a person's last try of a draft when they make the next, so that tries never use up their lobbies."""

from contextlib import suppress

from engine.battle.log import Entry
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.notes import Notes
from engine.timing.hours import DAY_SECONDS

REMEMBERED_SECONDS = 7 * DAY_SECONDS


class Trials:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self._notes = Notes(store.pipeline)

    async def replace_last(self, player: int, trial: Room) -> None:
        note = f"trial:{player}"
        last = await self._notes.get(note)
        await self._notes.put(note, trial.id, REMEMBERED_SECONDS)
        if last not in (None, trial.id):
            with suppress(Refusal):  # It is gone, or they are out of it already.
                await self._rooms.change(last, lambda room: self._end(room, player))

    def _end(self, room: Room, player: int) -> list[Entry]:
        if not room.active or room.lobby.roster.humans != [player] or room.lobby.gm is not None:
            return []
        if room.battle is None:
            room.lobby_actions().act(player, Action("cancel"), "", self._store.now())
            return []
        referee = room.referee()
        referee.act(room.lobby.players.index(player), Action("resign"), self._store.now())
        return referee.written
