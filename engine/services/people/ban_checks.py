"""Takes their offices from whoever has been banned from the group: host, GM, organiser and judge."""

from engine.battle.log import Entry
from engine.lobby import roles
from engine.protocol.events import GM
from engine.protocol.refusal import Forbidden
from engine.services.people.access import Access
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument, Tournaments
from engine.store import Store

PUSHES_TRUST_SECONDS = 30
MOST_TRUSTED = 10_000


class BanChecks:
    def __init__(self, store: Store, rooms: Rooms, tournaments: Tournaments, access: Access) -> None:
        self._now = store.now
        self._rooms = rooms
        self._tournaments = tournaments
        self._access = access
        self._checked_at: dict[tuple[str, int], float] = {}

    async def check_in_room(self, room: Room, player: int) -> None:
        """Comes before each command that an office may allow."""
        if room.holds_office(player) and await self._access.is_banned(room.group, player):
            await self._depose(room, player)
            raise Forbidden("refusal-banned")

    async def check_in_tournament(self, tournament_doc: TournamentDocument, player: int) -> None:
        if player in tournament_doc.tournament.officials and await self._access.is_banned(
            tournament_doc.venue.group, player
        ):
            await self._tournaments.change(tournament_doc.id, lambda tournament: tournament.depose(player))
            raise Forbidden("refusal-banned")

    async def room_for(self, room_id: str, player: int) -> Room:
        """The room, as fit to be shown to this player: a GM who is banned no longer sees everything."""
        room = await self._rooms.get(room_id)
        if _sees_all(room, player) and await self._access.is_banned(room.group, player):
            return await self._depose(room, player)
        return room

    async def room_for_push(self, room_id: str, player: int) -> Room:
        """The same, but asks Telegram only now and then, for a battle may change many times a second."""
        room, now = await self._rooms.get(room_id), self._now()
        checked_at = self._checked_at.get((room_id, player), 0)
        if not _sees_all(room, player) or 0 <= now - checked_at < PUSHES_TRUST_SECONDS:
            return room
        if len(self._checked_at) >= MOST_TRUSTED:
            self._checked_at.clear()
        room = await self.room_for(room_id, player)
        self._checked_at[room_id, player] = now
        return room

    async def _depose(self, room: Room, player: int) -> Room:
        if fixture := room.lobby.fixture:
            await self._tournaments.change(fixture.tournament, lambda tournament: tournament.depose(player))

        def edit(room: Room) -> list[Entry]:
            if not room.holds_office(player):
                return []
            referee = room.referee() if room.battle else None
            roles.depose(room.lobby, referee, player, self._now())
            return referee.written if referee else []

        return await self._rooms.change(room.id, edit)


def _sees_all(room: Room, player: int) -> bool:
    return room.battle is not None and room.active and room.viewer(player) == GM
