"""A battle's past: a viewer's older lines, and once it is over, its record and its replays."""

import asyncio
import json

from msgspec.structs import replace

from engine.battle.gm.whispers import without_whisper
from engine.battle.log import Entry, lines_for
from engine.battle.state import Battle
from engine.protocol.codec import from_json, from_plain
from engine.protocol.events import Line
from engine.protocol.refusal import Forbidden
from engine.records.filming import film_of
from engine.records.pack import Pack
from engine.records.privacy import publishable
from engine.records.record import Plain, Record
from engine.records.replay import Replay
from engine.rules.dice import commitment
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job


class Archive:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._documents = store.documents
        self._rooms = rooms

    async def lines(self, room: Room, player: int | None) -> list[Line]:
        """All that this player has been told."""
        return lines_for(room.viewer(player), await self.entries(room))

    async def entries(self, room: Room) -> list[Entry]:
        past = await self._past(room)
        count = room.battle.entries if room.battle else 0
        if isinstance(past, bytes):
            return await asyncio.to_thread(lambda: Pack.unpacked(past).log()[:count])
        return [from_json(entry, Entry) for entry in past[:count]]

    async def public_entries(self, room: Room) -> list[Entry]:
        """A finished battle's log, as anyone may read it."""
        _finished(room)
        return [without_whisper(entry) for entry in await self.entries(room)]

    async def record(self, room_id: str, reader: int | None = None) -> Record:
        """With no reader, as anyone may have it."""
        room = await self._rooms.get(room_id)
        battle, past = _finished(room), await self._past(room)

        def for_reader() -> Record:
            if isinstance(past, bytes):
                whole = Pack.unpacked(past).record
            else:
                whole = _record(room, battle, [json.loads(entry) for entry in past])
            if public := publishable(whole, room.participants):
                return public
            if reader not in room.participants:
                raise Forbidden("refusal-record-private")
            return whole

        return await asyncio.to_thread(for_reader)

    async def replay(self, room: Room, seen_as: str) -> Replay:
        battle, past = _finished(room), await self._past(room)

        def shown() -> Replay:
            pack = Pack.unpacked(past) if isinstance(past, bytes) else _pack(room, battle, past)
            return pack.replay(seen_as)

        return await asyncio.to_thread(shown)

    async def pack(self, job: Job) -> None:
        """Puts a pack in the place of a finished battle's log."""
        room = await self._rooms.get(job.subject)
        if room.active:
            return  # A failover took back the end for which this job was claimed.
        battle, past = _finished(room), await self._past(room)
        if not isinstance(past, bytes):
            packed = await asyncio.to_thread(lambda: _pack(room, battle, past).packed())
            await self._documents.pack(Room, room.id, packed)

    async def _past(self, room: Room) -> list[bytes] | bytes:
        return await self._documents.log(Room, room.id) or await self._documents.packed(Room, room.id) or []


def _finished(room: Room) -> Battle:
    if room.battle is None or not room.battle.over:
        raise Forbidden("refusal-not-over")
    return room.battle


def _pack(room: Room, battle: Battle, log: list[bytes]) -> Pack:
    stored = [json.loads(entry) for entry in log]
    return Pack(
        record=_record(room, battle, stored),
        asides={entry["n"]: entry["asides"] for entry in stored if "asides" in entry},
        film=film_of(room.referee().rules, battle, [from_plain(entry, Entry) for entry in stored]),
    )


def _record(room: Room, battle: Battle, stored: list[Plain]) -> Record:
    result = room.view_for(None).result
    assert result is not None
    numbering = replace(battle, people=[*battle.people])
    return Record(
        id=room.id,
        ruleset=battle.ruleset,
        rules_version=battle.rules_version,
        alphabet=battle.alphabet,
        players=[*map(numbering.number_of, room.lobby.players)],
        overseers=[*map(numbering.number_of, room.lobby.overseers)],
        winners=result.winners,
        commitment=commitment(result.seed),
        seed=result.seed,
        choice_ids=[member.choice_id for member in room.lobby.members],
        salt=battle.dice.salt,
        last_hash=result.last_hash,
        entries=[{name: value for name, value in entry.items() if name != "asides"} for entry in stored],
    )
