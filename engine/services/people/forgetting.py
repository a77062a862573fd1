"""Takes a person's name and words out of everything so far, at their wish."""

from engine.services.campaigns.jobs import CampaignJobs
from engine.services.editor.drafts import Drafts
from engine.services.matchmaking.searching import Searching
from engine.services.people.content_rights import forget_manager
from engine.services.people.encounters import Encounters
from engine.services.people.group_content import GroupContent
from engine.services.people.groups import Groups
from engine.services.people.ladders import Ladders
from engine.services.people.lobby_alerts import LobbyAlerts
from engine.services.people.players import Players
from engine.services.profiles.results import Results
from engine.services.profiles.titles import Titles
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import GROUP_CARDS, PLAYER_CARDS
from engine.services.rooms.word_eraser import WordEraser
from engine.services.tournaments.repository import TOURNAMENT_CARDS, Tournaments
from engine.store import Store
from engine.store.jobs.queue import Job

ERASE = "erase"
"""The player who is the job's subject must go from the messages that name them. A front end handles this."""


class Forgetting:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        tournaments: Tournaments,
        ladders: Ladders,
        results: Results,
        titles: Titles,
        eraser: WordEraser,
        encounters: Encounters,
        campaign_jobs: CampaignJobs,
        searching: Searching,
        lobby_alerts: LobbyAlerts,
    ) -> None:
        self._campaign_jobs = campaign_jobs
        self._searching = searching
        self._lobby_alerts = lobby_alerts
        self._encounters = encounters
        self._eraser = eraser
        self._store = store
        self._rooms = rooms
        self._tournaments = tournaments
        self._ladders = ladders
        self._results = results
        self._titles = titles

    async def forget(self, player: int) -> None:
        """A list goes only once all that it points to is seen to, so a run that is cut short can repeat."""
        await self._searching.forget(player)
        await self._lobby_alerts.forget(player)
        await Players(self._store).forget(player)
        await self._store.jobs.schedule(Job(ERASE, str(player)))
        await self._ladders.forget(player)
        await self._results.forget(player)
        await self._titles.forget(player)
        await self._store.documents.delete(GroupContent, str(player))
        await self._encounters.forget(player)
        await Drafts(self._store).forget(player)
        await forget_manager(self._store, player)
        await Groups(self._store).forget_visits(player)
        await self._campaign_jobs.forget(player)
        for tournament_id in await self._tournaments.naming(player):
            await self._tournaments.forget(tournament_id, player)
            await self._store.jobs.schedule(Job(TOURNAMENT_CARDS, tournament_id))
        await self._tournaments.unlist(player)
        for room_id in await self._rooms.naming(player):
            if room := await self._store.documents.find(Room, room_id):
                await self._eraser.schedule(room)
                await self._redraw_cards(room)
        await self._rooms.unlist(player)

    async def _redraw_cards(self, room: Room) -> None:
        await self._store.jobs.schedule(Job(GROUP_CARDS, room.id))
        for reader in room.visitors:
            await self._store.jobs.schedule(Job(PLAYER_CARDS, room.id, str(reader)))
