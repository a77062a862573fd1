"""The HTTP route that lists a group's seasons. All else of a season goes by a tournament's routes."""

from aiohttp import web

from engine.services import Services
from engine.services.tournaments.past_seasons import PastSeasons
from locales.speaker import Speaker
from webapp import bodies
from webapp.routing import Json, Route
from webapp.sign_in import Caller


class SeasonApi:
    def __init__(self, services: Services) -> None:
        self._tournaments = services.tournaments
        self._past_seasons = PastSeasons(services.tournaments, services.access)

    def routes(self) -> list[tuple[str, str, Route]]:
        return [("GET", "/tournaments/{cup}/seasons", self._seasons)]

    async def _seasons(self, request: web.Request, caller: Caller) -> Json:
        document = await self._tournaments.get(request.match_info["cup"])
        start = bodies.number(request, "from") if "from" in request.query else 0
        page = await self._past_seasons.page_beside(document, caller.id, start)
        seasons = [Speaker(caller.language, *cast).json(summary) for summary, cast in page.seasons]
        return {"seasons": seasons, "next": page.next}
