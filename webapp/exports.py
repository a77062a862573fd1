"""The routes that take a finished battle out of the Mini App: as a download, to the chat, or shared."""

import hashlib
import hmac
from collections.abc import Callable
from typing import Literal, Protocol

from aiohttp import web
from aiohttp.typedefs import Handler

from engine.protocol.refusal import Forbidden, Missing, TooMany
from engine.services import Services
from engine.services.rooms.room import Room
from engine.store.rate_limits import Window
from locales.speaker import Speaker
from webapp import bodies
from webapp.errors import SPEAKER
from webapp.routing import Json, Route, gzipped_json_response
from webapp.sign_in import Caller

LINK_SECONDS = 5 * 60
MOST_FETCHES = 20
"""Of one person's files, in the time that a link lasts. Each is made anew."""
SUFFIXES = {"record": "json", "animation": "gif"}

Kind = Literal["record", "animation"]


class Export(bodies.Command):
    kind: Kind


class Download(bodies.Body):
    kind: Kind


class ChatExports(Protocol):
    """What only the bot can do with a finished battle."""

    async def animation(self, room: Room, player: int, language: str) -> bytes: ...

    async def send(self, room: Room, kind: Kind, player: int, language: str, command_id: str) -> None: ...

    async def prepare_result(self, room: Room, player: int, language: str) -> str | None: ...


class ExportApi:
    def __init__(self, services: Services, chat: ChatExports, token: str, web_clients: str) -> None:
        """`web_clients` are the origins of Telegram's web clients, whose scripts fetch the files."""
        self._services = services
        self._chat = chat
        self._key = hmac.digest(b"downloads", token.encode(), hashlib.sha256)
        self._web_clients = web_clients.split()

    def routes(self, signed_in: Callable[[Route], Handler]) -> list[web.RouteDef]:
        return [
            web.post("/battles/{id}/download", signed_in(self._link)),
            web.post("/battles/{id}/export", signed_in(self._send)),
            web.post("/battles/{id}/share", signed_in(self._share)),
            web.get("/files/{ticket}/{name}", self._file),
        ]

    async def _finished(self, request: web.Request, caller: Caller) -> Room:
        room = await self._services.ban_checks.room_for(request.match_info["id"], caller.id)
        if not room.has_begun or room.active:
            raise Forbidden("refusal-not-over")
        return room

    async def _link(self, request: web.Request, caller: Caller) -> Json:
        kind = (await bodies.read(request, Download)).kind
        room = await self._finished(request, caller)
        if kind == "record" and caller.id not in room.participants:
            await self._services.archive.gzipped_record(room)  # Refuses now, while the app can say why.
        expires = int(self._services.store.now()) + LINK_SECONDS
        grant = f"{room.id}.{kind}.{caller.id}.{caller.language}.{expires}"
        name = _file_name(room.id, kind)
        return {"path": f"/api/v1/files/{grant}.{self._signature(grant)}/{name}", "file_name": name}

    async def _send(self, request: web.Request, caller: Caller) -> Json:
        export = await bodies.read(request, Export)
        room = await self._finished(request, caller)
        is_reachable = (await self._services.players.get(caller.id)).reachable
        if is_reachable:
            await self._chat.send(room, export.kind, caller.id, caller.language, export.id)
        return {"sent": is_reachable}

    async def _share(self, request: web.Request, caller: Caller) -> Json:
        await bodies.read(request, bodies.Body)
        room = await self._finished(request, caller)
        return {"message": await self._chat.prepare_result(room, caller.id, caller.language)}

    async def _file(self, request: web.Request) -> web.StreamResponse:
        """Telegram's client sends no header of ours, so the link stands for the one who asked for it."""
        grant, _, signature = request.match_info["ticket"].rpartition(".")
        if not (
            grant.isascii() and signature.isascii() and hmac.compare_digest(signature, self._signature(grant))
        ):
            raise Missing("refusal-link-expired")
        room_id, kind, asker, language, expires = grant.split(".")
        request[SPEAKER] = Speaker(language)
        if self._services.store.now() > int(expires):
            raise Missing("refusal-link-expired")
        window = Window(f"download:{asker}", MOST_FETCHES, LINK_SECONDS)
        if await self._services.store.budget.spend("download", [window]):
            raise TooMany("refusal-too-fast")
        room = await self._services.ban_checks.room_for(room_id, int(asker))
        headers = {"Content-Disposition": f'attachment; filename="{_file_name(room_id, kind)}"'}
        if (origin := request.headers.get("Origin", "")) in self._web_clients:
            headers["Access-Control-Allow-Origin"] = origin
        if kind == "record":
            record = await self._services.archive.gzipped_record(room, int(asker))
            return await gzipped_json_response(request, record, headers)
        gif = await self._chat.animation(room, int(asker), language)
        return web.Response(body=gif, content_type="image/gif", headers=headers)

    def _signature(self, grant: str) -> str:
        return hmac.digest(self._key, grant.encode(), hashlib.sha256).hex()[:32]


def _file_name(room_id: str, kind: str) -> str:
    return f"fogarena-{room_id}.{SUFFIXES[kind]}"
