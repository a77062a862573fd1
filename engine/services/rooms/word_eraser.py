"""Erases the words of those who asked to be forgotten from a stored room, its log and its pack."""

from functools import partial

from msgspec.structs import replace

from engine.battle.erasure import Erasure
from engine.battle.log import Entry
from engine.protocol.codec import from_json
from engine.protocol.text import PersonName, PlayerName, Text
from engine.records.pack import with_asides
from engine.services.offload import LONG_LOG, Offload
from engine.services.rooms.repository import Cast, Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job

ERASE_WORDS = "erase-words"


class WordEraser:
    def __init__(self, store: Store, rooms: Rooms, offload: Offload) -> None:
        self._store = store
        self._rooms = rooms
        self._offload = offload

    async def schedule(self, room: Room) -> None:
        """Only the job erases, so that no two workers rewrite one pack at once."""
        if room.battle and _forgotten(room, await self._rooms.cast(room)):
            await self._store.jobs.schedule(Job(ERASE_WORDS, room.id))

    async def erase(self, job: Job) -> None:
        documents = self._store.documents
        if (room := await documents.find(Room, job.subject)) is None or room.battle is None:
            return
        erasure = Erasure(_forgotten(room, await self._rooms.cast(room)), room.battle.substitutions)

        def edit(latest: Room) -> None:
            if latest.begun_battle().substitutions == erasure.substitutions:
                erasure.apply(latest.begun_battle())

        edited = await self._rooms.change(room.id, edit)
        if edited.begun_battle().substitutions != erasure.substitutions:
            await self.schedule(edited)
            return
        await documents.redact_log(Room, room.id, partial(_redacted, erasure), edited.begun_battle().entries)
        if packed := await documents.packed(Room, room.id):
            is_long = room.battle.entries >= LONG_LOG
            redacted = await self._offload.run(is_long, with_asides, packed, erasure.asides)
            if redacted != packed:
                await documents.repack(Room, room.id, redacted)


def _forgotten(room: Room, cast: Cast) -> frozenset[Text | None]:
    """The log does not say which GM spoke for a fighter, so those words go when all the GMs have."""
    forgotten: set[Text | None] = {PlayerName(seat) for seat, name in enumerate(cast.names) if not name}
    # The ids come first, and the numbers point to them.
    for person, name in cast.people.items():
        if not name or name in forgotten:
            forgotten.add(PersonName(person))
    chairs = room.lobby.roster.chairs
    if chairs and all(PersonName(person) in forgotten for person in chairs):
        forgotten.add(None)
    return frozenset(forgotten)


def _redacted(erasure: Erasure, stored: bytes) -> bytes:
    if b'"asides"' not in stored:
        return stored
    entry = from_json(stored, Entry)
    asides = erasure.asides(entry.n, entry.asides)
    return stored if asides == entry.asides else replace(entry, asides=asides).stored()
