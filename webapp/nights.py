"""The routes by which a player reads and sets their time zone and their night."""

from aiohttp import web

from engine.services import Services
from engine.timing.hours import OFF
from engine.timing.nights import LONGEST_NIGHT_HOURS, USUAL_NIGHTS
from locales.speaker import Speaker
from webapp import bodies
from webapp.routing import Json, Route
from webapp.sign_in import Caller

NIGHTS_AHEAD = 3


class NightChoice(bodies.Body):
    """What is left out stays as it is."""

    hours: str | None = None
    zone: str | None = None


class NightApi:
    def __init__(self, services: Services) -> None:
        self._services = services

    def routes(self) -> list[tuple[str, str, Route]]:
        return [("GET", "/me/night", self._night), ("POST", "/me/night", self._choose)]

    async def _night(self, request: web.Request, caller: Caller) -> Json:
        room = await self._services.rooms.get(request.query["battle"]) if "battle" in request.query else None
        group = room.group if room and caller.id in room.visitors else None
        chosen = await self._services.nights.of(await self._services.players.get(caller.id), group)
        fixed = (room.lobby.roster.waking or {}).get(caller.id) if room else None
        stops = fixed.breaks(self._services.store.now(), NIGHTS_AHEAD) if fixed else []
        speaker = Speaker(caller.language)
        return {
            "hours": chosen.night.label if chosen.night.minutes else OFF[0],
            "zone": chosen.zone,
            "summary": speaker(chosen.summary),
            "about": speaker.say("night-about", most=LONGEST_NIGHT_HOURS),
            "stops": [{"start": start, "end": end} for start, end in stops],
            "usual": [
                *({"value": night.label, "label": night.label} for night in USUAL_NIGHTS),
                {"value": OFF[0], "label": speaker.say("night-none")},
            ],
        }

    async def _choose(self, request: web.Request, caller: Caller) -> Json:
        choice = await bodies.read(request, NightChoice)
        await self._services.nights.choose(caller.id, choice.hours, choice.zone)
        return await self._night(request, caller)
