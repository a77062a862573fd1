"""Packs a finished battle, and makes its record, replays and exports from the pack."""

import asyncio
import gzip
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from msgspec.json import decode
from msgspec.structs import replace

from engine.battle.broadcast.frames import stills_in
from engine.battle.log import UNPUBLISHED, Entry
from engine.battle.scene_cache import Scenes
from engine.battle.state import Battle
from engine.battle.views import seal
from engine.protocol.codec import from_json, to_json
from engine.protocol.refusal import Forbidden
from engine.records import record_file
from engine.records.filming import film_of
from engine.records.lazy import LazyList
from engine.records.pack import Pack, packed
from engine.records.privacy import publishable
from engine.records.record import Plain, Record
from engine.rules.dice import commitment
from engine.services.offload import LONG_LOG, Offload
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.word_eraser import WordEraser
from engine.store import Store
from engine.store.documents.compression import decompressed
from engine.store.jobs.queue import Job

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Archive:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self.offload = Offload()
        self.eraser = WordEraser(store, rooms, self.offload)
        self._documents = store.documents
        self._rooms = rooms
        self._packing: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def with_pack(self, room: Room, work: Callable[[Pack, *Args], T], *args: *Args) -> T:
        """Gives what `work` makes of a finished battle. It may run in another process."""
        data = await self._packed(room)
        return await self.offload.run(_is_long(room), _on_pack, work, data, args)

    async def gzipped_record(self, room: Room, reader: int | None = None) -> bytes:
        """With no reader, as anyone may have it."""
        return await self.with_pack(room, _gzipped_record, room.participants, reader)

    async def pack(self, job: Job) -> None:
        """Leaves nothing of a finished battle that needs the rules to be shown."""
        room = await self._rooms.get(job.subject)
        # A failover may have taken back the end for which this job was claimed.
        if room.battle and room.battle.over and room.battle.ending is None:
            await self._packed(room)
            # Someone who was forgotten in mid-battle may have written on.
            await self.eraser.schedule(room)
            await self._rooms.change(room.id, _seal)

    async def _packed(self, room: Room) -> bytes:
        battle = _finished(room)
        async with self._packing.setdefault(room.id, asyncio.Lock()):
            # In this order, for another worker may put the pack in the log's place at any moment.
            if data := await self._documents.packed(Room, room.id):
                return data
            log = await self._documents.compressed_log(Room, room.id)
            if len(log) < battle.entries and (data := await self._documents.packed(Room, room.id)):
                return data
            data = await self.offload.run(_is_long(room), _pack, to_json(room), log, alone=True)
            await self._documents.pack(Room, room.id, data, keep_log=_is_long(room))
            return data


def _finished(room: Room) -> Battle:
    if room.battle is None or not room.battle.over:
        raise Forbidden("refusal-not-over")
    return room.battle


def _is_long(room: Room) -> bool:
    return _finished(room).entries >= LONG_LOG


def _seal(room: Room) -> None:
    if isinstance(scenes := room.scenes(), Scenes):
        seal(_finished(room), scenes)


def _on_pack(work: Callable[..., T], data: bytes, args: tuple[object, ...]) -> T:
    return work(Pack(data), *args)


def _gzipped_record(pack: Pack, participants: Collection[int], reader: int | None) -> bytes:
    record = pack.record()
    public = publishable(record, participants)
    if public is None and reader not in participants:
        raise Forbidden("refusal-record-private")
    return gzip.compress(record_file.written(public or record), compresslevel=3, mtime=0)


def _pack(saved_room: bytes, compressed_log: list[bytes]) -> bytes:
    room, log = from_json(saved_room, Room), LazyList(decompressed, compressed_log)
    film = film_of(room.rules, _finished(room), LazyList(partial(from_json, kind=Entry), log))
    asides = {entry["n"]: entry["asides"] for entry in map(decode, log) if "asides" in entry}
    stills = stills_in(log, _finished(room).undone) if _finished(room).airing else ()
    return packed(_record(room, log), asides, film, stills)


def _published(stored: bytes) -> Plain:
    return {name: value for name, value in decode(stored).items() if name not in UNPUBLISHED}


def _record(room: Room, log: Sequence[bytes]) -> Record:
    battle, result = _finished(room), room.view_for(None).result
    assert result is not None
    numbering = replace(battle, people=[*battle.people])
    return Record.model_construct(
        id=room.id,
        ruleset=battle.ruleset,
        rules_version=battle.rules_version,
        alphabet=battle.alphabet,
        players=[*map(numbering.number_of, room.lobby.players)],
        overseers=[*map(numbering.number_of, room.lobby.roster.overseers)],
        winners=battle.decree or result.winners,
        commitment=commitment(result.seed),
        seed=result.seed,
        choice_ids=[member.choice_id for member in room.lobby.roster.members],
        salt=battle.dice.salt,
        last_hash=result.last_hash,
        entries=LazyList(_published, log),
    )
