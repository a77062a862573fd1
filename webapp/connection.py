"""One signed-in socket: it pushes its reader's views, and answers their frames."""

import asyncio
import secrets
from contextlib import suppress
from functools import cached_property

from aiohttp import WSMsgType

from engine.protocol.codec import to_json
from engine.services import Services
from engine.store import Unavailable
from engine.store.redis.cancellation import stop
from locales.speaker import Speaker
from webapp import bodies
from webapp.audiences import Audience, Audiences
from webapp.errors import consent_field, failure
from webapp.live_matches import LivePushes
from webapp.own_pushes import OwnPushes
from webapp.routing import Json
from webapp.sign_in import SignIn
from webapp.spectators import Spectator
from webapp.subjects import Subject
from webapp.wire import Reader


class Connection:
    """A spectator's views come through the room's audience, until they come to have a part in the room."""

    def __init__(
        self,
        services: Services,
        sign_in: SignIn,
        audiences: Audiences,
        reader: Reader,
        subject: Subject,
        wants_count: bool,
        live: LivePushes | None,
    ) -> None:
        self._services = services
        self._sign_in = sign_in
        self._audiences = audiences
        self._reader = reader
        self._socket = reader.socket
        self._subject = subject
        self._wants_count = wants_count
        self._live = live
        self._spectator = reader if isinstance(reader, Spectator) else None
        self._audience: Audience | None = None
        self._screen = secrets.token_hex(6)
        self._says_in_front = False
        self._in_front = False

    @cached_property
    def _own_pushes(self) -> OwnPushes:
        return OwnPushes(self._services, self._sign_in, self._reader, self._subject)

    async def run(self) -> None:
        await self._socket.send(to_json({"type": "welcome", "now": self._services.store.now()}))
        tasks = [asyncio.create_task(self._follow()), asyncio.create_task(self._listen())]
        if self._live:
            tasks.append(asyncio.create_task(self._live.follow(self._subject.id, self._reader)))
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            await stop(*tasks)
            self._says_in_front = False
            with suppress(Unavailable):
                await self._attend()

    async def _follow(self) -> None:
        if spectator := self._spectator:
            async with self._audiences.joined(self._subject.id, spectator) as self._audience:
                await self._audience.catch_up(spectator, is_stale=False)
                await spectator.released.wait()
            self._leave_audience()
            await self._attend()
        await self._own_pushes.follow()

    async def _listen(self) -> None:
        async for message in self._socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                answer = await self._answer(message.data)
                await self._catch_up(is_stale=answer["type"] != "pong")
                await self._socket.send(to_json(answer))

    async def _catch_up(self, is_stale: bool) -> None:
        if (spectator := self._spectator) and self._audience:
            await self._audience.catch_up(spectator, is_stale)
            if not (spectator.failure or spectator.released.is_set()):
                return
            self._leave_audience()
        await self._own_pushes.catch_up()
        if self._live:
            await self._live.catch_up(self._subject.id, self._reader)

    def _leave_audience(self) -> None:
        if (spectator := self._spectator) is None:
            return
        if spectator.failure:
            raise spectator.failure.with_traceback(None)  # It is shared, and would gather everyone's.
        if spectator.sent:
            self._own_pushes.seq = spectator.sent.view.seq
        self._spectator = self._audience = None

    async def _answer(self, data: str | bytes) -> Json:
        command_id, person = None, self._reader.caller.id
        try:
            frame = bodies.read_frame(data)
            command_id = None if isinstance(frame, bodies.Presence) else frame.id
            self._services.limits.count_request(person)
            if isinstance(frame, bodies.Presence):
                return await self._pong(frame)
            if self._spectator:
                await self._attend()  # The action may seat them.
            await self._subject.act(person, frame)
        except Exception as error:
            failed = failure(error, self._speaker())
            return {"type": "error", "id": command_id, **failed._asdict(), **consent_field(error)}
        return {"type": "done", "id": command_id}

    async def _pong(self, presence: bodies.Presence) -> Json:
        """A spectator's needs no trip to Redis, for the chat has nothing to hold back from them."""
        self._says_in_front = presence.visible
        if self._spectator is None:
            await self._attend()
        if self._wants_count:
            return {"type": "pong", "watching": await self._audiences.count(self._subject.id)}
        return {"type": "pong"}

    def _speaker(self) -> Speaker:
        if self._spectator and self._spectator.sent:
            return self._spectator.sent.speaker
        return self._own_pushes.speaker

    async def _attend(self) -> None:
        was_in_front, self._in_front = self._in_front, self._says_in_front
        if was_in_front or self._in_front:
            await self._subject.attend(self._reader.caller.id, self._screen, self._in_front)
