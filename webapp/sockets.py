"""The socket: it signs in by its first frame, pushes one viewer's views, and takes their actions."""

import asyncio
import secrets
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from prometheus_client import Gauge
from pydantic import ValidationError

from engine.services import Services
from engine.services.rooms.repository import Cast
from engine.store import Unavailable
from engine.store.redis.cancellation import stop
from locales.speaker import Narrator, Speaker
from webapp import bodies
from webapp.errors import consent_field, failure, guest_speaker
from webapp.routing import Json, dumps
from webapp.sign_in import Caller, SignedOut, SignIn
from webapp.subjects import RoomSubject, Subject, TournamentSubject

HELLO_SECONDS = 10
SEND_SECONDS = 10
HEARTBEAT_SECONDS = 60
"""The pong is due in half of it, so a short one would drop phones on slow networks."""
CLOSE_CODES_FROM = 4000
"""A failure closes the socket with this plus its HTTP status."""

SOCKETS = Gauge("fogarena_sockets", "Signed-in sockets on this worker")


class Sockets:
    def __init__(self, services: Services, sign_in: SignIn) -> None:
        self._services = services
        self._sign_in = sign_in
        self._open: set[web.WebSocketResponse] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=bodies.MOST_BYTES, timeout=2)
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
            with self._services.limits.socket(caller.id), SOCKETS.track_inprogress():
                await Connection(self._services, self._sign_in, socket, caller, subject).run()
        except (ConnectionError, TimeoutError):
            if request.transport:
                request.transport.abort()
        except Exception as error:
            failed = failure(error, speaker)
            with suppress(ConnectionError, TimeoutError):
                await _send(socket, {"type": "error", "id": None, **failed._asdict()})
                await socket.close(code=CLOSE_CODES_FROM + failed.status)
        finally:
            self._open.discard(socket)
        return socket

    async def close_all(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in list(self._open)))


class Connection:
    def __init__(
        self,
        services: Services,
        sign_in: SignIn,
        socket: web.WebSocketResponse,
        caller: Caller,
        subject: Subject,
    ) -> None:
        self._services = services
        self._sign_in = sign_in
        self._socket = socket
        self._caller = caller
        self._subject = subject
        self._screen = secrets.token_hex(6)
        self._speaker = Speaker(caller.language)
        self._cast: Cast | None = None
        self._seq = -1
        self._in_front = False
        self._pushing = asyncio.Lock()

    async def run(self) -> None:
        with self._services.store.feed.watch(self._subject.kind, self._subject.id) as changed:
            await _send(self._socket, {"type": "welcome", "now": self._services.store.now()})
            await self._push()
            tasks = [asyncio.create_task(self._follow(changed)), asyncio.create_task(self._listen())]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                ended.pop().result()
            finally:
                await stop(*tasks)
                with suppress(Unavailable):
                    await self._attend(in_front=False)

    async def _follow(self, changed: asyncio.Event) -> None:
        while await changed.wait():
            changed.clear()
            await self._push()

    async def _push(self) -> None:
        """Sends the view only if it changed for this viewer: a frame's mere arrival would be news."""
        async with self._pushing:
            if shown := await self._subject.news(self._caller.id, after=self._seq):
                self._caller = await self._sign_in.caller(self._caller.user)
                if (self._caller.language, shown.cast) != (self._speaker.language, self._cast):
                    self._cast, self._speaker = shown.cast, Narrator(self._caller.language, *shown.cast)
                self._seq = shown.view.seq
                view = shown.view.model_dump_json(context=self._speaker)
                await _send_text(self._socket, f'{{"type":"view","view":{view}}}')

    async def _listen(self) -> None:
        async for message in self._socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                answer = await self._answer(message.data)
                await self._push()
                await _send(self._socket, answer)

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


async def _send(socket: web.WebSocketResponse, frame: Json) -> None:
    await _send_text(socket, dumps(frame))


async def _send_text(socket: web.WebSocketResponse, frame: str) -> None:
    async with asyncio.timeout(SEND_SECONDS):
        await socket.send_str(frame)
