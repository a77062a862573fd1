"""The socket: it signs in by its first frame, pushes one viewer's views, and takes their actions."""

import asyncio
import secrets
import sys
from collections.abc import Awaitable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from prometheus_client import Gauge
from pydantic import ValidationError

from engine.protocol.codec import to_json
from engine.protocol.patches import change_between
from engine.protocol.view import View
from engine.services import Services
from engine.services.people.players import Player
from engine.services.rooms.repository import Cast
from engine.store import Unavailable
from engine.store.documents.change_feed import Watch
from engine.store.redis.cancellation import stop
from engine.tournaments.view import TournamentView
from locales.speaker import Speaker
from webapp import bodies
from webapp.errors import consent_field, failure, guest_speaker
from webapp.routing import Json
from webapp.sign_in import Caller, SignedOut, SignIn
from webapp.subjects import RoomSubject, Subject, TournamentSubject

HELLO_SECONDS = 10
MOST_UNSENT_BYTES = 512 * 1024
"""Sending never waits, so a client that falls this far behind is dropped. It may connect again."""
HEARTBEAT_SECONDS = 60
"""The pong is due in half of it, so a short one would drop phones on slow networks."""
CLOSE_CODES_FROM = 4000
"""A failure closes the socket with this plus its HTTP status."""

SOCKETS = Gauge("fogarena_sockets", "Signed-in sockets on this worker")


class Socket(web.WebSocketResponse):
    def __init__(self, request: web.Request) -> None:
        super().__init__(
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=bodies.MOST_BYTES,
            timeout=2,
            compress=False,
            writer_limit=sys.maxsize,
        )
        self._transport = request.transport

    def send(self, frame: bytes) -> Awaitable[None]:
        if self._transport is None or self._transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            raise ConnectionResetError
        return self.send_frame(frame, WSMsgType.TEXT)


class Sockets:
    def __init__(self, services: Services, sign_in: SignIn) -> None:
        self._services = services
        self._sign_in = sign_in
        self._open: set[Socket] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = Socket(request)
        await socket.prepare(request)
        self._open.add(socket)
        speaker = guest_speaker(request)
        try:
            hello = await _hello(socket)
            caller = await self._sign_in.by_init_data(hello.init_data)
            speaker = Speaker(caller.language)
            if hello.tournament:
                subject: Subject = TournamentSubject(
                    self._services, (await self._services.tournaments.get(hello.tournament)).id
                )
            else:
                subject = RoomSubject(self._services, (await self._services.rooms.get(hello.battle or "")).id)
            with (
                self._services.limits.socket(caller.id),
                SOCKETS.track_inprogress(),
                self._services.store.feed.watch(subject.kind, subject.id) as watch,
            ):
                await Connection(
                    self._services, self._sign_in, socket, caller, subject, watch, hello.patches
                ).run()
        except (ConnectionError, TimeoutError):
            if request.transport:
                request.transport.abort()
        except Exception as error:
            failed = failure(error, speaker)
            with suppress(ConnectionError, TimeoutError):
                await socket.send(to_json({"type": "error", "id": None, **failed._asdict()}))
                await socket.close(code=CLOSE_CODES_FROM + failed.status, drain=False)
        finally:
            self._open.discard(socket)
        return socket

    async def close_all(self, app: web.Application) -> None:
        await asyncio.gather(
            *(socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in self._open)
        )


class Connection:
    def __init__(
        self,
        services: Services,
        sign_in: SignIn,
        socket: Socket,
        caller: Caller,
        subject: Subject,
        watch: Watch,
        wants_patches: bool,
    ) -> None:
        self._watch = watch
        self._wants_patches = wants_patches
        self._services = services
        self._sign_in = sign_in
        self._socket = socket
        self._caller = caller
        self._subject = subject
        self._screen = secrets.token_hex(6)
        self._speaker = Speaker(caller.language)
        self._cast: Cast | None = None
        self._sent: View | TournamentView | None = None
        self._players_count: int | None = None
        self._in_front = False
        self._pushing = asyncio.Lock()

    async def run(self) -> None:
        await self._socket.send(to_json({"type": "welcome", "now": self._services.store.now()}))
        await self._push()
        tasks = [asyncio.create_task(self._follow()), asyncio.create_task(self._listen())]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            await stop(*tasks)
            with suppress(Unavailable):
                await self._attend(in_front=False)

    async def _follow(self) -> None:
        while await self._watch.changed.wait():
            if self._watch.changed.is_set():
                await self._push()

    async def _listen(self) -> None:
        async for message in self._socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                answer = await self._answer(message.data)
                if not self._watch.changed.is_set():
                    self._watch.wake()  # The answer may rest on another worker's change, not yet heard of.
                await self._push()
                await self._socket.send(to_json(answer))

    async def _push(self) -> None:
        """Sends the view only if it changed for this viewer: a frame's mere arrival would be news."""
        async with self._pushing:
            sent = self._sent
            shown = await self._subject.news(self._caller.id, sent.seq if sent else -1, self._watch.take())
            if shown is None:
                return
            is_reworded = await self._choose_speaker(shown.cast)
            frame: Json = {"type": "view", "view": shown.view}
            if sent and self._wants_patches and not is_reworded:
                frame = {"type": "patch", "base": sent.seq, "changes": change_between(sent, shown.view)}
            self._sent = shown.view
            await self._socket.send(self._speaker.encode(frame))

    async def _choose_speaker(self, cast: Cast) -> bool:
        """Says whether the language or any name has changed."""
        players_count = self._services.store.feed.count(Player.kind)
        if players_count != self._players_count:
            self._players_count, self._caller = players_count, await self._sign_in.caller(self._caller.user)
        if (self._caller.language, cast) == (self._speaker.language, self._cast):
            return False
        self._cast, self._speaker = cast, Speaker(self._caller.language, *cast)
        return True

    async def _answer(self, data: str | bytes) -> Json:
        command_id = None
        try:
            frame = bodies.read_frame(data)
            command_id = None if isinstance(frame, bodies.Presence) else frame.id
            self._services.limits.count_request(self._caller.id)
            if isinstance(frame, bodies.Presence):
                await self._attend(frame.visible)
                return {"type": "pong"}
            await self._subject.act(self._caller.id, frame)
        except Exception as error:
            failed = failure(error, self._speaker)
            return {"type": "error", "id": command_id, **failed._asdict(), **consent_field(error)}
        return {"type": "done", "id": command_id}

    async def _attend(self, in_front: bool) -> None:
        if in_front or self._in_front:
            await self._subject.attend(self._caller.id, self._screen, in_front)
        self._in_front = in_front


async def _hello(socket: web.WebSocketResponse) -> bodies.Hello:
    try:
        message = await socket.receive(timeout=HELLO_SECONDS)
        return bodies.Hello.model_validate_json(message.data if message.type == WSMsgType.TEXT else "")
    except (TimeoutError, ValidationError):
        raise SignedOut("refusal-signed-out") from None
