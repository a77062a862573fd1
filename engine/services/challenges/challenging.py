"""Answers a challenge. Its room is made by the first to accept or withdraw it, so only one of them can."""

from collections.abc import Callable
from typing import Literal

from engine.lobby.origin import Challenge
from engine.lobby.roster import Roster
from engine.lobby.state import Lobby
from engine.protocol.refusal import Forbidden, Refusal, TooMany
from engine.services.challenges.tickets import Ticket, Tickets
from engine.services.people.limits import MOST_OPENED
from engine.services.people.players import Players
from engine.services.rooms.lobbies import JOIN, Lobbies, bring_along
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store

Fate = Literal["open", "accepted", "withdrawn", "expired"]


class Challenging:
    def __init__(self, store: Store, rooms: Rooms, lobbies: Lobbies, id_key: bytes) -> None:
        self._store = store
        self._rooms = rooms
        self._lobbies = lobbies
        self._players = Players(store)
        self.tickets = Tickets(id_key)

    def room_id(self, ticket: Ticket) -> str:
        return self._lobbies.room_id(f"challenge:{self.tickets.write(ticket)}")

    async def room_of(self, ticket: Ticket) -> Room | None:
        return await self._store.documents.find(Room, self.room_id(ticket))

    async def fate(self, ticket: Ticket) -> Fate:
        """Whoever asks to be forgotten withdraws all their challenges."""
        if room := await self.room_of(ticket):
            return _fate_of(room)
        if (await self._players.get(ticket.challenger)).forgot_since(ticket.issued_at):
            return "withdrawn"
        return "expired" if self._store.now() >= ticket.expires_at else "open"

    async def accept(self, ticket: Ticket, card: str, player: int, command_id: str) -> Room:
        """Seats both, to pick their kits. A second tap by the same player gives the same room."""
        fate = await self.fate(ticket)
        if fate == "open" and player == ticket.challenger:
            raise Refusal("challenge-refusal-own")
        if fate == "open" and len(await self._rooms.opened_by(ticket.challenger)) >= MOST_OPENED:
            raise TooMany("challenge-refusal-busy")
        duellists = await self._players.all([ticket.challenger, player])

        def seat(room: Room) -> None:
            room.lobby.roster.invited = {duellist.number: side for side, duellist in enumerate(duellists)}
            for duellist in duellists:
                room.lobby_actions().act(duellist.number, JOIN, command_id, self._store.now())
                bring_along(room, duellist)

        room = await self._answer(ticket, card, fate, seat)
        if not (room.active and player in room.lobby.players):
            raise Refusal("challenge-refusal-closed", fate=_fate_of(room))
        return room

    async def withdraw(self, ticket: Ticket, card: str, player: int) -> None:
        if player != ticket.challenger:
            raise Forbidden("challenge-refusal-not-yours")

        def cancel(room: Room) -> None:
            room.lobby.status = "cancelled"
            room.lobby.move_on()

        room = await self._answer(ticket, card, await self.fate(ticket), cancel)
        if _fate_of(room) == "accepted":
            raise Refusal("challenge-refusal-too-late")

    async def _answer(self, ticket: Ticket, card: str, fate: Fate, answer: Callable[[Room], None]) -> Room:
        """Gives the room as it is if another answer came first."""
        if fate == "accepted":
            return await self._rooms.get(self.room_id(ticket))
        if fate != "open":
            raise Refusal("challenge-refusal-closed", fate=fate)
        room_id, now, seed = self.room_id(ticket), self._store.now(), self._lobbies.new_seed()

        def blank() -> Room:
            lobby = Lobby(ticket.terms, Roster(ticket.challenger), Challenge(card), seed=seed, deadline=now)
            return Room(id=room_id, opened_at=now, venue=None, language=ticket.language, lobby=lobby)

        return await self._rooms.change(
            room_id, lambda room: answer(room) if room.lobby.revision == 0 else None, blank=blank
        )


def _fate_of(room: Room) -> Fate:
    return "accepted" if room.lobby.roster.invited else "withdrawn"
