"""Rates only a few battles of the same two strangers, so that a second account cannot feed a first."""

from functools import partial

from engine.services.matchmaking.seekers import Meeting, Seeker, Seekers
from engine.services.people.players import Players
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.timing.hours import DAY_SECONDS

MOST_RATED = 3
PERIOD_SECONDS = 30 * DAY_SECONDS


class Meetings:
    """Each of the two keeps the count, so that it outlasts a /forget by the other."""

    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self._seekers = Seekers(store)
        self._players = Players(store)

    async def may_rate(self, one: int, other: int, ruleset: str) -> bool:
        """For a new lobby. Those that still wait count too, or many could be opened before any began."""
        counted = set()
        for player, opponent in ((one, other), (other, one)):
            for room in await self._rooms.opened_by(player):
                pairing, is_alike = room.lobby.pairing, room.lobby.terms.ruleset == ruleset
                if pairing and pairing.is_rated and is_alike and opponent in pairing.players:
                    counted.add(room.id)
            recent = self._recent(await self._seekers.get(player))
            counted |= {past.room for past in recent if (past.player, past.ruleset) == (opponent, ruleset)}
        return len(counted) < MOST_RATED

    async def note(self, room: Room) -> None:
        """For a battle that has begun. Safe to repeat."""
        pairing = room.lobby.pairing
        if not (pairing and pairing.is_rated):
            return
        for player in await self._players.all(pairing.players):
            if not player.forgot_since(room.opened_at):
                opponent = pairing.opponent_of(player.number)
                meeting = Meeting(opponent, room.lobby.terms.ruleset, room.id, room.opened_at)
                await self._seekers.change(player.number, partial(self._add, meeting))

    def _add(self, meeting: Meeting, seeker: Seeker) -> None:
        seeker.meetings = [*(past for past in self._recent(seeker) if past != meeting), meeting]

    def _recent(self, seeker: Seeker) -> list[Meeting]:
        return [past for past in seeker.meetings if past.at + PERIOD_SECONDS > self._store.now()]
