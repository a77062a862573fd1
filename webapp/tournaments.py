"""The HTTP routes of tournaments."""

from aiohttp import web

from engine.protocol.refusal import Refusal
from engine.services import Services
from engine.services.tournaments.live_view import LiveBattles
from engine.services.tournaments.repository import TournamentDocument
from engine.tournaments.teams.options import invitation_for
from locales.speaker import Speaker
from webapp import bodies
from webapp.errors import SPEAKER
from webapp.routing import InvitationUrl, Json, Route
from webapp.sign_in import Caller


class TournamentApi:
    def __init__(self, services: Services, invitation_url: InvitationUrl) -> None:
        self._services = services
        self._invitation_url = invitation_url

    def routes(self) -> list[tuple[str, str, Route]]:
        return [
            ("GET", "/tournaments", self._tournaments),
            ("GET", "/tournaments/{cup}", self._tournament),
            ("GET", "/tournaments/{cup}/live", self._live),
            ("GET", "/tournaments/{cup}/invitation", self._invitation),
            ("GET", "/tournaments/{cup}/team/invitation", self._team_invitation),
            ("POST", "/tournaments/{cup}/actions", self._act),
        ]

    async def _tournaments(self, request: web.Request, caller: Caller) -> Json:
        views = [
            await self._view(tournament_doc, caller)
            for tournament_doc in await self._services.tournaments.of_player(caller.id)
        ]
        listed = ("id", "title", "headline", "status", "role", "format", "ruleset", "my_next")
        return {"tournaments": [{name: view[name] for name in listed} for view in views]}

    async def _tournament(self, request: web.Request, caller: Caller) -> Json:
        return await self._view(await self._services.tournaments.get(request.match_info["cup"]), caller)

    async def _live(self, request: web.Request, caller: Caller) -> Json:
        battles, cast = await self._services.live_matches.recent(request.match_info["cup"])
        return Speaker(caller.language, *cast).json(LiveBattles(battles))

    async def _invitation(self, request: web.Request, caller: Caller) -> Json:
        tournament_doc = await self._services.tournaments.get(request.match_info["cup"])
        await self._services.ban_checks.check_in_tournament(tournament_doc, caller.id)
        await self._services.ban_checks.check_may_invite(tournament_doc.venue.group, caller.id)
        return {
            "url": self._invitation_url(
                tournament_doc.id, tournament_doc.tournament.invitation_for(caller.id)
            )
        }

    async def _team_invitation(self, request: web.Request, caller: Caller) -> Json:
        tournament_doc = await self._services.tournaments.get(request.match_info["cup"])
        await self._services.ban_checks.check_may_invite(tournament_doc.venue.group, caller.id)
        return {
            "url": self._invitation_url(
                tournament_doc.id, invitation_for(tournament_doc.tournament, caller.id)
            )
        }

    async def _act(self, request: web.Request, caller: Caller) -> Json:
        deed = await bodies.read(request, bodies.Deed)
        tournaments, tournament_id = self._services.tournaments, request.match_info["cup"]
        try:
            tournament_doc = await self._services.organising.act(
                tournament_id, caller.id, deed.id, deed.as_action()
            )
        except Refusal:
            # Its words may name people.
            shown = await tournaments.show(await tournaments.get(tournament_id), caller.id)
            request[SPEAKER] = Speaker(caller.language, *shown.cast)
            raise
        return await self._view(tournament_doc, caller)

    async def _view(self, tournament_doc: TournamentDocument, caller: Caller) -> Json:
        tournament_doc = await self._services.ban_checks.tournament_for(tournament_doc, caller.id)
        shown = await self._services.tournaments.show(tournament_doc, caller.id)
        return Speaker(caller.language, *shown.cast).json(shown.view)
