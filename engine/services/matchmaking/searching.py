"""Carries out what a player asks of the queue."""

from engine.matchmaking import course
from engine.matchmaking.state import Ending, Queue, Wish
from engine.matchmaking.view import SearchView, search_view
from engine.protocol.refusal import Refusal, TooMany
from engine.ratings.elo import Rating
from engine.services.matchmaking.jobs import PairingJobs
from engine.services.matchmaking.repository import Searches
from engine.services.matchmaking.seekers import Seekers
from engine.services.people.ladders import STRANGERS, Ladders
from engine.services.people.limits import MOST_OPENED
from engine.services.rooms.lobbies import Lobbies, practice_terms
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.timing.hours import HOUR_SECONDS


class Searching:
    def __init__(
        self, store: Store, rooms: Rooms, lobbies: Lobbies, ladders: Ladders, jobs: PairingJobs
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._lobbies = lobbies
        self._ladders = ladders
        self._jobs = jobs
        self.searches = Searches(store)
        self._seekers = Seekers(store)

    async def view(self, player: int) -> SearchView:
        """It names a lobby only once that can be opened."""
        seeker = await self._seekers.get(player)
        while True:
            view = search_view(
                await self.searches.get(), player, seeker.wish, seeker.avoids, self._store.now()
            )
            if view.lobby is None or await self._jobs.settle(view.lobby):
                return view

    async def wish_of(self, player: int, ruleset: str | None = None, pace: int | None = None) -> Wish:
        """What is left out is as in their last search."""
        last = (await self._seekers.get(player)).wish
        return Wish(ruleset or last.ruleset, pace or last.pace)

    async def begin(self, player: int, command_id: str, wish: Wish) -> None:
        """Changes nothing while a lobby that the queue has found waits for them, so a second tap is safe."""
        if await self._seekers.has_done(player, command_id):
            return
        room = await self.found_for(player)
        if room and (room.lobby.is_quick_pairing or room.view_for(player).prompt):
            await self._seekers.change(player, lambda seeker: None, command_id)
            return
        match await self._jobs.obstacle(player, wish):
            case "full":
                raise TooMany("refusal-many-opened", most=MOST_OPENED)
            case "blocked":
                raise Refusal("queue-refusal-blocked")
            case "busy":
                raise Refusal("queue-refusal-busy")
        rating = (await self._ladders.ratings(STRANGERS, wish.ruleset)).get(player, Rating()).shown
        avoids = (await self._seekers.get(player)).avoids

        def edit(queue: Queue, now: float) -> None:
            present = queue.searches.get(player)
            if not (present and present.room) or (room and present.room == room.id):
                course.begin(queue, player, wish, rating, avoids, now, command_id)

        await self.searches.change(edit)
        # Noted last, for after a crash between the two, a repeat only keeps the player's place.
        await self._seekers.note_search(player, wish, command_id)

    async def note_there(self, player: int) -> None:
        if await self.searches.of(player):
            await self.searches.change(lambda queue, now: course.note_there(queue, player, now))

    async def stop(self, player: int, ending: Ending = "left") -> bool:
        """Leaves the queue, and a lobby that it has just found. Says whether there was either."""
        if (search := await self.searches.of(player)) is None or search.stage == "ended":
            return False
        await self.searches.change(lambda queue, now: course.end(queue, player, ending, now))
        if room := await self.found_for(player):
            await self._jobs.leave_lobby(room, player)
            await self._jobs.settle(room.id)
            # The other may have left first, and so sent this player back to the queue.
            await self.searches.change(lambda queue, now: course.end(queue, player, ending, now))
        return search.is_on or room is not None

    async def leave_lobbies_with(self, player: int, other: int) -> None:
        await self.found_for(player)  # A pair's lobby may not have been made yet.
        for room in await self._rooms.active_of(player):
            if room.lobby.waits and room.lobby.pairing and other in room.lobby.pairing.players:
                await self._jobs.leave_lobby(room, player)

    async def practise(self, player: int, command_id: str, language: str) -> Room:
        """A duel with the computer while the search goes on. Its clock leaves time for a battle between."""
        ruleset, opened = (await self.view(player)).ruleset, await self._rooms.opened_by(player)
        await self.note_there(player)
        for room in opened:
            if room.lobby.practice and room.lobby.terms.ruleset == ruleset:
                return room
        if len(opened) >= MOST_OPENED - 1:
            raise Refusal("queue-refusal-last-place", most=MOST_OPENED)
        terms = practice_terms(ruleset)
        terms.pace = HOUR_SECONDS
        return await self._lobbies.practise(player, command_id, language, terms)

    async def forget(self, player: int) -> None:
        """Those who have refused them go on doing so, or being forgotten would be a way round that."""
        await self.stop(player)
        if await self.searches.of(player):
            await self.searches.change(lambda queue, now: queue.searches.pop(player, None))
        await self._seekers.forget(player)

    async def found_for(self, player: int) -> Room | None:
        """The lobby that their search has found, while it waits for kits."""
        search = await self.searches.of(player)
        return await self._jobs.settle(search.room) if search and search.room else None
