"""Serves the demo page, its live state and its acts, to this machine's browser only."""

import asyncio
from contextlib import suppress
from pathlib import Path

import jinja2
from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from app.demo.telegram.humans import Humans, Impossible
from app.demo.telegram.inline_use import InlineUse
from app.demo.telegram.links import is_loopback, parse_url
from app.demo.telegram.models import Chat
from app.demo.telegram.page_acts import ACTS, Acts
from app.demo.telegram.snapshot import snapshot
from locales import LANGUAGES, Translator, language_for

HERE = Path(__file__).parent
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(HERE / "templates"), autoescape=True, undefined=jinja2.StrictUndefined
)
POLICY = "default-src 'self'; img-src 'self' data:; frame-src http: https:; frame-ancestors 'none'"
ACT_BYTES = 8 * 1024 * 1024
"""Room for a file far larger than the bot takes, so that its refusal can be seen."""


class Page:
    def __init__(self, humans: Humans, inline: InlineUse) -> None:
        self._humans = humans
        self._world = humans.world
        self._acts = Acts(humans, inline)
        self._sockets: set[web.WebSocketResponse] = set()

    def install(self, app: web.Application) -> None:
        app.router.add_get("/", _local_only(self._index))
        app.router.add_get("", _add_slash)
        app.router.add_get("/api/state", _local_only(self._state))
        app.router.add_get("/api/socket", _local_only(self._socket))
        app.router.add_post("/api/act", _local_only(self._act))
        app.router.add_get("/api/files/{file_id}", _local_only(self._file))
        app.router.add_static("/static", HERE / "static")
        app.on_shutdown.append(self._close)

    def _group(self, request: web.Request) -> Chat:
        """The group on the page. The first visit founds one, with two people, unless there is one already."""
        for chat in filter(None, [self._acts.shown_group, *self._world.chats.values()]):
            if not chat.is_private and not chat.migrated_to:
                return chat
        humans = self._humans
        host, *guests = list(self._world.users.values()) or [
            humans.add_user("Anna", "ru"),
            humans.add_user("Boris", "en", username=""),
        ]
        title = _translator(request).say("demo-group-title")
        group = humans.create_group(title, guests, admins=[host], with_bot=False)
        humans.add_bot(group, host)
        return group

    async def _index(self, request: web.Request) -> web.Response:
        self._group(request)
        translator = _translator(request)
        html = TEMPLATES.get_template("page.html").render(
            say=translator.say,
            words=translator.words("demo-"),
            language=translator.language,
            languages=LANGUAGES,
            bot=self._world.bot,
        )
        return web.Response(text=html, content_type="text/html", headers={"Content-Security-Policy": POLICY})

    async def _state(self, request: web.Request) -> web.Response:
        return web.json_response(snapshot(self._humans, self._group(request)))

    async def _act(self, request: web.Request) -> web.Response:
        try:
            act = ACTS.validate_json(await request.clone(client_max_size=ACT_BYTES).read())
            return web.json_response(await self._acts.perform(act, self._group(request)))
        except ValidationError as invalid:
            raise web.HTTPBadRequest(text=invalid.errors()[0]["msg"]) from None
        except Impossible as impossible:
            raise web.HTTPUnprocessableEntity(text=str(impossible)) from None

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._world.files.get(request.match_info["file_id"])):
            raise web.HTTPNotFound
        headers = {"Cache-Control": "private, max-age=86400, immutable", "Content-Disposition": "attachment"}
        return web.Response(body=file.data, content_type=file.content_type, headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        pushing = asyncio.create_task(self._push(socket, request))
        try:
            async for _ in socket:
                pass
        finally:
            pushing.cancel()
            self._sockets.discard(socket)
        return socket

    async def _push(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        changes = self._world.changes
        shown = None

        def stale() -> bool:
            return changes.count != shown

        with suppress(ConnectionError):
            while await changes.until(stale):
                state = snapshot(self._humans, self._group(request))
                shown = changes.count
                await socket.send_json(state)

    async def _close(self, _: web.Application) -> None:
        self._acts.closing = True
        self._world.changes.announce()
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._sockets))


def _local_only(handler: Handler) -> Handler:
    """The page acts as anyone, so no other site may reach it, by a request or by rebinding its own name."""

    async def guarded(request: web.Request) -> web.StreamResponse:
        own = f"{request.scheme}://{request.host}"
        if not is_loopback(parse_url(own).raw_host) or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text="The demo answers only its own page, on this machine.")
        return await handler(request)

    return guarded


async def _add_slash(request: web.Request) -> web.Response:
    """The page's addresses are relative, and under a prefix they resolve only after a slash."""
    raise web.HTTPFound(request.rel_url.with_path(f"{request.path}/", keep_query=True))


def _translator(request: web.Request) -> Translator:
    preferred = request.headers.get("Accept-Language", "").split(",")[0].split(";")[0]
    return Translator(language_for(request.query.get("lang", preferred.strip())))
