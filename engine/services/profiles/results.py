"""Keeps each finished battle's result, and counts it once in each of its players' records."""

import logging
from functools import partial

from msgspec.structs import replace

from engine.battle.log import Entry
from engine.protocol.codec import from_json
from engine.records.pack import Pack
from engine.services.people.ladders import Ladders
from engine.services.people.players import Players
from engine.services.profiles.register import Register
from engine.services.profiles.result import NOBODY, TABLES, Result, lines_of, result_of
from engine.services.rooms.archive import Archive
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.ledgers import Ledger

log = logging.getLogger(__name__)


class Results:
    def __init__(self, store: Store, players: Players, ladders: Ladders, archive: Archive) -> None:
        self.ledger = Ledger(store.pipeline, "fought", TABLES)
        self.register = Register(store, Result, self.ledger, lines_of)
        self._documents = store.documents
        self._players = players
        self._ladders = ladders
        self._archive = archive

    async def record(self, job: Job) -> None:
        await self.keep(job.subject)

    async def keep(self, room_id: str, otherwise: Result | None = None) -> Result | None:
        """Brings a battle's result up to date. `otherwise` serves if neither that nor its room is stored."""
        room = await self._documents.find(Room, room_id)
        if room and room.active:
            # A backup may hold a battle as it ran, and its result from a moment later.
            return await self.register.bring_up_to_date(room_id, _nothing, room.participants)
        result = await self._documents.find(Result, room_id)
        result = result or (await self._from_room(room) if room else otherwise)
        if result is None:
            return None
        concerned = room.participants if room else ()
        return await self.register.bring_up_to_date(room_id, partial(self._amended, result), concerned)

    async def forget(self, player: int) -> None:
        """Takes the player out of their opponents' records too. It follows `Players.forget`."""
        await self.register.empty(player, self._amend)

    async def _amend(self, room_id: str) -> None:
        if result := await self._documents.find(Result, room_id):
            await self.register.bring_up_to_date(room_id, partial(self._amended, result))

    async def _amended(self, result: Result) -> Result:
        """Without those who have been forgotten since, and void if it has been taken back."""
        known = await self._players.all([part.player for part in result.parts])
        parts = [
            replace(part, player=NOBODY, since=0, kit=None) if player.forgot_since(part.since) else part
            for part, player in zip(result.parts, known, strict=True)
        ]
        is_retracted = result.group is not None and await self._ladders.is_retracted(
            result.group, result.ruleset, result.id
        )
        return replace(result, parts=parts, void=result.void or is_retracted)

    async def _from_room(self, room: Room) -> Result | None:
        if room.battle is None:
            return None
        last = await self._documents.log(Room, room.id, room.battle.entries - 1, room.battle.entries)
        try:
            entry = from_json(last[0], Entry) if last else await self._archive.with_pack(room, _last_entry)
            return result_of(room, entry.at_ms / 1000)
        except ValueError:
            # Today's rules may not accept an old battle, and that must not stop a sweep or a ladder's chart.
            log.exception("The room %s cannot be read", room.id)
            return None


async def _nothing() -> None:
    return None


def _last_entry(pack: Pack) -> Entry:
    return pack.log()[-1]
