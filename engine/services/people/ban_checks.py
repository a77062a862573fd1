"""Takes from whoever has been banned from the group their offices, and any seat where play has not begun."""

import asyncio
from collections.abc import Sequence

from engine.battle.log import Entry
from engine.lobby import commentary, roles
from engine.protocol.events import COMMENTATOR, GM
from engine.protocol.refusal import Forbidden
from engine.services.people.access import Access
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument, Tournaments
from engine.store import Store
from engine.tournaments import course

PUSHES_TRUST_SECONDS = 30
MOST_TRUSTED = 10_000


class BanChecks:
    def __init__(self, store: Store, rooms: Rooms, tournaments: Tournaments, access: Access) -> None:
        self._now = store.now
        self._rooms = rooms
        self._tournaments = tournaments
        self._access = access
        self._checked_at: dict[tuple[str, int, int], float] = {}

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

    async def check_may_invite(self, group: str | None, player: int) -> None:
        if await self._access.is_banned(group, player):
            raise Forbidden("refusal-banned")

    async def unseat_banned(self, room: Room) -> list[int]:
        """Comes before whatever may turn a lobby into a battle. Gives those who have lost their seats."""
        banned = await self._banned(room.group, room.lobby.roster.humans) if room.lobby.waits else []
        for player in banned:
            await self._depose(room, player)
        return banned

    async def expel_banned(
        self, tournament_doc: TournamentDocument, players: Sequence[int]
    ) -> TournamentDocument:
        """For entrants who are in no battle."""
        for player in await self._banned(tournament_doc.venue.group, players):
            tournament_doc = await self._expel(tournament_doc.id, player)
        return tournament_doc

    async def tournament_for(
        self, tournament_doc: TournamentDocument, player: int | None
    ) -> TournamentDocument:
        """The tournament, as fit to be shown to this player: one who is banned is given no invitation."""
        if (
            player is not None
            and tournament_doc.tournament.takes_entries
            and tournament_doc.tournament.is_in(player)
        ):
            return await self.expel_banned(tournament_doc, [player])
        return tournament_doc

    async def room_for(self, room_id: str, player: int) -> Room:
        """The room, as fit to be shown to this player: one who is banned is shown none of its secrets."""
        room = await self._rooms.get(room_id)
        if _is_shown_secrets(room, player) and await self._access.is_banned(room.group, player):
            return await self._depose(room, player)
        return room

    async def fit_for_push(self, room: Room, player: int) -> Room:
        """The same, but asks Telegram only now and then, for a battle may change many times a second."""
        room_id, now = room.id, self._now()
        check = room_id, player, room.lobby.roster.revocations
        checked_at = self._checked_at.get(check, 0)
        if not _is_shown_secrets(room, player) or 0 <= now - checked_at < PUSHES_TRUST_SECONDS:
            return room
        if len(self._checked_at) >= MOST_TRUSTED:
            self._checked_at.clear()
        room = await self.room_for(room_id, player)
        self._checked_at[check] = now
        return room

    async def _banned(self, group: str | None, players: Sequence[int]) -> list[int]:
        answers = await asyncio.gather(*(self._access.is_banned(group, player) for player in players))
        return [player for player, is_banned in zip(players, answers, strict=True) if is_banned]

    async def _expel(self, tournament_id: str, player: int) -> TournamentDocument:
        return await self._tournaments.change(
            tournament_id, lambda tournament: course.expel(tournament, player)
        )

    async def _depose(self, room: Room, player: int) -> Room:
        match = room.lobby.match
        if match and room.lobby.waits and player in room.lobby.players:
            await self._expel(match.tournament, player)
        elif match:
            await self._tournaments.change(match.tournament, lambda tournament: tournament.depose(player))

        def edit(room: Room) -> list[Entry]:
            comments = room.active and room.viewer(player) == COMMENTATOR
            holds_part = room.holds_office(player) or (room.lobby.waits and player in room.lobby.players)
            if not (comments or holds_part):
                return []
            referee = room.referee() if room.battle else None
            if comments:
                commentary.remove(room.lobby, referee, player, self._now())
            if holds_part:
                roles.depose(room.lobby, referee, player, self._now())
            return referee.written if referee else []

        return await self._rooms.change(room.id, edit)


def _is_shown_secrets(room: Room, player: int) -> bool:
    """A lobby's secret is its invitation, and a battle's is all that its GM or commentators see."""
    if room.battle is None:
        return room.lobby.status == "open" and room.may_invite(player)
    return room.active and room.viewer(player) in (GM, COMMENTATOR)
