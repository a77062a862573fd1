"""Pushes a room's public view to all its spectators: it is made once, and worded once for each language."""

import asyncio
import resource
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from engine.protocol.refusal import TooMany
from engine.services import Services
from engine.services.people.players import Player
from engine.services.rooms.audience import Headcount, insiders
from engine.services.rooms.room import Room
from engine.store import Unavailable, headcounts
from engine.store.documents.change_feed import Watch
from engine.store.redis.cancellation import stop
from webapp.sign_in import SignIn
from webapp.spectators import Frames, Spectator
from webapp.subjects import RoomSubject
from webapp.wire import Reader

R = TypeVar("R", bound=Reader)

MOST_SPECTATORS = 10_000
"""Sockets on one worker."""
SOCKETS_AT_ONCE = 32
PAUSE_SECONDS = 0.001
"""An action takes a dozen turns of the event loop, so a pause of one turn would delay it a dozen times."""


class Audience:
    """The spectators of one room on this worker."""

    def __init__(self, services: Services, sign_in: SignIn, room_id: str) -> None:
        self._headcount = Headcount(services.store.headcounts, room_id, services.opaque)
        self._spectators: set[Spectator] = set()
        self._feed = services.store.feed
        self._sign_in = sign_in
        self._subject = RoomSubject(services, room_id)
        self._watch = Watch()
        self._reading = asyncio.Lock()
        self._room: Room | None = None
        self._frames: Frames | None = None
        self._insiders: set[int] = set()
        self._counted = asyncio.Event()
        self._tasks = [asyncio.create_task(self._follow()), asyncio.create_task(self._keep_count())]

    def add(self, spectator: Spectator) -> None:
        self._spectators.add(spectator)
        self._headcount.arrive(spectator.caller.id)
        if spectator.caller.id in self._insiders:
            self._release(spectator)

    def remove(self, spectator: Spectator) -> None:
        if spectator in self._spectators:
            self._spectators.remove(spectator)
            self._headcount.depart(spectator.caller.id)

    async def count(self) -> int:
        await self._counted.wait()
        return len(self._headcount)

    async def catch_up(self, spectator: Spectator, is_stale: bool) -> None:
        """Sends one spectator what is due, out of turn. `is_stale` says not to trust this worker's copy."""
        if is_stale:
            self._watch.wake()
        await self._read()
        await self._check_languages([spectator])
        await self._send(spectator)

    async def close(self) -> None:
        await stop(*self._tasks)
        with suppress(Unavailable):
            await self._headcount.exchange()

    async def _follow(self) -> None:
        with self._feed.watch(Room.kind, self._subject.id) as self._watch:
            self._watch.wake()
            while await self._watch.changed.wait():
                await asyncio.sleep(0)  # The players' sockets were woken at the same time, and go first.
                try:
                    await self._read()
                    await self._send_to_all()
                except Exception as error:
                    await self._fail(error)

    async def _keep_count(self) -> None:
        while True:
            with suppress(Unavailable):
                await self._headcount.exchange()
            self._counted.set()
            await asyncio.sleep(headcounts.RENEW_SECONDS)
            self._watch.wake(is_cached=True)  # Whoever has missed a frame may have room by now.

    async def _read(self) -> None:
        async with self._reading:
            try:
                room = await self._subject.read(self._watch.take())
                if room is not self._room:
                    await self._take_in(room)
            except BaseException:
                self._watch.wake()  # The others have yet to hear of the change, or of the failure.
                raise

    async def _take_in(self, room: Room) -> None:
        shown = await self._subject.news_in(room, None, self._frames.view.seq if self._frames else -1)
        known, self._insiders, self._room = self._insiders, insiders(room), room
        if newcomers := self._insiders - known:
            for spectator in [each for each in self._spectators if each.caller.id in newcomers]:
                self._release(spectator)
        if shown:
            self._frames = Frames(shown, self._frames)
            self._watch.wake(is_cached=True)

    async def _send_to_all(self) -> None:
        """Changes that come meanwhile reach those who have been served as one frame, in the next round."""
        if (frames := self._frames) is None:
            return
        async for batch in in_batches([*filter(frames.is_news_to, self._spectators)], SOCKETS_AT_ONCE):
            await self._check_languages(batch)
            for spectator in batch:
                if spectator.socket.unsent_bytes:
                    spectator.has_missed = True
                else:
                    await self._send(spectator)

    async def _send(self, spectator: Spectator) -> None:
        if self._frames and self._frames.is_news_to(spectator) and spectator in self._spectators:
            try:
                await spectator.socket.send(self._frames.take(spectator))
            except ConnectionError as error:
                self._release(spectator, error)

    async def _check_languages(self, spectators: Sequence[Spectator]) -> None:
        async def check(spectator: Spectator) -> None:
            async with spectator.reading_language:
                if spectator.own_changes.changed.is_set():
                    spectator.own_changes.take()
                    spectator.caller = await self._sign_in.caller(spectator.caller.user)

        if unsure := [
            each for each in spectators if each.own_changes.changed.is_set() or each.reading_language.locked()
        ]:
            await asyncio.gather(*map(check, unsure))

    def _release(self, spectator: Spectator, failure: Exception | None = None) -> None:
        self.remove(spectator)
        spectator.failure = failure
        spectator.released.set()

    async def _fail(self, error: Exception) -> None:
        """Ends every socket, so that each starts again from a whole view."""
        failed = [*self._spectators]
        for spectator in failed:
            self.remove(spectator)
            spectator.failure = error
        self._room = self._frames = None
        self._watch.take()
        async for batch in in_batches(failed, SOCKETS_AT_ONCE // 4):
            for spectator in batch:
                spectator.released.set()


class Audiences:
    def __init__(self, services: Services, sign_in: SignIn) -> None:
        self._services = services
        self._sign_in = sign_in
        self._by_room: dict[str, Audience] = {}
        self._sockets: Counter[str] = Counter()

    @asynccontextmanager
    async def joined(self, room_id: str, spectator: Spectator) -> AsyncIterator[Audience]:
        if self._sockets.total() >= _most_spectators():
            raise TooMany("refusal-many-spectators")
        if room_id not in self._by_room:
            self._by_room[room_id] = Audience(self._services, self._sign_in, room_id)
        audience = self._by_room[room_id]
        self._sockets[room_id] += 1
        try:
            with self._services.store.feed.watch(Player.kind, str(spectator.caller.id)) as watch:
                spectator.own_changes = watch
                watch.wake()  # Their language may have changed since they signed in.
                audience.add(spectator)
                yield audience
        finally:
            audience.remove(spectator)
            self._sockets[room_id] -= 1
            if not self._sockets[room_id]:
                del self._sockets[room_id]
                await self._by_room.pop(room_id).close()

    async def count(self, room_id: str) -> int:
        """It needs no trip to Redis if this worker has any of them."""
        audience = self._by_room.get(room_id)
        return await (audience.count() if audience else self._services.store.headcounts.count(room_id))


def _most_spectators() -> int:
    """A quarter of the files that the process may open is kept for players, Redis and Telegram."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return MOST_SPECTATORS if files == resource.RLIM_INFINITY else min(MOST_SPECTATORS, files * 3 // 4)


async def in_batches(readers: list[R], size: int) -> AsyncIterator[list[R]]:
    for start in range(0, len(readers), size):
        if start:
            await asyncio.sleep(PAUSE_SECONDS)
        yield readers[start : start + size]
