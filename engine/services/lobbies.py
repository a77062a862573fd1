"""Opens lobbies and rematches, and carries out what people do in them."""

import base64
import hashlib
import secrets
from collections.abc import Callable
from typing import Protocol

from engine.core.log import Entry
from engine.core.prompt import Action
from engine.core.refusal import Forbidden, Refusal
from engine.matchmaking import casting
from engine.matchmaking.lobby import Lobby, Terms
from engine.services.groups import Groups
from engine.services.room import CATALOGUES, Room, Venue
from engine.services.rooms import Rooms
from engine.store import Store

JOIN = Action(action="join")


class Doorkeeper(Protocol):
    """Knows who is who in a group, given its Telegram id."""

    async def admits(self, chat_id: int, player: int) -> bool: ...

    async def is_admin(self, chat_id: int, player: int) -> bool: ...


def secret_seed() -> str:
    return secrets.token_hex(32)


class Lobbies:
    """`id_key` keeps outsiders from working out a room's id, which is all that an invitation holds."""

    def __init__(
        self, store: Store, rooms: Rooms, doorkeeper: Doorkeeper, new_seed: Callable[[], str], id_key: bytes
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._groups = Groups(store)
        self._doorkeeper = doorkeeper
        self._new_seed = new_seed
        self._id_key = id_key

    async def open(
        self,
        host: int,
        command_id: str,
        language: str,
        venue: Venue | None = None,
        terms: Terms | None = None,
        as_gm: bool = False,
    ) -> Room:
        """The same command always gives the same room."""
        await self._check_opener(venue, host)
        terms = terms or Terms.usual(*next(iter(CATALOGUES.items())))
        room_id = self._room_id(f"{host}:{command_id}")
        blank = self._blank(room_id, host, language, venue, terms)
        if not as_gm:
            return await self._enter(blank, host, command_id)

        def preside(room: Room) -> None:
            room.lobby.deadline = room.opened_at + room.lobby.patience
            casting.seat_gm(room.lobby, None, host, room.opened_at)

        return await self._rooms.change(
            room_id, preside, command=f"{host}:{command_id}", blank=lambda: blank.model_copy(deep=True)
        )

    async def rematch(self, room_id: str, player: int, command_id: str) -> Room:
        """Seats the player in the one lobby that follows this battle, opening it if they are the first."""
        past = await self._rooms.get(room_id)
        if past.lobby.member(player) is None:
            raise Forbidden("refusal-rematch-stranger")
        if past.lobby.fixture:
            raise Refusal("cup-refusal-no-rematch")
        if past.active or past.battle is None:
            raise Refusal("refusal-not-over")
        await self._check_door(past, player)
        while True:
            room_id = self._room_id(f"rematch:{room_id}")
            room = await self._store.documents.find(Room, room_id)
            if room is None or room.active:
                break
        if room is None:
            await self._check_opener(past.venue, player)
        blank = self._blank(room_id, player, past.language, past.venue, past.lobby.terms)
        if (gm := past.lobby.gm) is not None:
            blank.lobby.gm, blank.lobby.chairs = gm, [gm]
        blank.lobby.invited = {member.player: member.team for member in past.lobby.members}
        return await self._enter(blank, player, command_id)

    async def act(self, room_id: str, player: int, command_id: str, action: Action) -> Room:
        if action.action == JOIN.action:
            await self._check_door(await self._rooms.get(room_id), player)

        def edit(room: Room) -> list[Entry]:
            if action.action == JOIN.action and room.battle and room.battle.open_seats and room.active:
                referee = room.referee()
                casting.substitute(room.lobby, referee, player, self._store.now())
                return referee.written
            room.usher().act(player, action, command_id, self._store.now())
            return []

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def _enter(self, blank: Room, player: int, command_id: str) -> Room:
        def edit(room: Room) -> None:
            if room.lobby.member(player) is None:
                room.usher().act(player, JOIN, command_id, self._store.now())

        return await self._rooms.change(
            blank.id, edit, command=f"{player}:{command_id}", blank=lambda: blank.model_copy(deep=True)
        )

    async def _check_door(self, room: Room, player: int) -> None:
        if room.venue is None:
            return
        group = await self._groups.get(room.venue.group)
        if not await self._doorkeeper.admits(group.telegram_id, player):
            raise Forbidden("refusal-not-in-group")

    async def _check_opener(self, venue: Venue | None, player: int) -> None:
        group = await self._groups.get(venue.group) if venue else None
        if group and group.admins_open and not await self._doorkeeper.is_admin(group.telegram_id, player):
            raise Forbidden("refusal-admins-open")

    def _blank(self, room_id: str, host: int, language: str, venue: Venue | None, terms: Terms) -> Room:
        now = self._store.now()
        lobby = Lobby(host=host, terms=terms, seed=self._new_seed(), deadline=now)
        return Room(id=room_id, opened_at=now, venue=venue, language=language, lobby=lobby)

    def _room_id(self, origin: str) -> str:
        return derived_id(origin, self._id_key)


def derived_id(origin: str, key: bytes) -> str:
    digest = hashlib.blake2b(origin.encode(), key=key, digest_size=10).digest()
    return base64.b32encode(digest).decode().lower()[:12]
