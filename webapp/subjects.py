"""What a socket can follow: a room, or a tournament."""

from dataclasses import dataclass

from engine.services import Services
from engine.services.rooms.repository import Shown
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import Cup, ShownCup
from locales.addressing import with_audience
from webapp.bodies import Order


@dataclass
class RoomSubject:
    services: Services
    id: str
    kind = Room.kind

    async def news(self, player: int, after: int) -> Shown | None:
        room = await self.services.offices.room_for_push(self.id, player)
        return await self.services.rooms.show(room, player) if room.seq_for(player) > after else None

    async def act(self, player: int, order: Order) -> None:
        await self.services.play.act(self.id, player, order.id, with_audience(order.as_action()), order.seq)

    async def attend(self, player: int, screen: str, in_front: bool) -> None:
        attendance, onlookers = self.services.attendance, self.services.rooms.onlookers
        if in_front:
            await attendance.arrive(self.id, player, screen)
            onlookers.arrive(self.id, player, screen, self.services.store.now())
        else:
            onlookers.depart(self.id, player, screen)
            await attendance.depart(self.id, player, screen)


@dataclass
class CupSubject:
    services: Services
    id: str
    kind = Cup.kind

    async def news(self, player: int, after: int) -> ShownCup | None:
        cup = await self.services.cups.get(self.id)
        return await self.services.cups.show(cup, player) if cup.tournament.revision > after else None

    async def act(self, player: int, order: Order) -> None:
        await self.services.organising.act(self.id, player, order.id, order.as_action())

    async def attend(self, player: int, screen: str, in_front: bool) -> None:
        """Watching the bracket is no reason not to be called to a match."""


Subject = RoomSubject | CupSubject
