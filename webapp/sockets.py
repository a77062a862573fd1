"""Opens sockets, signs each in by its first frame, and closes it with the reason if it fails."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from prometheus_client import Gauge
from pydantic import ValidationError

from engine.protocol.codec import to_json
from engine.services import Services
from engine.services.rooms.audience import insiders
from locales.speaker import Speaker
from webapp import bodies
from webapp.audiences import Audiences
from webapp.connection import Connection
from webapp.errors import failure, guest_speaker
from webapp.live_matches import LivePushes
from webapp.sign_in import Caller, SignedOut, SignIn
from webapp.spectators import Spectator
from webapp.subjects import RoomSubject, Subject, TournamentSubject
from webapp.wire import Reader, Socket

HELLO_SECONDS = 10
CLOSE_CODES_FROM = 4000
"""A failure closes the socket with this plus its HTTP status."""
SIGNING_IN_AT_ONCE = 8
"""A whole audience arrives together after a restart, and must not hold up the event loop."""
TOURNAMENT_VIEWS_AT_ONCE = 2
"""One of a season of 64 takes about 5 ms."""

SOCKETS = Gauge("fogarena_sockets", "Signed-in sockets on this worker")


class Sockets:
    def __init__(self, services: Services, sign_in: SignIn) -> None:
        self._services = services
        self._sign_in = sign_in
        self._audiences = Audiences(services, sign_in)
        self._live = LivePushes(services.live_matches)
        self._open: set[Socket] = set()
        self._signing_in = asyncio.Semaphore(SIGNING_IN_AT_ONCE)
        self._tournament_views = asyncio.Semaphore(TOURNAMENT_VIEWS_AT_ONCE)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = Socket(request)
        await socket.prepare(request)
        self._open.add(socket)
        speaker = guest_speaker(request)
        try:
            hello = await _hello(socket)
            async with self._signing_in:
                caller = await self._sign_in.by_init_data(hello.init_data)
                speaker = Speaker(caller.language)
                connection = await self._connection(socket, hello, caller)
            with self._services.limits.socket(caller.id), SOCKETS.track_inprogress():
                await connection.run()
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

    async def _connection(self, socket: Socket, hello: bodies.Hello, caller: Caller) -> Connection:
        services, reader = self._services, Reader(socket, caller, hello.patches)
        if hello.tournament:
            tournament = await services.tournaments.get(hello.tournament)
            subject: Subject = TournamentSubject(services, tournament.id, self._tournament_views)
        else:
            room = await services.rooms.get(hello.battle or "")
            subject = RoomSubject(services, room.id)
            if caller.id not in insiders(room):
                reader = Spectator(socket, caller, hello.patches)
        wants_count = hello.watching and not hello.tournament
        live = self._live if hello.live and hello.tournament else None
        return Connection(services, self._sign_in, self._audiences, reader, subject, wants_count, live)


async def _hello(socket: web.WebSocketResponse) -> bodies.Hello:
    try:
        message = await socket.receive(timeout=HELLO_SECONDS)
        return bodies.Hello.model_validate_json(message.data if message.type == WSMsgType.TEXT else "")
    except (TimeoutError, ValidationError):
        raise SignedOut("refusal-signed-out") from None
