"""What a socket can follow: a room, or a tournament."""

import asyncio

from engine.services import Services
from engine.services.people.players import Player
from engine.services.rooms.repository import Cast, Shown
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import ShownTournament, TournamentDocument
from engine.store import Unavailable
from locales.addressing import with_audience
from webapp.bodies import Malformed, Order, WholeOrder


class RoomSubject:
    kind = Room.kind

    def __init__(self, services: Services, room_id: str) -> None:
        self.id = room_id
        self._services = services
        self._shown: Room | None = None
        self._cast: Cast | None = None
        self._cast_made_from: object = None

    async def news(self, player: int, after: int, is_cached: bool) -> Shown | None:
        """`is_cached` says that this process has the room's latest version."""
        room = await self._services.ban_checks.fit_for_push(await self.read(is_cached), player)
        return await self.news_in(room, player, after)

    async def read(self, is_cached: bool) -> Room:
        rooms = self._services.rooms
        return await (rooms.last_known(self.id) if is_cached else rooms.get(self.id))

    async def news_in(self, room: Room, player: int | None, after: int) -> Shown | None:
        if not _is_news(room.seq_for(player), after):
            return None
        made_from = (
            self._services.store.feed.count(Player.kind),
            room.lobby.revision,
            room.lobby.roster.members,
            room.people,
            room.numbered_people,
        )
        if self._cast is None or made_from != self._cast_made_from:
            self._cast, self._cast_made_from = await self._services.rooms.cast(room), made_from
        self._shown = room
        return Shown(room.view_for(player), self._cast)

    async def act(self, player: int, order: Order | WholeOrder) -> None:
        play = self._services.play
        if isinstance(order, WholeOrder):
            await (play.keep if order.ahead else play.order)(
                self.id, player, order.id, order.as_order(), order.seq
            )
        else:
            await play.act(self.id, player, order.id, with_audience(order.as_action()), order.seq)

    async def attend(self, player: int, screen: str, in_front: bool) -> None:
        presence, local_presence = self._services.presence, self._services.rooms.local_presence
        if in_front:
            await presence.arrive(self.id, player, screen)
            local_presence.arrive(self.id, player, screen, self._services.store.now())
        else:
            local_presence.depart(self.id, player, screen)
            await presence.depart(self.id, player, screen, self._shown)


class TournamentSubject:
    kind = TournamentDocument.kind

    def __init__(self, services: Services, tournament_id: str, turns: asyncio.Semaphore) -> None:
        """One change wakes all its sockets, which take `turns` so as not to hold up the event loop."""
        self._turns = turns
        self.id = tournament_id
        self._services = services

    async def news(self, player: int, after: int, is_cached: bool) -> ShownTournament | None:
        tournaments = self._services.tournaments
        async with self._turns:
            document = await tournaments.get(self.id)
        if not _is_news(document.tournament.seq_for(player), after):
            return None
        document = await self._services.ban_checks.tournament_for(document, player)
        async with self._turns:
            return await tournaments.show(document, player)

    async def act(self, player: int, order: Order | WholeOrder) -> None:
        if isinstance(order, WholeOrder):
            raise Malformed("refusal-bad-field", field="type")
        await self._services.organising.act(self.id, player, order.id, order.as_action())

    async def attend(self, player: int, screen: str, in_front: bool) -> None:
        """Watching the bracket is no reason not to be called to a match."""


def _is_news(seq: int, after: int) -> bool:
    if seq < after:
        raise Unavailable("A failover took back a change that was pushed, so the client must connect again")
    return seq > after


Subject = RoomSubject | TournamentSubject
