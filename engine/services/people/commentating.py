"""Names and removes commentators, takes the players' answers, and has the chat follow a match for one."""

from engine.battle.log import Entry
from engine.lobby import commentary
from engine.lobby.commentators import ADD
from engine.protocol.prompt import Action, Option, checked
from engine.protocol.refusal import Forbidden, Refusal
from engine.services.people.access import Access
from engine.services.people.ban_checks import BanChecks
from engine.services.people.players import Players
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument, Tournaments
from engine.store import Store
from engine.tournaments import commentary as of_tournament
from engine.tournaments import questions


class Commentating:
    """Where a method takes `someone`, it stands for the person whom the action would name by @username."""

    def __init__(
        self, store: Store, rooms: Rooms, tournaments: Tournaments, access: Access, ban_checks: BanChecks
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._tournaments = tournaments
        self._access = access
        self._ban_checks = ban_checks
        self._players = Players(store)

    async def in_room(
        self, room_id: str, player: int, command_id: str, action: Action, someone: int | None = None
    ) -> Room:
        room, command = await self._rooms.get(room_id), f"{player}:{command_id}"
        await self._ban_checks.check_in_room(room, player)
        if await self._store.documents.has_done(Room, room.id, command):
            return room
        if action.action == ADD.action:
            offered = commentary.options(room.lobby, player, room.active)
            someone = await self._named(room.group, offered, action, someone)
        elif room.lobby.status == "preparing" and player in await self._ban_checks.unseat_banned(room):
            raise Forbidden("refusal-banned")  # The battle may have been waiting for nothing else.

        def edit(room: Room) -> list[Entry]:
            referee = room.referee() if room.battle else None
            commentary.act(room.lobby, referee, player, action, self._store.now(), someone)
            if someone:
                room.visitors.append(someone)
            return referee.written if referee else []

        return await self._rooms.change(room.id, edit, command=command)

    async def in_tournament(
        self, tournament_id: str, player: int, command_id: str, action: Action, someone: int | None = None
    ) -> TournamentDocument:
        document, command = await self._tournaments.get(tournament_id), f"{player}:{command_id}"
        await self._ban_checks.check_in_tournament(document, player)
        if await self._tournaments.has_done(document, command):
            return document
        action, _ = questions.split_consent(action)  # None of these has a question.
        if action.action == ADD.action:
            offered = of_tournament.options(document.tournament, player)
            someone = await self._named(document.venue.group, offered, action, someone)
        return await self._tournaments.change(
            document.id,
            lambda tournament: of_tournament.act(tournament, player, action, someone),
            command=command,
        )

    async def follow(self, room_id: str, player: int) -> Room:
        """A tournament has too many matches at once for its commentators to be sent a panel of each."""

        def edit(room: Room) -> None:
            commentators = room.lobby.roster.commentators
            if player in commentators.shut_out:
                raise Forbidden("commentary-refusal-shut-out")
            if player not in commentators.present:
                raise Forbidden("commentary-refusal-not-commentator")
            if room.active:
                room.visitors.append(player)

        return await self._rooms.change((await self._ban_checks.room_for(room_id, player)).id, edit)

    async def _named(
        self, group: str | None, offered: list[Option], action: Action, someone: int | None
    ) -> int:
        """The right to name comes first, so that nobody else learns whom the bot knows."""
        username = checked(action, offered).args["to"].removeprefix("@")
        if (someone := someone or await self._players.with_username(username)) is None:
            raise Refusal("commentary-refusal-unknown")
        await self._access.check_not_banned(group, someone)
        return someone
