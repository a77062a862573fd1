"""Opens the lobby that follows a battle, and shows its offer on that battle's result."""

from contextlib import suppress

from msgspec.structs import replace

from engine.lobby.origin import Casual, Pairing, Practice
from engine.lobby.strangers import NO_HOST
from engine.protocol.refusal import Forbidden, Missing, Refusal
from engine.services.matchmaking.meetings import Meetings
from engine.services.matchmaking.seekers import Seekers
from engine.services.people.access import Access
from engine.services.rooms.lobbies import Lobbies, practice_terms
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.store import Store
from engine.store.jobs.queue import Job

MOST_OFFERS = 3
"""Of a rematch between people who may not know each other. Each one rings the other's phone."""


class Rematches:
    def __init__(self, store: Store, rooms: Rooms, access: Access, lobbies: Lobbies) -> None:
        self._store = store
        self._rooms = rooms
        self._access = access
        self._lobbies = lobbies

    async def join(self, room_id: str, player: int, command_id: str) -> Room:
        """Seats the player in the one lobby that follows this battle, opening it if they are the first.

        What follows a lesson is a practice.
        """
        past = await self._rooms.get(room_id)
        if past.lobby.member(player) is None and player != past.lobby.gm:
            raise Forbidden("refusal-rematch-stranger")
        if past.lobby.match:
            raise Refusal("cup-refusal-no-rematch")
        if past.lobby.episode:
            raise Refusal("campaign-refusal-no-rematch")
        if past.active or past.battle is None:
            raise Refusal("refusal-not-over")
        if await self._access.is_banned(past.group, player):
            raise Forbidden("refusal-banned")
        room_id, room, lapsed = await self._rematch_of(room_id)
        if past.lobby.is_arranged and lapsed >= MOST_OFFERS:
            raise Refusal("queue-refusal-many-offers")
        if room is None:
            await self._lobbies.check_opener(past.venue, player)
        elif player in room.lobby.roster.removed:
            raise Forbidden("refusal-removed")
        terms = replace(past.lobby.terms, carry_over=False)
        if past.lobby.tuition:
            terms = practice_terms(terms.ruleset)
        blank = await self._lobbies.blank(room_id, player, past.language, past.venue, terms)
        is_practice = past.lobby.practice or past.lobby.tuition
        blank.lobby.origin = Practice() if is_practice else Casual(_gauges_left(past), past.id)
        if is_practice:
            blank.lobby.offers = await self._lobbies.offers_for(player)
        if (gm := past.lobby.gm) is not None and not await self._access.is_banned(past.group, gm):
            blank.lobby.roster.gm, blank.lobby.roster.chairs = gm, [gm]
        blank.lobby.roster.invited = {member.player: member.team for member in past.lobby.roster.members}
        if past.lobby.pairing:
            await self._keep_among_strangers(blank, past.lobby.pairing, past.id, player)
        return await self._lobbies.enter(blank, player, command_id, seated=player in past.lobby.players)

    async def show_offer(self, job: Job) -> None:
        """Brings a finished battle's result into line with the lobby of its rematch."""
        past_id = (await self._rooms.get(job.subject)).lobby.follows
        assert past_id
        _, room, _ = await self._rematch_of(past_id)
        lobby = room.lobby if room and room.lobby.status == "open" else None
        waiting = [*lobby.players] if lobby else []
        if lobby and lobby.roster.host == lobby.gm:
            waiting.append(lobby.roster.host)

        def edit(past: Room) -> None:
            if lobby and (pairing := past.lobby.pairing):
                pairing.uninvited = [one for one in pairing.players if one not in lobby.roster.invited]
            past.note_rematchers(waiting)

        with suppress(Missing):
            await self._rooms.change(past_id, edit)

    async def _keep_among_strangers(self, rematch: Room, pairing: Pairing, past_id: str, player: int) -> None:
        """One who has refused the other is not invited, which looks just as if they had not answered."""
        other, seekers = pairing.opponent_of(player), Seekers(self._store)
        if await seekers.refuses(player, other):
            raise Refusal("queue-refusal-refused")
        is_rated = await Meetings(self._store, self._rooms).may_rate(
            player, other, rematch.lobby.terms.ruleset
        )
        rematch.lobby.origin = Pairing(pairing.players, past_id, is_rated=is_rated)
        rematch.lobby.roster.host = NO_HOST
        if await seekers.refuses(other, player):
            del rematch.lobby.roster.invited[other]

    async def _rematch_of(self, room_id: str) -> tuple[str, Room | None, int]:
        """The id of the room that follows this one and has not ended, and that room if it exists yet.

        Last comes the number of those before it that ended with no battle.
        """
        lapsed = 0
        while True:
            room_id = self._lobbies.room_id(f"rematch:{room_id}")
            room = await self._store.documents.find(Room, room_id)
            if room is None or room.active:
                return room_id, room, lapsed
            lapsed += not room.has_begun


def _gauges_left(past: Room) -> dict[int, dict[str, int]]:
    result, players = past.view_for(None).result, past.lobby.players
    standings = [
        standing
        for standing in (result.standings if result else [])
        if standing.gauges and standing.seat < len(players)
    ]
    return {players[standing.seat]: standing.gauges for standing in standings}
