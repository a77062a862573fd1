"""The route to a battle's broadcast. All who ask in one language are sent the same bytes, made once."""

import asyncio
from collections.abc import Hashable
from functools import partial

from aiohttp import web

from engine.services import Services
from locales.replays import gzipped_frames
from locales.speaker import Speaker
from webapp.routing import Route, gzipped_json_response
from webapp.sign_in import Caller

ANSWERS_KEPT = 64


class BroadcastApi:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._answers: dict[Hashable, asyncio.Task[bytes]] = {}
        """The one that was asked for last comes last."""

    def routes(self) -> list[tuple[str, str, Route]]:
        return [("GET", "/battles/{id}/broadcast", self._broadcast)]

    async def _broadcast(self, request: web.Request, caller: Caller) -> web.StreamResponse:
        services, as_patches = self._services, request.query.get("patches") == "true"
        room = await services.ban_checks.room_for(request.match_info["id"], caller.id)
        edition, cast = services.broadcasts.edition(room), await services.rooms.cast(room)
        key = room.id, edition, caller.language, as_patches, *cast.names, *cast.people.items()
        answer = self._answers.pop(key, None)
        if answer is None or (answer.done() and (answer.cancelled() or answer.exception())):
            write = partial(gzipped_frames, speaker=Speaker(caller.language, *cast), as_patches=as_patches)
            answer = asyncio.create_task(services.broadcasts.with_replay(room, write))
        self._answers[key] = answer
        if len(self._answers) > ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        return await gzipped_json_response(request, await asyncio.shield(answer))
