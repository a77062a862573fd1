"""Opens lobbies, and carries out what people do in them."""

import base64
import hashlib
import secrets
from collections.abc import Callable

from engine.battle.log import Entry
from engine.encounters.model import Encounter
from engine.lobby import admission, roles
from engine.lobby.actions import smallest_map
from engine.lobby.admission import Membership
from engine.lobby.computers import level_of, new_computer
from engine.lobby.encounters import ENCOUNTER, NO_ENCOUNTER
from engine.lobby.kit_building import KEEP, is_building, unfinished_key
from engine.lobby.origin import Casual, Practice
from engine.lobby.roster import Roster
from engine.lobby.settings import SETTING_PREFIX, offer_of
from engine.lobby.state import Lobby
from engine.lobby.terms import Offer, Terms
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action
from engine.protocol.refusal import Forbidden, Refusal, TooMany
from engine.rules.computer import Level
from engine.rules.content import Sections
from engine.services.people.access import Access
from engine.services.people.encounters import Encounters
from engine.services.people.group_content import GroupContents
from engine.services.people.groups import Groups
from engine.services.people.limits import MOST_IN_GROUP, MOST_OPENED
from engine.services.people.players import Player, Players
from engine.services.rooms.questions import check_tie, split_tie
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import CATALOGUES, Room, Venue
from engine.store import Store

JOIN = Action(action="join")
PRACTICE_PACE = 600


def secret_seed() -> str:
    return secrets.token_hex(32)


class Lobbies:
    """`id_key` keeps outsiders from working out a room's id, which is all that a private lobby asks for."""

    def __init__(
        self, store: Store, rooms: Rooms, access: Access, new_seed: Callable[[], str], id_key: bytes
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._groups = Groups(store)
        self._players = Players(store)
        self._group_contents = GroupContents(store)
        self._encounters = Encounters(store, access, id_key)
        self._access = access
        self.new_seed = new_seed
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
        await self.check_opener(venue, host)
        terms = terms or Terms.usual(*next(iter(CATALOGUES.items())))
        room_id = self.room_id(f"{host}:{command_id}")
        blank = await self.blank(room_id, host, language, venue, terms)
        if not as_gm:
            return await self.enter(blank, host, command_id)

        def preside(room: Room) -> None:
            room.lobby.deadline = room.opened_at + room.lobby.patience
            roles.seat_gm(room.lobby, None, host, room.opened_at)

        return await self._rooms.change(
            room_id, preside, command=f"{host}:{command_id}", blank=lambda: deep_copy(blank)
        )

    async def practise(
        self,
        player: int,
        command_id: str,
        language: str,
        terms: Terms,
        level: Level | None = None,
    ) -> Room:
        """A duel with the computer, which begins as soon as the player has picked a kit."""
        known = await self._players.get(player)
        is_first = terms.ruleset not in known.practised
        blank = await self.blank(self.room_id(f"{player}:{command_id}"), player, language, None, terms)
        blank.lobby.origin, blank.lobby.offers = Practice(), await self.offers_for(player)
        blank.lobby.roster.invited = {
            player: 0,
            new_computer(level or ("easy" if is_first else "normal"), []): 1,
        }
        return await self.enter(blank, player, command_id)

    async def act(
        self, room_id: str, player: int, command_id: str, action: Action, sent_at: float | None = None
    ) -> Room:
        action, tie = split_tie(action)
        known, own, token, membership = None, None, None, Membership.OUTSIDER
        encounters = None
        if action.action == JOIN.action:
            action, token = admission.split_token(action)
            if group := (await self._rooms.get(room_id)).group:
                membership = await self._access.membership(group, player)
            known = await self._players.get(player)
        elif action.action.startswith(SETTING_PREFIX):
            seen = await self._rooms.get(room_id)
            own = await self._own_content(seen, player, action)
            encounters = await self._encounters.offers(seen.group, seen.lobby.gm) if seen.lobby.gm else []

        def edit(room: Room) -> list[Entry]:
            check_tie(room, player, action, tie)
            if action.action == JOIN.action and room.active:
                room.check_admits(player, membership, token)
            if action.action == JOIN.action and room.battle and room.battle.open_seats and room.active:
                referee = room.referee()
                roles.substitute(room.lobby, referee, player, self._store.now())
                return referee.written
            if encounters is not None:
                room.lobby.encounters = encounters
            room.lobby_actions().act(player, action, command_id, self._store.now(), own, sent_at)
            bring_along(room, known)
            return []

        room = await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")
        if is_building(action.action) and (member := room.lobby.member(player)):
            ruleset = room.lobby.terms.ruleset
            keys = [unfinished_key(ruleset), *([ruleset] if action.action == KEEP.action else [])]
            await self._players.keep_kits(
                player, {key: member.built[key] for key in keys if key in member.built}
            )
        return room

    async def _own_content(self, room: Room, player: int, action: Action) -> Sections | Encounter | None:
        value = action.args.get("value")
        if action.action == SETTING_PREFIX + ENCOUNTER and value not in (ENCOUNTER, NO_ENCOUNTER):
            return await self._encounters.open(room.group, player, str(value))
        offer = offer_of(room.lobby, action.action.removeprefix(SETTING_PREFIX), value)
        return await self.content_for(player, offer, room.venue) if offer else None

    async def content_for(self, player: int, offer: Offer, venue: Venue | None = None) -> Sections:
        """With no venue, it may be of any of the player's groups."""
        for group in [venue.group] if venue else await self._groups_with_content(player):
            if offer in await self._group_contents.offers(group):
                return await self._group_contents.content(group, offer)
        raise Refusal("content-refusal-gone")

    async def offers_for(self, player: int) -> list[Offer]:
        """A practice has the content of all its player's groups."""
        groups = await self._groups_with_content(player)
        return [
            *dict.fromkeys([offer for group in groups for offer in await self._group_contents.offers(group)])
        ]

    async def _groups_with_content(self, player: int) -> list[str]:
        return [
            group.id
            for group in await self._groups.visited_by(player)
            if await self._group_contents.contents(group.id)
            and await self._access.membership(group.id, player) is Membership.MEMBER
        ]

    async def enter(self, blank: Room, player: int, command_id: str, seated: bool = True) -> Room:
        """Invited computers come with whoever is first.

        A rematch with a broadcast seats nobody here: they join its lobby once they have seen the warning.
        """
        known = await self._players.get(player)

        def edit(room: Room) -> None:
            lobby, lobby_actions, now = room.lobby, room.lobby_actions(), self._store.now()
            is_new = lobby.revision == 0
            must_warn = lobby.follows and lobby.terms.broadcast
            if seated and not must_warn and lobby.member(player) is None:
                lobby_actions.act(player, JOIN, command_id, now)
                bring_along(room, known)
            if is_new and lobby.roster.invited:
                lobby.wait_from(now)
                for computer in filter(level_of, lobby.roster.invited):
                    lobby_actions.seat_computer(computer, command_id, now)
                lobby.move_on()

        return await self._rooms.change(
            blank.id, edit, command=f"{player}:{command_id}", blank=lambda: deep_copy(blank)
        )

    async def check_opener(self, venue: Venue | None, player: int) -> None:
        group = await self._groups.get(venue.group) if venue else None
        if group and group.admins_open and not await self._access.is_admin(group.id, player):
            raise Forbidden("refusal-admins-open")

    async def _check_room_for(self, room_id: str, host: int, venue: Venue | None) -> None:
        if await self._store.documents.find(Room, room_id):
            return
        if len(await self._rooms.opened_by(host)) >= MOST_OPENED:
            raise TooMany("refusal-many-opened", most=MOST_OPENED)
        if venue and len(await self._rooms.active_in(venue.group)) >= MOST_IN_GROUP:
            raise TooMany("refusal-many-in-group", most=MOST_IN_GROUP)

    async def blank(self, room_id: str, host: int, language: str, venue: Venue | None, terms: Terms) -> Room:
        await self._check_room_for(room_id, host, venue)
        now = self._store.now()
        lobby = Lobby(terms, Roster(host), Casual(), seed=self.new_seed(), deadline=now)
        lobby.offers = await self._group_contents.offers(venue.group) if venue else []
        return Room(id=room_id, opened_at=now, venue=venue, language=language, lobby=lobby)

    def room_id(self, origin: str) -> str:
        return derived_id(origin, self._id_key)


def practice_terms(ruleset: str | None = None) -> Terms:
    ruleset = ruleset or next(iter(CATALOGUES))
    terms = Terms.usual(ruleset, CATALOGUES[ruleset])
    terms.map, terms.pace = smallest_map(CATALOGUES[ruleset]), PRACTICE_PACE
    return terms


def bring_along(room: Room, player: Player | None) -> None:
    if player and (member := room.lobby.member(player.number)):
        member.built, member.knows = dict(player.built), player.knows


def derived_id(origin: str, key: bytes) -> str:
    digest = hashlib.blake2b(origin.encode(), key=key, digest_size=10).digest()
    return base64.b32encode(digest).decode().lower()[:12]
