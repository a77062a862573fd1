"""The Mini App: its page, its API and its socket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from engine.services import Services
from webapp import pages
from webapp.api import Api
from webapp.bodies import MOST_BYTES
from webapp.errors import as_json_errors
from webapp.exports import ChatExports, ExportApi
from webapp.health import health_route
from webapp.routing import InvitationUrl, compress_reads
from webapp.sign_in import SignIn
from webapp.sockets import Sockets

CLOSING_SECONDS = 2


def create_app(
    services: Services,
    *,
    token: str,
    bot_url: Callable[[], str],
    invitation_url: InvitationUrl,
    chat_exports: ChatExports,
    frame_ancestors: str,
) -> web.Application:
    async def close_sockets(app: web.Application) -> None:
        """One whose other end has stopped reading would never take its last frame."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await sockets.close_all(app)

    sign_in = SignIn(token, services.players, services.limits, services.store.now)
    sockets = Sockets(services, sign_in)
    api = web.Application(middlewares=[compress_reads, as_json_errors])
    routes = Api(services, sign_in, invitation_url)
    exports = ExportApi(services, chat_exports, token, frame_ancestors)
    api.add_routes([*routes.routes(), *exports.routes(routes.signed_in), web.get("/socket", sockets.serve)])
    api.on_shutdown.append(close_sockets)

    app = web.Application(client_max_size=MOST_BYTES)
    app.add_routes([health_route(services.store), *pages.routes(bot_url, frame_ancestors)])
    app.add_subapp("/api/v1/", api)
    return app
