"""The jobs that make a campaign's scene into a room, and write back what happened in it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.battle import waits
from engine.battle.log import Entry
from engine.campaigns import scenes
from engine.campaigns.state import Campaign
from engine.protocol.codec import deep_copy
from engine.protocol.refusal import Missing
from engine.services.campaigns.repository import CampaignDocument, Campaigns, rules_of
from engine.services.people.encounters import Encounters
from engine.services.people.group_content import GroupContents
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job


class CampaignJobs:
    def __init__(
        self,
        store: Store,
        campaigns: Campaigns,
        rooms: Rooms,
        encounters: Encounters,
        new_seed: Callable[[], str],
    ) -> None:
        self._encounters = encounters
        self._store = store
        self._campaigns = campaigns
        self._rooms = rooms
        self._new_seed = new_seed

    async def advance(self, job: Job) -> float | None:
        document = await self.settle(await self._campaigns.get(job.subject))
        await self._campaigns.index(document)
        return await self._campaigns.end_if_idle(document)

    async def report(self, job: Job) -> None:
        room = await self._rooms.get(job.subject)
        if (episode := room.lobby.episode) is None:
            return
        document = await self._store.documents.find(CampaignDocument, episode.campaign)
        if document and (chapter := document.campaign.current) and chapter.room == room.id:
            await self.settle(document)
        elif room.active:
            await self._rooms.change(room.id, lambda stray: _close(stray, self._store.now()))

    async def settle(self, document: CampaignDocument) -> CampaignDocument:
        """Brings the current scene's room and the campaign into line. It is safe to repeat."""
        campaign, now = document.campaign, self._store.now()
        if (chapter := campaign.current) is None:
            return document
        room = await self._store.documents.find(Room, chapter.room)
        if room is None or room.lobby.status == "open":
            blank = None if room else await self._new_room(document, chapter.room)
            room = await self._rooms.change(
                chapter.room,
                lambda room: scenes.seat_party(campaign, room.lobby, room.id, now),
                blank=partial(deep_copy, blank) if blank else None,
            )
        view = room.view_for(None)
        winners = view.result.winners if view.result else []
        report = scenes.Report(room.id, room.lobby, view.title, not room.active, winners)

        def edit(fresh: Campaign) -> None:
            scenes.take_report(fresh, rules_of(fresh), report, now)

        return await self._campaigns.change(document.id, edit)

    async def forget(self, player: int) -> None:
        """The rooms go first, as only the campaign says which they are."""

        def unname(room: Room) -> None:
            if (episode := room.lobby.episode) and (role := episode.roles.get(player)):
                role.name = ""

        for document in await self._campaigns.naming(player):
            for chapter in document.campaign.chapters:
                with suppress(Missing):
                    await self._rooms.change(chapter.room, unname)
            await self._campaigns.change(document.id, lambda campaign: campaign.forget(player))
        await self._campaigns.unlist(player)

    async def _new_room(self, document: CampaignDocument, room_id: str) -> Room:
        now = self._store.now()
        lobby = scenes.new_lobby(document.campaign, document.id, self._new_seed(), now)
        lobby.offers = await GroupContents(self._store).offers(document.venue.group)
        lobby.encounters = await self._encounters.offers(document.venue.group, lobby.gm) if lobby.gm else []
        return Room(id=room_id, opened_at=now, venue=document.venue, language=document.language, lobby=lobby)


def _close(room: Room, now: float) -> list[Entry]:
    """A restored copy of the store may hold a scene that its campaign has left behind, or never opened."""
    if not room.active:
        return []
    if room.battle is None:
        room.lobby.status = "cancelled"
        room.lobby.move_on()
        return []
    referee = room.referee()
    waits.abandon(referee, now)
    return referee.written
