"""What a socket can follow: a room, or a tournament."""

from dataclasses import dataclass

from engine.services import Services
from engine.services.rooms.repository import Shown
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import ShownTournament, TournamentDocument
from locales.addressing import with_audience
from webapp.bodies import Order


@dataclass
class RoomSubject:
    services: Services
    id: str
    kind = Room.kind

    async def news(self, player: int, after: int) -> Shown | None:
        room = await self.services.ban_checks.room_for_push(self.id, player)
        return await self.services.rooms.show(room, player) if room.seq_for(player) > after else None

    async def act(self, player: int, order: Order) -> None:
        await self.services.play.act(self.id, player, order.id, with_audience(order.as_action()), order.seq)

    async def attend(self, player: int, screen: str, in_front: bool) -> None:
        presence, local_presence = self.services.presence, self.services.rooms.local_presence
        if in_front:
            await presence.arrive(self.id, player, screen)
            local_presence.arrive(self.id, player, screen, self.services.store.now())
        else:
            local_presence.depart(self.id, player, screen)
            await presence.depart(self.id, player, screen)


@dataclass
class TournamentSubject:
    services: Services
    id: str
    kind = TournamentDocument.kind

    async def news(self, player: int, after: int) -> ShownTournament | None:
        tournament_doc = await self.services.tournaments.get(self.id)
        if tournament_doc.tournament.revision <= after:
            return None
        return await self.services.tournaments.show(
            await self.services.ban_checks.tournament_for(tournament_doc, player), player
        )

    async def act(self, player: int, order: Order) -> None:
        await self.services.organising.act(self.id, player, order.id, order.as_action())

    async def attend(self, player: int, screen: str, in_front: bool) -> None:
        """Watching the bracket is no reason not to be called to a match."""


Subject = RoomSubject | TournamentSubject
