"""Opens and ends lessons, and notes which rules a person has come to know."""

from engine.battle.log import Entry
from engine.lobby import lessons
from engine.lobby.computers import new_computer
from engine.lobby.origin import Tuition
from engine.lobby.roster import Member, Roster
from engine.lobby.state import Lobby
from engine.protocol.codec import deep_copy
from engine.rulesets import RULESETS
from engine.services.people.players import Players
from engine.services.rooms.lobbies import Lobbies
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job


class Lessons:
    def __init__(self, store: Store, rooms: Rooms, lobbies: Lobbies) -> None:
        self._store = store
        self._rooms = rooms
        self._lobbies = lobbies
        self._players = Players(store)

    async def begin(self, player: int, command_id: str, language: str, ruleset: str) -> Room:
        """A person has one lesson at a time. Asking for the one that they are in goes on with it."""
        command, resumed = f"{player}:{command_id}", None
        for room in await self._rooms.all_of(player):
            if room.lobby.tuition is None:
                continue
            if not room.active:
                await self._rooms.drop_from_past(player, room.id)
            elif room.lobby.terms.ruleset == ruleset and not resumed and room.lesson_move():
                resumed = room
            else:
                await self._rooms.change(room.id, self._drop)
        if resumed:
            return await self._rooms.change(resumed.id, lambda room: None, command=command)
        return await self._open(player, command_id, language, ruleset)

    async def leave(self, room_id: str, player: int, command_id: str) -> Room:
        """In any other battle there is nothing to leave, and nothing changes."""

        def edit(room: Room) -> list[Entry]:
            room.actor(player)
            room.begun_battle()
            return room.end_lesson(self._store.now())

        return await self._rooms.change(room_id, edit, command=f"{player}:{command_id}")

    async def graduate(self, job: Job) -> None:
        lobby = (await self._rooms.get(job.subject)).lobby
        if lobby.practice:
            await self._players.note_practice(lobby.roster.host, lobby.terms.ruleset)
        elif lobby.tuition is None or lobby.tuition.ending is None:
            for member in lobby.roster.members:
                if member.player in lobby.roster.humans and lobby.terms.ruleset not in (member.knows or []):
                    await self._players.note_play(member.player, lobby.terms.ruleset, member.joined_at)

    def _drop(self, room: Room) -> list[Entry]:
        return room.end_lesson(self._store.now(), is_dropped=True)

    async def _open(self, player: int, command_id: str, language: str, ruleset: str) -> Room:
        course, now = lessons.course_of(RULESETS[ruleset]), self._store.now()
        command, players = f"{player}:{command_id}", [player, new_computer("easy", [])]
        lobby = Lobby(course.terms(), Roster(player), Tuition(now), self._lobbies.new_seed(), deadline=now)
        blank = Room(
            id=self._lobbies.room_id(command), opened_at=now, venue=None, language=language, lobby=lobby
        )

        def seat_both(room: Room) -> None:
            if room.battle:
                return
            room.lobby.roster.members = [
                Member(seated, entrant.side, joined_at=now, kit=entrant.kit, choice_id=command_id)
                for seated, entrant in zip(players, course.lesson.entrants, strict=True)
            ]
            room.lobby.close(now)
            room.lobby.move_on()

        return await self._rooms.change(blank.id, seat_both, command=command, blank=lambda: deep_copy(blank))
