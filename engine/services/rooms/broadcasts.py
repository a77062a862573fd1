"""Reads the part of a battle's log that is old enough to be broadcast, for its views and for the route."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from engine.battle.broadcast import frames, schedule
from engine.battle.broadcast.frames import Stills
from engine.battle.broadcast.schedule import Due
from engine.battle.holders import Substitution
from engine.battle.state import Airing, Battle
from engine.protocol.refusal import Missing, Stale
from engine.records.broadcast import broadcast_replay
from engine.records.pack import Pack
from engine.records.replay import Replay
from engine.services.offload import LONG_LOG
from engine.services.rooms.archive import Archive
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.documents.compression import decompressed
from engine.store.jobs.queue import Job

T = TypeVar("T")


class Broadcasts:
    def __init__(self, store: Store, rooms: Rooms, archive: Archive) -> None:
        self._documents = store.documents
        self._rooms = rooms
        self._archive = archive

    def edition(self, room: Room) -> int:
        """Differs whenever the broadcast does. It counts hidden actions too, so it is not to be shown."""
        return schedule.due_in(*_on_air(room)).stop

    async def with_replay(self, room: Room, work: Callable[[Replay], T]) -> T:
        """Gives what `work` makes of all that has been broadcast. It may run in another process."""
        battle, airing = _on_air(room)
        due = schedule.due_in(battle, airing)
        on_replay = partial(_on_replay, work, due, battle.substitutions)
        return await self._with_stills(room, due._replace(start=0), on_replay)

    async def air(self, job: Job) -> None:
        """Puts the round that has become due into every view."""
        room = await self._rooms.get(job.subject)
        if room.battle is None or not schedule.is_behind(room.battle):
            return
        battle, airing = _on_air(room)
        due = schedule.due_in(battle, airing)
        latest = partial(frames.latest, due=due, delay=airing.delay, substitutions=battle.substitutions)
        broadcast = await self._with_stills(room, due, latest)
        await self._rooms.change(room.id, lambda fresh: schedule.show(fresh.begun_battle(), due, broadcast))

    async def _with_stills(self, room: Room, due: Due, work: Callable[[Stills], T]) -> T:
        """The bare map is in the first entry, so that one is read even before it is due."""
        battle, stop = room.begun_battle(), max(due.stop, 1)
        if not battle.over:
            log = await self._documents.compressed_log(Room, room.id, due.start, stop)
            if len(log) == stop - due.start:
                return await self._archive.offload.run(
                    len(log) >= LONG_LOG, _on_log, work, log, battle.undone
                )
            # It has ended since the room was read, and its log is packed. Or a failover has taken it back.
            if (room := await self._rooms.get(room.id)).active:
                raise Stale("refusal-stale")
        return await self._archive.with_pack(room, _on_pack, work, due.start, stop)


def _on_air(room: Room) -> tuple[Battle, Airing]:
    battle = room.begun_battle() if room.lobby.terms.broadcast else None
    if battle is None or battle.airing is None:
        raise Missing("broadcast-refusal-off")
    return battle, battle.airing


def _on_log(work: Callable[[Stills], T], log: list[bytes], undone: list[tuple[int, int]]) -> T:
    return work(frames.stills_in(map(decompressed, log), undone))


def _on_pack(pack: Pack, work: Callable[[Stills], T], start: int, stop: int) -> T:
    return work((n, still) for n, still in pack.stills(start) if n < stop)


def _on_replay(work: Callable[[Replay], T], due: Due, substitutions: list[Substitution], stills: Stills) -> T:
    return work(broadcast_replay(frames.as_it_was(stills, substitutions), is_bare=due.round is None))
