"""Lets a player refuse to meet a stranger again. Nothing that the stranger sees depends on it."""

from typing import NamedTuple

from engine.matchmaking.state import Queue
from engine.protocol.refusal import Forbidden, Refusal
from engine.services.matchmaking.searching import Searching
from engine.services.matchmaking.seekers import Refused, Seeker, Seekers
from engine.services.people.players import Players
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store

MOST_REFUSED = 100


class Named(NamedTuple):
    room: str
    first_name: str
    """Empty if they have asked to be forgotten since."""
    met_at: float


class Refusals:
    def __init__(self, store: Store, rooms: Rooms, searching: Searching) -> None:
        self._rooms = rooms
        self._searching = searching
        self._seekers = Seekers(store)
        self._players = Players(store)

    async def of(self, player: int) -> list[Named]:
        refused = (await self._seekers.get(player)).refused
        others = await self._players.all([one.player for one in refused])
        return [
            Named(one.room, other.first_name_since(one.met_at), one.met_at)
            for one, other in zip(refused, others, strict=True)
        ]

    async def refuse(self, player: int, room_id: str) -> None:
        """Refuses whomever the queue gave them in that room, and leaves any lobby that has them both."""
        room = await self._rooms.get(room_id)
        other = _opponent(room, player)

        def edit(seeker: Seeker) -> None:
            rest = [one for one in seeker.refused if one.player != other]
            if len(rest) >= MOST_REFUSED:
                raise Refusal("queue-refusal-many-refused", most=MOST_REFUSED)
            seeker.refused = [Refused(other, room.id, room.opened_at), *rest]

        await self._tell_queue(player, await self._seekers.change(player, edit))
        await self._searching.leave_lobbies_with(player, other)

    async def undo(self, player: int, room_id: str) -> None:
        """Any room in which they met will do, and the one in the list even after it has been deleted."""
        listed = {one.room: one.player for one in (await self._seekers.get(player)).refused}
        other = listed.get(room_id) or _opponent(await self._rooms.get(room_id), player)

        def edit(seeker: Seeker) -> None:
            seeker.refused = [one for one in seeker.refused if one.player != other]

        await self._tell_queue(player, await self._seekers.change(player, edit))

    async def _tell_queue(self, player: int, seeker: Seeker) -> None:
        def edit(queue: Queue, now: float) -> None:
            if search := queue.searches.get(player):
                search.avoids = seeker.avoids

        if await self._searching.searches.of(player):
            await self._searching.searches.change(edit)


def _opponent(room: Room, player: int) -> int:
    pairing = room.lobby.pairing
    if pairing is None or player not in pairing.players:
        raise Forbidden("queue-refusal-not-a-stranger")
    return pairing.opponent_of(player)
