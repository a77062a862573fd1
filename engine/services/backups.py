"""Copies the store while battles run, and brings a copy back to life.

No copy of many documents is of one instant. Rooms are read first, then the jobs, then all else, so whatever
a copied room has caused is either in the later documents or still among the jobs. Campaigns come
before their rooms, since a campaign can catch up with a scene that has ended, but cannot give a result back.
"""

from collections.abc import AsyncIterator, Iterable
from itertools import islice

from engine.services.campaigns.repository import ADVANCE_CAMPAIGN, CAMPAIGN_CARD, CampaignDocument
from engine.services.matchmaking.repository import Searches
from engine.services.people.players import Players
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import AIR, CLOCK, GROUP_CARDS, INDEX, PLAYER_CARDS, REPORT_SCENE, THINK
from engine.services.tournaments.repository import (
    ADVANCE_TOURNAMENT,
    INDEX_TOURNAMENT,
    TOURNAMENT_CARDS,
    TournamentDocument,
    Tournaments,
)
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.outages import LAST_BEAT, LONGEST_GAP_SECONDS
from engine.store.owner import OWNER
from engine.store.redis.health import PROBE, probe
from engine.store.redis.keys import key, subject_of
from engine.store.redis.replicas import MARK
from engine.store.snapshot import AT_ONCE, Saved, Snapshot, kind_of
from engine.tournaments.state import Tournament

RESTORING = key("restoring", "flag")
"""Stands from a restore's first write to its last, so that one which was cut short is never served."""

_OUTAGES = "pulse"
_READ_FIRST = (_OUTAGES, CampaignDocument.kind, Room.kind)
_MAILBOXES = ("inbox", "outbox", "export")
_BOOKKEEPING = ("jobs", "budget", "duty", "upgraded", PROBE, MARK)
_FLEETING = ("presence", "restoring", *_BOOKKEEPING, *_MAILBOXES)


class NotEmpty(Exception):
    pass


class InUse(Exception):
    pass


class Backups:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._snapshot = Snapshot(store)

    async def copy(self) -> AsyncIterator[Saved | Job]:
        """The last heartbeat goes first, so that the time from the copy to its restoring is an outage."""
        for first in _READ_FIRST:
            async for saved in self._snapshot.read(first.__eq__):
                yield saved
        for job in await self._store.jobs.outstanding():
            if job.kind not in _MAILBOXES:
                yield job
        async for saved in self._snapshot.read(lambda kind: kind not in (*_READ_FIRST, *_FLEETING)):
            yield saved

    async def restore(self, copy: Iterable[Saved | Job]) -> None:
        """Raises NotEmpty or InUse before it has changed anything. The store becomes the copy's bot's."""
        leftovers = await self._leftovers()
        await self._store.pipeline.ask("SET", RESTORING, 1)
        await self._snapshot.erase([key for key in leftovers if key != RESTORING])
        items, jobs = iter(copy), []
        owners: dict[str | None, list[str]] = {
            Room.kind: [],
            TournamentDocument.kind: [],
            CampaignDocument.kind: [],
        }
        while batch := list(islice(items, AT_ONCE)):
            await self._snapshot.write(item for item in batch if isinstance(item, Saved))
            jobs += [item for item in batch if isinstance(item, Job)]
            for saved in (item for item in batch if isinstance(item, Saved) and item.type == "hash"):
                owners.get(kind_of(saved.key), []).append(subject_of(saved.key))
        active = {room_id for room_id in owners[Room.kind] if await self._wake_room(room_id)}
        for job in (job for job in jobs if job.subject not in active):
            await self._store.jobs.schedule(job)
        for tournament_id in owners[TournamentDocument.kind]:
            await self._wake_tournament(tournament_id)
        for campaign_id in owners[CampaignDocument.kind]:
            await self._wake_campaign(campaign_id)
        await Searches(self._store).wake()
        await self._store.pipeline.ask("DEL", RESTORING)
        await probe(self._store.pipeline)

    async def wake_all(self) -> None:
        """Has the cards of every running battle, tournament and campaign brought up to date."""
        keys = [found async for found in self._snapshot.scan()]
        for room_id in {subject_of(found) for found in keys if kind_of(found) == Room.kind}:
            await self._wake_room(room_id)
        for tournament_id in {
            subject_of(found) for found in keys if kind_of(found) == TournamentDocument.kind
        }:
            await self._wake_tournament(tournament_id)
        for campaign_id in {subject_of(found) for found in keys if kind_of(found) == CampaignDocument.kind}:
            await self._wake_campaign(campaign_id)
        await Searches(self._store).wake()

    async def is_in_use(self) -> bool:
        beat = await self._store.pipeline.ask("GET", LAST_BEAT)
        return beat is not None and self._store.now() - float(beat) < LONGEST_GAP_SECONDS

    async def _leftovers(self) -> list[str]:
        """What a worker leaves in a store where nothing has happened, or all of an unfinished restore."""
        was_cut_short = await self._store.pipeline.ask("EXISTS", RESTORING)
        keys = []
        async for found in self._snapshot.scan():
            if not (kind_of(found) in (_OUTAGES, OWNER, *_BOOKKEEPING) or (was_cut_short and kind_of(found))):
                raise NotEmpty
            keys.append(found)
        if not was_cut_short and await self.is_in_use():
            raise InUse
        return keys

    async def _wake_room(self, room_id: str) -> bool:
        """An active room's own jobs in the copy may be of a later moment, so they are made afresh."""
        room = await self._store.documents.get(Room, room_id)
        if room.active:
            jobs = [Job(kind, room_id) for kind in (AIR, CLOCK, INDEX, THINK, GROUP_CARDS)]
            jobs += [Job(REPORT_SCENE, room_id)] if room.lobby.episode else []
            for job in (*jobs, *(Job(PLAYER_CARDS, room_id, str(player)) for player in room.visitors)):
                await self._store.jobs.schedule(job)
        return room.active

    async def _wake_tournament(self, tournament_id: str) -> None:
        """It may know of rooms that were made after the rooms were read."""

        def unsettle(tournament: Tournament) -> None:
            for game in (game for game in tournament.games if game.live):
                game.settled_to = None

        tournaments = Tournaments(self._store, Players(self._store))
        if (await tournaments.get(tournament_id)).tournament.active:
            await tournaments.change(tournament_id, unsettle)
            for kind in (ADVANCE_TOURNAMENT, INDEX_TOURNAMENT, TOURNAMENT_CARDS):
                await self._store.jobs.schedule(Job(kind, tournament_id))

    async def _wake_campaign(self, campaign_id: str) -> None:
        """Its scene's room may be missing from the copy, and is then made again."""
        for kind in (ADVANCE_CAMPAIGN, CAMPAIGN_CARD):
            await self._store.jobs.schedule(Job(kind, campaign_id))
