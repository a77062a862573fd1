"""The routes by which a player looks for an opponent, refuses a stranger, and reads their ladder."""

from typing import Literal

from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict
from pydantic import StrictBool, StrictInt

from engine.lobby.settings import pace_name
from engine.matchmaking.view import SearchView
from engine.protocol.text import PersonName, PlayerName, Text
from engine.services import Services
from engine.services.people.ladders import STRANGERS
from engine.services.rooms.room import CATALOGUES
from engine.timing.paces import PACES
from locales.speaker import Speaker
from webapp import bodies
from webapp.routing import Json, Route
from webapp.sign_in import Caller, SignIn

TOP = 20


class SearchRequest(bodies.Command):
    """What is left out is as in the caller's last search."""

    ruleset: str | None = None
    pace: StrictInt | None = None


class SearchAnswer(bodies.Body):
    answer: Literal["here", "stop"]


class RefusalChoice(bodies.Body):
    refused: StrictBool


class SearchOffer(Struct):
    value: str
    label: Text


class SearchPage(SearchView, frozen=True, kw_only=True):
    now: float
    """The server's time."""
    rulesets: list[SearchOffer]
    paces: list[SearchOffer]


class LadderRow(Struct):
    place: int
    name: Text
    rating: int
    wins: int
    draws: int
    losses: int
    mine: bool


class StrangersLadder(Struct):
    ruleset: str
    players: int
    rows: list[LadderRow]
    """The best, and the caller wherever they stand."""


class RefusedStranger(Struct):
    battle: str
    """The one in which they met."""
    name: str
    met_at: float


class RefusedStrangers(Struct):
    refused: list[RefusedStranger]


class MatchmakingApi:
    def __init__(self, services: Services, sign_in: SignIn) -> None:
        self._services = services
        self._searching = services.searching
        self._sign_in = sign_in

    def routes(self) -> list[tuple[str, str, Route]]:
        return [
            ("GET", "/queue", self._search),
            ("POST", "/queue", self._begin),
            ("POST", "/queue/answer", self._answer),
            ("POST", "/queue/practice", self._practise),
            ("GET", "/queue/ladder", self._ladder),
            ("GET", "/queue/refusals", self._refusals),
            ("POST", "/queue/refusals/{battle}", self._refuse),
        ]

    async def _search(self, request: web.Request, caller: Caller) -> Json:
        page = SearchPage(
            **asdict(await self._searching.view(caller.id)),
            now=self._services.store.now(),
            rulesets=[SearchOffer(ruleset, catalogue.name) for ruleset, catalogue in CATALOGUES.items()],
            paces=[SearchOffer(str(pace), pace_name(pace)) for pace in PACES],
        )
        return Speaker(caller.language).json(page)

    async def _begin(self, request: web.Request, caller: Caller) -> Json:
        asked = await bodies.read(request, SearchRequest)
        if asked.pace not in (None, *PACES):
            raise bodies.Malformed("refusal-bad-field", field="pace")
        wish = await self._searching.wish_of(caller.id, _known(asked.ruleset), asked.pace)
        if not (await self._services.players.get(caller.id)).first_name:
            await self._sign_in.meet(caller.user)
        await self._searching.begin(caller.id, asked.id, wish)
        return await self._search(request, caller)

    async def _answer(self, request: web.Request, caller: Caller) -> Json:
        is_here = (await bodies.read(request, SearchAnswer)).answer == "here"
        await (self._searching.note_there if is_here else self._searching.stop)(caller.id)
        return await self._search(request, caller)

    async def _practise(self, request: web.Request, caller: Caller) -> Json:
        command = await bodies.read(request, bodies.Command)
        room = await self._searching.practise(caller.id, command.id, caller.language)
        shown = await self._services.rooms.show(room, caller.id)
        return caller.speaker(shown).json(shown.view)

    async def _ladder(self, request: web.Request, caller: Caller) -> Json:
        ruleset = (await self._searching.wish_of(caller.id, _known(request.query.get("ruleset")))).ruleset
        ladders = self._services.ladders
        rungs = await ladders.ranking(STRANGERS, ruleset, TOP, caller.id)
        rows = [
            LadderRow(
                rung.place,
                PersonName(rung.player),
                rung.rating.shown,
                rung.rating.wins,
                rung.rating.draws,
                rung.rating.losses,
                mine=rung.player == caller.id,
            )
            for rung in rungs
        ]
        people = {rung.player: rung.name for rung in sorted(rungs, key=lambda rung: rung.arrival)}
        ladder = StrangersLadder(ruleset, len(await ladders.ratings(STRANGERS, ruleset)), rows)
        return Speaker(caller.language, people=people).json(ladder)

    async def _refusals(self, request: web.Request, caller: Caller) -> Json:
        listed = [
            RefusedStranger(one.room, Speaker(caller.language, [one.first_name])(PlayerName(0)), one.met_at)
            for one in await self._services.refusals.of(caller.id)
        ]
        return Speaker(caller.language).json(RefusedStrangers(listed))

    async def _refuse(self, request: web.Request, caller: Caller) -> Json:
        refusals, choice = self._services.refusals, await bodies.read(request, RefusalChoice)
        await (refusals.refuse if choice.refused else refusals.undo)(caller.id, request.match_info["battle"])
        return await self._refusals(request, caller)


def _known(ruleset: str | None) -> str | None:
    if ruleset is not None and ruleset not in CATALOGUES:
        raise bodies.Malformed("refusal-bad-field", field="ruleset")
    return ruleset
