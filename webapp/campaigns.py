"""The HTTP routes of campaigns. They only read: a campaign is run from the chat."""

from aiohttp import web
from msgspec.structs import replace

from engine.services import Services
from engine.services.campaigns.repository import CampaignDocument
from locales.speaker import Speaker
from webapp.routing import Json, Route
from webapp.sign_in import Caller

LISTED = ("id", "title", "headline", "active", "ruleset")
LATEST_DEEDS = 30


class CampaignApi:
    def __init__(self, services: Services) -> None:
        self._services = services

    def routes(self) -> list[tuple[str, str, Route]]:
        return [("GET", "/campaigns", self._campaigns), ("GET", "/campaigns/{campaign}", self._campaign)]

    async def _campaigns(self, request: web.Request, caller: Caller) -> Json:
        documents = await self._services.campaigns.of_player(caller.id)
        views = [await self._view(document, caller) for document in documents]
        return {"campaigns": [{name: view[name] for name in LISTED} for view in views]}

    async def _campaign(self, request: web.Request, caller: Caller) -> Json:
        document = await self._services.campaigns.get(request.match_info["campaign"])
        if caller.id == document.campaign.gm:
            document = await self._services.campaigning.seen_by(document, caller.id)
        return await self._view(document, caller)

    async def _view(self, document: CampaignDocument, caller: Caller) -> Json:
        view, cast = await self._services.campaigns.show(document, caller.id)
        return Speaker(caller.language, *cast).json(replace(view, deeds=view.deeds[-LATEST_DEEDS:]))
