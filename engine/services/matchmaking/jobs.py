"""The jobs that pair those who wait, give each pair its lobby, and take in how that went."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.lobby import strangers
from engine.lobby.actions import smallest_map
from engine.lobby.origin import Pairing
from engine.lobby.roster import Member
from engine.lobby.terms import Terms
from engine.matchmaking import course
from engine.matchmaking.pairs import best_pairs, still_fits
from engine.matchmaking.state import Ending, Obstacle, Queue, Search, Wish
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.matchmaking.meetings import Meetings
from engine.services.matchmaking.repository import Searches
from engine.services.matchmaking.seekers import Seekers
from engine.services.people.limits import MOST_OPENED
from engine.services.people.players import Players
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import CATALOGUES, Room
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.timing.paces import is_slow


class PairingJobs:
    def __init__(self, store: Store, rooms: Rooms, lobbies: Lobbies) -> None:
        self._store = store
        self._rooms = rooms
        self._lobbies = lobbies
        self._searches = Searches(store)
        self._players = Players(store)
        self._meetings = Meetings(store, rooms)

    async def pair(self, job: Job) -> float | None:
        """Runs again at once after it has paired anyone, for those who are left."""
        seen, now = await self._searches.change(course.tick), self._store.now()
        pairs = [] if seen.outages.in_outage else best_pairs(seen, now)
        if not pairs:
            return course.next_alarm(seen, now)
        players = [player for pair in pairs for player in pair]
        found = await asyncio.gather(*(self.obstacle(one, seen.searches[one].wish) for one in players))
        obstacles = dict(zip(players, found, strict=True))

        def edit(queue: Queue, now: float) -> None:
            for pair in (pair for pair in pairs if still_fits(queue, pair, seen, now)):
                for player in pair:
                    if obstacle := obstacles[player]:
                        course.end(queue, player, obstacle, now)
                if not any(obstacles[player] for player in pair):
                    numbers = [queue.searches[player].number for player in pair]
                    course.pair_up(queue, pair, self._lobbies.room_id(f"pair:{numbers}:{now}"))

        await self._searches.change(edit)
        return now

    async def seat(self, job: Job) -> None:
        await self.settle(job.detail)

    async def report(self, job: Job) -> None:
        """For a lobby of strangers, or their rematch, that waits no longer."""
        await self.settle(job.subject)
        room = await self._rooms.get(job.subject)
        if room.has_begun:
            await self._meetings.note(room)
        if room.active and room.lobby.is_quick_pairing:
            for player in room.lobby.players:
                await self._stop_other_calls(player)

    async def leave_lobby(self, room: Room, player: int) -> None:
        """Does nothing if it has just begun or ended."""
        with suppress(Refusal):
            await self._lobbies.act(room.id, player, "leave-strangers", Action(action="leave"))

    async def settle(self, room_id: str) -> Room | None:
        """Brings a pair's lobby and the queue into line. Gives the lobby if it still waits for its kits."""
        if not (pair := (await self._searches.get()).paired_in(room_id)):
            return None
        room = await self._store.documents.find(Room, room_id)
        if room is None and len(pair) == 1:
            # A backup missed the lobby, and the other had moved on by the time that it read the queue.
            stayed = dict.fromkeys(pair, 0.0)
            await self._searches.change(
                lambda queue, now: course.note_no_battle(queue, room_id, stayed, "left", now)
            )
            return None
        room = room or await self._open(room_id, pair)
        if room.lobby.waits:
            return room
        if room.has_begun:
            await self._searches.change(lambda queue, now: course.note_battle(queue, room_id))
            return None

        def edit(queue: Queue, now: float) -> None:
            ending: Ending = "left" if room.lobby.status == "cancelled" else "missed"
            course.note_no_battle(queue, room_id, strangers.stayers(room.lobby), ending, now)

        await self._searches.change(edit)
        return None

    async def obstacle(self, player: int, wish: Wish) -> Obstacle | None:
        """What keeps the player from such a battle now."""
        if not (await self._players.get(player)).reachable:
            return "blocked"
        opened = await self._rooms.opened_by(player)
        if len(opened) >= MOST_OPENED:
            return "full"
        is_busy = any(room.lobby.is_quick_pairing and room.lobby.status != "open" for room in opened)
        return "busy" if is_busy and not is_slow(wish.pace) else None

    async def _stop_other_calls(self, player: int) -> None:
        """For one whose quick battle has begun, so that a late answer cannot begin a second beside it."""

        def edit(queue: Queue, now: float) -> None:
            if (search := queue.searches.get(player)) and not is_slow(search.wish.pace):
                course.end(queue, player, "busy", now)

        if await self._searches.of(player):
            await self._searches.change(edit)
        for room in await self._rooms.active_of(player):
            if room.lobby.is_quick_pairing and room.lobby.waits:
                await self.leave_lobby(room, player)

    async def _open(self, room_id: str, pair: dict[int, Search]) -> Room:
        for player, search in pair.items():
            # Or a command that a crash cut short, if it came again after the battle began, would queue anew.
            await Seekers(self._store).note_search(player, search.wish, search.command)
        now, players = self._store.now(), await self._players.all([*pair])
        wish = next(iter(pair.values())).wish
        members = [
            Member(player.number, team, now, built=dict(player.built), knows=player.knows)
            for team, player in enumerate(players)
        ]
        catalogue = CATALOGUES[wish.ruleset]
        terms = replace(Terms.usual(wish.ruleset, catalogue), map=smallest_map(catalogue)).at_pace(wish.pace)
        one, other = pair
        pairing = Pairing([one, other], is_rated=await self._meetings.may_rate(one, other, wish.ruleset))
        lobby = strangers.empty_lobby(pairing, terms, self._lobbies.new_seed(), now)
        # It decides the letters of the map's columns, and everyone can read the Latin ones.
        language = "ru" if all(player.language == "ru" for player in players) else "en"
        blank = Room(id=room_id, opened_at=now, venue=None, language=language, lobby=lobby)
        return await self._rooms.change(
            room_id,
            lambda room: strangers.call_both(room.lobby, members, now),
            blank=partial(deep_copy, blank),
        )
