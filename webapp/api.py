"""The HTTP routes. Each parses, calls one service, and words the answer for its caller."""

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import asdict

from engine.lobby.terms import Terms
from engine.protocol.codec import to_json
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.records.replay import ALL
from engine.services import Services
from engine.services.rooms.lobbies import practice_terms
from engine.services.rooms.room import CATALOGUES, Room
from locales import LANGUAGES
from locales.addressing import with_audience
from locales.replays import gzipped_replay
from locales.speaker import Speaker
from webapp import bodies
from webapp.broadcasts import BroadcastApi
from webapp.campaigns import CampaignApi
from webapp.editor import EditorApi
from webapp.errors import SPEAKER
from webapp.matchmaking import MatchmakingApi
from webapp.nights import NightApi
from webapp.profiles import ProfileApi
from webapp.routing import InvitationUrl, Json, Route, gzipped_json_response, json_response
from webapp.seasons import SeasonApi
from webapp.sign_in import Caller, SignIn
from webapp.subjects import RoomSubject
from webapp.tournaments import TournamentApi


class Api:
    def __init__(self, services: Services, sign_in: SignIn, invitation_url: InvitationUrl) -> None:
        self._services = services
        self._sign_in = sign_in
        self._invitation_url = invitation_url

    def routes(self) -> list[web.RouteDef]:
        table: list[tuple[str, str, Route]] = [
            ("GET", "/me", self._me),
            ("POST", "/me", self._choose_language),
            *NightApi(self._services).routes(),
            *MatchmakingApi(self._services, self._sign_in).routes(),
            *EditorApi(self._services).routes(),
            ("GET", "/battles", self._battles),
            ("POST", "/battles", self._open),
            ("GET", "/battles/{id}", self._battle),
            ("POST", "/battles/{id}/actions", self._act),
            ("POST", "/battles/{id}/orders", self._order),
            ("GET", "/battles/{id}/ahead", self._turn_ahead),
            ("POST", "/battles/{id}/ahead", self._outlook),
            ("POST", "/battles/{id}/preview", self._preview),
            ("POST", "/battles/{id}/talk", self._talk),
            ("POST", "/battles/{id}/rematch", self._rematch),
            ("GET", "/battles/{id}/log", self._log),
            ("GET", "/battles/{id}/watching", self._watching),
            ("GET", "/battles/{id}/gm/view", self._view_as),
            ("GET", "/battles/{id}/gm/sees", self._who_sees),
            ("GET", "/battles/{id}/gm/log", self._chronicle),
            ("POST", "/battles/{id}/question", self._question),
            ("GET", "/battles/{id}/invitation", self._invitation),
            ("GET", "/battles/{id}/record", self._record),
            *ProfileApi(self._services).routes(),
            *CampaignApi(self._services).routes(),
            *TournamentApi(self._services, self._invitation_url).routes(),
            *SeasonApi(self._services).routes(),
            *BroadcastApi(self._services).routes(),
            ("GET", "/battles/{id}/replay", self._replay),
        ]
        return [web.route(method, path, self.signed_in(route)) for method, path, route in table]

    def signed_in(self, route: Route) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            caller = await self._sign_in.by_header(request.headers.get("Authorization", ""))
            request[SPEAKER] = Speaker(caller.language)
            try:
                answer = await route(request, caller)
            except Refusal as refusal:
                # The rules may name a player or a cell, which only the battle can put into words.
                if type(refusal) is Refusal and "id" in request.match_info:
                    request[SPEAKER] = await self._speaker(await self._room(request, caller), caller)
                raise
            return answer if isinstance(answer, web.StreamResponse) else json_response(to_json(answer))

        return handle

    async def _me(self, request: web.Request, caller: Caller) -> Json:
        await self._sign_in.meet(caller.user)
        speaker = Speaker(caller.language)
        return {
            "name": (await self._services.players.get(caller.id)).name,
            "language": caller.language,
            "languages": [{"value": code, "label": Speaker(code).say("language-name")} for code in LANGUAGES],
            "rulesets": [
                {"value": rules, "label": speaker(catalogue.name)} for rules, catalogue in CATALOGUES.items()
            ],
        }

    async def _choose_language(self, request: web.Request, caller: Caller) -> Json:
        preferences = await bodies.read(request, bodies.Preferences)
        await self._services.players.choose_language(caller.id, preferences.language)
        return await self._me(request, await self._sign_in.caller(caller.user))

    async def _battles(self, request: web.Request, caller: Caller) -> Json:
        listed = [await self._summary(room, caller) for room in await self._services.rooms.all_of(caller.id)]
        return {
            "battles": [summary for summary in listed if summary["status"] != "open"],
            "lobbies": [summary for summary in listed if summary["status"] == "open"],
        }

    async def _open(self, request: web.Request, caller: Caller) -> Json:
        opening = await bodies.read(request, bodies.Opening)
        lobbies, rules = self._services.lobbies, opening.rules
        if rules is not None and rules not in CATALOGUES:
            raise bodies.Malformed("refusal-bad-field", field="rules")
        if opening.lesson:
            rules = rules or next(iter(CATALOGUES))
            room = await self._services.lessons.begin(caller.id, opening.id, caller.language, rules)
        elif opening.practice:
            usual = practice_terms(rules)
            room = await lobbies.practise(caller.id, opening.id, caller.language, usual, opening.level)
        else:
            terms = Terms.usual(rules, CATALOGUES[rules]) if rules else None
            room = await lobbies.open(caller.id, opening.id, caller.language, terms=terms, as_gm=opening.gm)
        return await self._view(room, caller)

    async def _battle(self, request: web.Request, caller: Caller) -> Json:
        return await self._view(await self._room(request, caller), caller)

    async def _act(self, request: web.Request, caller: Caller) -> Json:
        order, room_id = await bodies.read(request, bodies.Order), request.match_info["id"]
        room = await self._services.play.act(
            room_id, caller.id, order.id, with_audience(order.as_action()), order.seq
        )
        return await self._view(room, caller)

    async def _order(self, request: web.Request, caller: Caller) -> Json:
        order = await bodies.read(request, bodies.WholeOrder)
        await RoomSubject(self._services, request.match_info["id"]).act(caller.id, order)
        return await self._battle(request, caller)

    async def _turn_ahead(self, request: web.Request, caller: Caller) -> Json:
        room = await self._room(request, caller)
        view = self._services.play.turn_ahead(room, caller.id).shown_in(room.view_for(caller.id))
        return (await self._speaker(room, caller)).json(view)

    async def _outlook(self, request: web.Request, caller: Caller) -> Json:
        steps, room = await bodies.read(request, bodies.Steps), await self._room(request, caller)
        outlook = self._services.play.outlook(room, caller.id, steps.as_order())
        return (await self._speaker(room, caller)).json({"text": outlook.text, "warning": outlook.warning})

    async def _question(self, request: web.Request, caller: Caller) -> Json:
        step = await bodies.read(request, bodies.PlannedAction)
        action = Action(action=step.action, args=step.args)
        room = await self._room(request, caller)
        question = await self._services.gm_commands.question(room, caller.id, action)
        speaker = await self._speaker(room, caller)
        return {"text": speaker(question.text), "needed": question.needed, "tie": question.tie}

    async def _preview(self, request: web.Request, caller: Caller) -> Json:
        plan = await bodies.read(request, bodies.Plan)
        actions = [Action(action=step.action, args=step.args) for step in plan.actions]
        room, preview = await self._services.play.preview(
            request.match_info["id"], caller.id, actions, plan.ahead
        )
        shown = {name: value for name, value in asdict(preview).items() if name != "then"}
        # Only an order ahead is built on what would be open next, which is dear to make and to send.
        if plan.ahead:
            shown["then"] = list(preview.then)
        return (await self._speaker(room, caller)).json(shown)

    async def _talk(self, request: web.Request, caller: Caller) -> Json:
        talk = await bodies.read(request, bodies.Talk)
        await self._services.play.talk(request.match_info["id"], caller.id, talk.id, talk.words)
        return await self._battle(request, caller)

    async def _rematch(self, request: web.Request, caller: Caller) -> Json:
        command = await bodies.read(request, bodies.Command)
        room = await self._services.rematches.join(request.match_info["id"], caller.id, command.id)
        return await self._view(room, caller)

    async def _log(self, request: web.Request, caller: Caller) -> Json:
        room = await self._room(request, caller)
        lines = await self._services.log_pages.lines(room, caller.id, _before(request))
        return (await self._speaker(room, caller)).json({"lines": lines})

    async def _watching(self, request: web.Request, caller: Caller) -> Json:
        room = await self._services.rooms.get(request.match_info["id"])
        return {"watching": await self._services.store.headcounts.count(room.id)}

    async def _view_as(self, request: web.Request, caller: Caller) -> Json:
        room = await self._room(request, caller)
        view = self._services.gm_commands.view_as(room, caller.id, bodies.number(request, "seat"))
        return (await self._speaker(room, caller)).json(view)

    async def _who_sees(self, request: web.Request, caller: Caller) -> Json:
        room, cell = (
            await self._room(request, caller),
            (bodies.number(request, "column"), bodies.number(request, "row")),
        )
        return {
            "text": (await self._speaker(room, caller))(
                self._services.gm_commands.who_sees(room, caller.id, cell)
            )
        }

    async def _chronicle(self, request: web.Request, caller: Caller) -> Json:
        room = await self._room(request, caller)
        lines = await self._services.gm_commands.chronicle(room, caller.id, _before(request))
        return (await self._speaker(room, caller)).json({"lines": lines})

    async def _invitation(self, request: web.Request, caller: Caller) -> Json:
        room = await self._services.rooms.get(request.match_info["id"])
        await self._services.ban_checks.check_in_room(room, caller.id)
        await self._services.ban_checks.check_may_invite(room.group, caller.id)
        return {"url": self._invitation_url(room.id, room.invitation_for(caller.id))}

    async def _record(self, request: web.Request, caller: Caller) -> web.StreamResponse:
        room = await self._services.rooms.get(request.match_info["id"])
        return await gzipped_json_response(
            request, await self._services.archive.gzipped_record(room, caller.id)
        )

    async def _replay(self, request: web.Request, caller: Caller) -> web.StreamResponse:
        room, seen_as = await self._room(request, caller), request.query.get("as", ALL)
        speaker = await self._speaker(room, caller)
        as_patches = request.query.get("patches") == "true"
        args = seen_as, room.widest_viewpoint(caller.id), speaker, as_patches
        replay = await self._services.archive.with_pack(room, gzipped_replay, *args)
        return await gzipped_json_response(request, replay)

    async def _room(self, request: web.Request, caller: Caller) -> Room:
        return await self._services.ban_checks.room_for(request.match_info["id"], caller.id)

    async def _speaker(self, room: Room, caller: Caller) -> Speaker:
        return Speaker(caller.language, *await self._services.rooms.cast(room))

    async def _view(self, room: Room, caller: Caller) -> Json:
        shown = await self._services.rooms.show(room, caller.id)
        return caller.speaker(shown).json(shown.view)

    async def _summary(self, room: Room, caller: Caller) -> Json:
        shown = await self._services.rooms.show(room, caller.id)
        view, speaker = shown.view, caller.speaker(shown)
        return {
            "id": view.id,
            "ruleset": view.ruleset,
            "status": view.status,
            "your_turn": view.prompt is not None,
            "title": speaker(view.title),
            "headline": speaker(view.result.text if view.result else view.headline),
            "players": speaker.names,
            "deadline": view.clock.deadline if view.clock else None,
            "verdict": view.result.verdict if view.result else None,
        }


def _before(request: web.Request) -> int | None:
    return bodies.number(request, "before") if "before" in request.query else None
