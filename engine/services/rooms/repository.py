"""Finds rooms, shows them, and commits every change to one with the jobs that follow from it."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.battle import plans
from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.board.grid import Alphabet
from engine.lobby import breaks, commentary, roles
from engine.lobby.computers import computer_name, level_of
from engine.protocol.refusal import Missing
from engine.protocol.text import PersonName, Phrase, PlayerName, Text, phrase
from engine.protocol.view import View
from engine.rules.dice import SeededDice
from engine.services.people.nights import Nights
from engine.services.people.players import Player, Players, note_name
from engine.services.rooms import fixed_nights, room_clock, room_jobs, scene_course
from engine.services.rooms.local_presence import LocalPresence
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import INDEX
from engine.store import Store
from engine.store.documents.repository import Change
from engine.store.jobs.queue import Job
from engine.timing.hours import Hours

MOST_ACTIVE = 200
MOST_PAST = 20

_ACTIVE, _PAST, _IN_GROUP = "active-rooms", "past-rooms", "hosted-rooms"
_PAST_IN_GROUP = "past-hosted-rooms"
_NAMING = "naming-rooms"
_ENDED, _EVERYONE = "ended-rooms", "all"

log = logging.getLogger(__name__)


class Cast(NamedTuple):
    """What it takes to put a room's texts into words. A name is empty if its owner asked to be forgotten."""

    names: list[str | Phrase]
    """By seat."""
    alphabet: Alphabet
    people: Mapping[int, str | Text]
    """By id and by number. Someone who is listed twice has their name once, and is pointed to elsewhere."""


@dataclass(frozen=True)
class Shown:
    view: View
    cast: Cast


class Rooms:
    def __init__(self, store: Store, players: Players) -> None:
        self._store = store
        self._players = players
        self.local_presence = LocalPresence()

    async def get(self, room_id: str) -> Room:
        return await self._store.documents.get(Room, _well_formed(room_id))

    async def last_known(self, room_id: str) -> Room:
        return await self._store.documents.last_known(Room, _well_formed(room_id))

    async def show(self, room: Room, player: int | None) -> Shown:
        return Shown(room.view_for(player), await self.cast(room))

    async def cast(self, room: Room) -> Cast:
        members = room.lobby.roster.members
        known = await self._players.all([*room.lobby.players, *room.people])
        names = [
            _name(room, player, member.joined_at) for player, member in zip(known, members, strict=False)
        ]
        people: dict[int, str | Text] = {}
        for player in known[len(members) :]:
            name = _name(room, player, room.opened_at)
            is_seated = name and player.number in room.lobby.players
            people[player.number] = PlayerName(room.lobby.players.index(player.number)) if is_seated else name
        numbered = enumerate(room.battle.people if room.battle and people else [], 1)
        return Cast(
            names, room.alphabet, people | {number: PersonName(person) for number, person in numbered}
        )

    async def naming(self, player: int) -> list[str]:
        """The ids of all the rooms whose cards may show the player's name."""
        return await self._store.indexes.members(_NAMING, str(player))

    async def unlist(self, player: int) -> None:
        """Drops the player's lists of rooms. Those that are not over stay theirs."""
        for index in (_PAST, _NAMING):
            await self._store.indexes.clear(index, str(player))

    async def drop_from_past(self, player: int, room_id: str) -> None:
        await self._store.indexes.remove(_PAST, str(player), room_id)

    async def active_of(self, player: int) -> list[Room]:
        rooms = await self._listed(_ACTIVE, str(player), MOST_ACTIVE)
        return [room for room in rooms if room.active and _belongs(room, player)]

    async def opened_by(self, player: int) -> list[Room]:
        """Those that are not over, whether or not the player has kept a part in them. No lesson counts."""
        rooms = await self._listed(_ACTIVE, str(player), MOST_ACTIVE)
        return [room for room in rooms if room.active and _opened(room, player) and not room.lobby.tuition]

    async def all_of(self, player: int) -> list[Room]:
        """The player's lobbies and battles, and the latest finished ones, newest first."""
        listed = await self._listed(_ACTIVE, str(player), MOST_ACTIVE)
        listed += await self._listed(_PAST, str(player), MOST_PAST)
        rooms = {room.id: room for room in listed if _belongs(room, player) and (room.active or room.battle)}
        return sorted(rooms.values(), key=lambda room: room.opened_at, reverse=True)

    async def active_in(self, group_id: str) -> list[Room]:
        return [room for room in await self._listed(_IN_GROUP, group_id, MOST_ACTIVE) if room.active]

    async def past_in(self, group_id: str) -> list[Room]:
        return await self._listed(_PAST_IN_GROUP, group_id, MOST_PAST)

    async def change(
        self,
        room_id: str,
        edit: Callable[[Room], Sequence[Entry] | None],
        *,
        command: str | None = None,
        blank: Callable[[], Room] | None = None,
    ) -> Room:
        """Commits what `edit` does to a room, and the log entries that it returns."""
        relisted, outages = False, await self._store.outage_monitor.beat()
        waking: dict[int, Hours | None] = {}

        def apply(change: Change[Room]) -> None:
            nonlocal relisted
            room, now = change.document, self._store.now()
            before, listing = room_jobs.Before.of(room), _listing(room)
            if room.lobby.revision == 0:
                room.lobby.outages.advance(outages, now)
            notices, was_lobby = room_clock.give_back(room, outages, now), room.battle is None
            tuition = room.lobby.tuition if command else None
            made = room.course.moves_made(room.battle) if tuition and room.battle else None
            entries = [*notices, *(edit(room) or ()), *_start_if_ready(room, now)]
            fixed_nights.follow(room, waking, was_lobby and room.battle is not None, now)
            if room.battle and room.battle.plans:
                referee = room.referee()
                plans.follow(referee, now, entries)
                entries += referee.written
            if entries:
                entries += scene_course.end_if_decided(room, now)
            if tuition and room.battle:
                room.course.follow(tuition, made, room.battle, entries, now)
            if command and entries and room.battle:
                room.battle.note_activity(now)
            comers = [
                *room.visitors,
                *room.lobby.players,
                *room.lobby.roster.invited,
                *room.lobby.roster.chairs,
            ]
            room.visitors = [player for player in dict.fromkeys(comers) if not level_of(player)]
            change.log = [entry.stored() for entry in entries]
            change.jobs = room_jobs.following(before, room, bool(entries), self.local_presence, now)
            change.cold = not room.active
            if change.cold and before.active:
                room.keep_sheets()
            if relisted := _listing(room) != listing:
                change.jobs[Job(INDEX, room.id)] = now

        documents = self._store.documents
        while True:
            try:
                room = await documents.change(
                    Room, _well_formed(room_id), apply, command=command, blank=blank
                )
                break
            except fixed_nights.NightsUnread as unread:
                waking |= await Nights(self._store).waking_hours(unread.people, unread.group)
        if relisted:
            # The job makes sure of it; doing it now too lets the very next command find the room.
            await self._list(room)
        return room

    async def index(self, job: Job) -> None:
        room, indexes = await self.get(job.subject), self._store.indexes
        await self._list(room)
        for player in room.visitors:
            if not (room.active and (_belongs(room, player) or _opened(room, player))):
                await indexes.remove(_ACTIVE, str(player), room.id)
        if room.venue and not room.active:
            await indexes.remove(_IN_GROUP, room.venue.group, room.id)
        if not room.active and await indexes.time_of(_ENDED, _EVERYONE, room.id) is None:
            await indexes.add(_ENDED, _EVERYONE, room.id, self._store.now())

    async def ended_before(self, time: float, most: int) -> list[str]:
        return await self._store.indexes.oldest(_ENDED, _EVERYONE, time, most)

    async def keep_longer(self, room_id: str) -> None:
        await self._store.indexes.add(_ENDED, _EVERYONE, room_id, self._store.now())

    async def delete(self, room_id: str) -> None:
        """For one that has ended. It leaves the list of the ended last, so that a crash only repeats this."""
        indexes = self._store.indexes
        if room := await self._store.documents.find(Room, room_id):
            for player in {*room.visitors, *room.participants}:
                await indexes.remove(_PAST, str(player), room_id)
                await indexes.remove(_NAMING, str(player), room_id)
            if room.venue:
                await indexes.remove(_PAST_IN_GROUP, room.venue.group, room_id)
            await self._store.documents.delete(Room, room_id)
        await indexes.remove(_ENDED, _EVERYONE, room_id)

    async def _list(self, room: Room) -> None:
        indexes = self._store.indexes
        joined = {member.player: member.joined_at for member in room.lobby.roster.members}
        for player in await self._players.all([*{*room.visitors, *room.participants}]):
            is_forgotten = player.forgot_since(joined.get(player.number, room.opened_at))
            if not is_forgotten:
                await indexes.add(_NAMING, player.id, room.id, room.opened_at)
            if _belongs(room, player.number) and (room.active or (room.battle and not is_forgotten)):
                await indexes.add(_ACTIVE if room.active else _PAST, player.id, room.id, room.opened_at)
        if room.venue:
            await indexes.add(
                _IN_GROUP if room.active else _PAST_IN_GROUP, room.venue.group, room.id, room.opened_at
            )

    async def _listed(self, index: str, owner: str, most: int) -> list[Room]:
        ids = await self._store.indexes.newest(index, owner, most)
        return [
            room for room in await self._store.documents.find_all(Room, ids) if room and _can_be_shown(room)
        ]


def _can_be_shown(room: Room) -> bool:
    """Today's rules may not accept its state or its group's content, and that must not fail a whole list."""
    try:
        if room.battle:
            room.scenes()
        else:
            room.lobby_actions()
    except ValueError:
        log.exception("The room %s cannot be read", room.id)
        return False
    return True


def _name(room: Room, player: Player, since: float) -> str | Phrase:
    role = room.lobby.episode.roles.get(player.number) if room.lobby.episode else None
    if role and role.name and not player.forgot_since(since):
        note_name(player.number, role.name)
        return role.name
    if room.lobby.pairing:
        return player.first_name_since(since)
    return computer_name(player.number) or player.name_since(since)


def _well_formed(room_id: str) -> str:
    """Anyone can make an id up, and it becomes part of a key."""
    if not re.fullmatch(r"[a-z0-9]{1,32}", room_id):
        raise Missing("refusal-missing")
    return room_id


def _belongs(room: Room, player: int) -> bool:
    lobby = room.lobby
    has_part = player in lobby.players or player == lobby.gm or player in _commentating(room)
    return has_part or (lobby.waits and _opened(room, player))


def _commentating(room: Room) -> list[int]:
    """Of a tournament's commentators, only those who have asked to follow this match."""
    return [person for person in room.lobby.roster.commentators.present if person in room.visitors]


def _opened(room: Room, player: int) -> bool:
    if room.lobby.pairing:
        return player in room.lobby.players
    return player == room.lobby.roster.host and not room.lobby.match


def _listing(room: Room) -> object:
    return room.active, room.lobby.players, room.lobby.gm, room.lobby.roster.judges, _commentating(room)


def _start_if_ready(room: Room, now: float) -> list[Entry]:
    lobby = room.lobby
    if room.battle or lobby.status != "started":
        return []
    referee = Referee.start(
        room.rules,
        room.course.setup if lobby.tuition else lobby.setup(),
        battle_id=room.id,
        dice=SeededDice(seed=lobby.seed, salt=lobby.salt()),
        pace=lobby.match.pace if lobby.match else lobby.terms.pace,
        alphabet=room.alphabet,
        now=now,
        gm=lobby.roster.gm_mode,
        commented=bool(lobby.roster.commentators.present),
        refereed=lobby.terms.refereed,
        hours=lobby.hours,
        waits_for_gm=lobby.match is None,
        in_outage=lobby.outages.in_outage,
        back=breaks.seats_back(lobby, now),
        broadcast=lobby.terms.broadcast,
    )
    roles.begin(lobby, referee, now)
    commentary.begin(lobby, referee, now)
    scene_course.open_scene(lobby, referee, now)
    if lobby.match and lobby.match.never_met:
        referee.announce(phrase("cup-never-met"), now)
    room.battle, lobby.offers, lobby.encounters = referee.battle, [], []
    return referee.written
