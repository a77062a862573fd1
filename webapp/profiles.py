"""The HTTP routes of the caller's own profile. None takes a player, so none can show another's."""

from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web
from msgspec import Struct

from engine.services import Services
from engine.services.profiles.reading import NoSuchPage
from locales.speaker import Speaker
from webapp.bodies import Malformed
from webapp.routing import Json, Route
from webapp.sign_in import Caller


class ProfileApi:
    def __init__(self, services: Services) -> None:
        self._profiles = services.profiles

    def routes(self) -> list[tuple[str, str, Route]]:
        return [
            ("GET", "/profile", self._overview),
            ("GET", "/profile/battles", partial(_page, self._profiles.battles)),
            ("GET", "/profile/kits", partial(_page, self._profiles.kits)),
            ("GET", "/profile/opponents", partial(_page, self._profiles.opponents)),
            ("GET", "/profile/titles", partial(_page, self._profiles.titles)),
        ]

    async def _overview(self, request: web.Request, caller: Caller) -> Json:
        return Speaker(caller.language).json(await self._profiles.overview(caller.id))


async def _page(
    read: Callable[[int, str | None], Awaitable[Struct]], request: web.Request, caller: Caller
) -> Json:
    try:
        return Speaker(caller.language).json(await read(caller.id, request.query.get("from")))
    except NoSuchPage:
        raise Malformed("refusal-bad-field", field="from") from None
