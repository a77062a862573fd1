"""Deletes battles, lobbies and campaigns some days after their end, and idle drafts.

Ratings, tournaments' tables and the results that profiles list stay.
"""

from collections.abc import Awaitable, Callable

from engine.services.campaigns.repository import CampaignDocument, Campaigns
from engine.services.editor.drafts import Drafts
from engine.services.profiles.results import Results
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument
from engine.store import Store
from engine.store.jobs.queue import Job

RETIRE = Job("retire", "all")

DAY = 24 * 60 * 60
BETWEEN_SWEEPS = 60 * 60
AT_ONCE = 100


class Retention:
    """With `days` of 0, all is kept for ever. `forget` deletes what a front end holds for some readers."""

    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        results: Results,
        days: float,
        forget: Callable[[str, list[int]], Awaitable[None]],
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._results = results
        self._days = days
        self._forget = forget

    async def start(self) -> None:
        if self._days:
            await self._store.jobs.schedule(RETIRE)

    async def sweep(self, job: Job) -> float | None:
        if not self._days:
            return None
        now = self._store.now()
        campaigns = Campaigns(self._store)
        for campaign_id in await campaigns.ended_before(now - self._days * DAY, AT_ONCE):
            await self._forget(campaign_id, [])
            await campaigns.delete(campaign_id)
        ended = await self._rooms.ended_before(now - self._days * DAY, AT_ONCE)
        for room_id in ended:
            room = await self._store.documents.find(Room, room_id)
            if room and await self._is_needed(room):
                await self._rooms.keep_longer(room_id)
                continue
            if room:
                await self._results.keep(room.id)
                await self._forget(room.id, room.visitors)
            await self._rooms.delete(room_id)
        drafts = await Drafts(self._store).retire(now - self._days * DAY, AT_ONCE)
        return now if AT_ONCE in (len(ended), drafts) else now + BETWEEN_SWEEPS

    async def _is_needed(self, room: Room) -> bool:
        if (episode := room.lobby.episode) and room.has_begun:
            # Its chronicle is made from its scenes.
            return await self._store.documents.find(CampaignDocument, episode.campaign) is not None
        match = room.lobby.match
        tournament_doc = (
            await self._store.documents.find(TournamentDocument, match.tournament) if match else None
        )
        return room.active or (tournament_doc is not None and tournament_doc.tournament.active)
