"""What people do to a tournament: open it, enter it, and officiate it."""

from collections.abc import Callable

from engine.battle.log import GM_PREFIX, Entry
from engine.lobby import admission, roles
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.ratings.elo import Rating
from engine.services.people.access import Access
from engine.services.people.ban_checks import Offices
from engine.services.people.groups import Group, Groups
from engine.services.people.ladders import Ladders
from engine.services.people.players import Players
from engine.services.rooms.lobbies import derived_id
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import CATALOGUES, Room, Venue
from engine.services.tournaments.repository import ID_PREFIX, Cup, Cups
from engine.store import Store
from engine.tournaments import entry, matches, naming, officials, questions, takeover
from engine.tournaments.questions import NeedsConsent
from engine.tournaments.state import LONGEST_WAIT, Plan, Tournament


class Organising:
    def __init__(
        self,
        store: Store,
        cups: Cups,
        rooms: Rooms,
        ladders: Ladders,
        access: Access,
        offices: Offices,
        new_seed: Callable[[], str],
        id_key: bytes,
    ) -> None:
        self._now = store.now
        self._groups = Groups(store)
        self._players = Players(store)
        self._cups = cups
        self._rooms = rooms
        self._ladders = ladders
        self._access = access
        self._offices = offices
        self._new_seed = new_seed
        self._id_key = id_key

    async def open(self, organiser: int, command_id: str, language: str, venue: Venue, plan: Plan) -> Cup:
        now = self._now()
        if not await self._access.is_admin(venue.group, organiser):
            raise Forbidden("cup-refusal-not-admin")
        cup_id = ID_PREFIX + derived_id(f"{organiser}:{command_id}", self._id_key)
        earlier = [cup.tournament.number for cup in await self._cups.in_group(venue.group)]
        tournament = Tournament(
            number=max([len(earlier), *earlier]) + 1,
            organiser=organiser,
            plan=plan,
            seed=self._new_seed(),
            deadline=now + LONGEST_WAIT,
        )
        blank = Cup(id=cup_id, opened_at=now, venue=venue, language=language, tournament=tournament)
        return await self._cups.change(cup_id, lambda opened: None, blank=lambda: blank.model_copy(deep=True))

    async def act(
        self, cup_id: str, player: int, command_id: str, action: Action, someone: int | None = None
    ) -> Cup:
        """`someone` stands for the person whom an official's command would otherwise name by @username."""
        try:
            return await self._act(cup_id, player, f"{player}:{command_id}", action, someone)
        except NeedsConsent as doubt:
            if doubt.newcomer is not None:
                doubt.name_newcomer((await self._players.get(doubt.newcomer)).name)
            raise

    async def _act(self, cup_id: str, player: int, command: str, action: Action, someone: int | None) -> Cup:
        cup = await self._cups.get(cup_id)
        if action.action != "leave":
            await self._offices.check_in_cup(cup, player)
        if action.action == takeover.TAKE.action:
            return await self._take(cup, player, command, action)
        if action.action.startswith(GM_PREFIX):
            return await self._officiate(cup, player, command, action, someone)
        membership, token = None, None
        if action.action == "join":
            action, token = admission.split_token(action)
            membership = await self._access.membership(cup.venue.group, player)
        strength = await self.strength(cup)

        def edit(tournament: Tournament) -> None:
            if tournament.status == "open" and membership:
                tournament.check_admits(player, membership, token)
            strengths = {entrant: strength(entrant) for entrant in tournament.players}
            entry.act(tournament, CATALOGUES, player, action, self._now(), strengths)

        return await self._cups.change(cup_id, edit, command=command)

    async def has_done(self, cup: Cup, player: int, command_id: str) -> bool:
        return await self._cups.has_done(cup, f"{player}:{command_id}")

    async def set_zone(self, group_id: str, zone: str) -> Group:
        """Sets the time zone of a group, and of its tournaments that have not begun."""

        def edit(tournament: Tournament) -> None:
            if tournament.status == "open":
                tournament.plan.move_to_zone(zone)

        group = await self._groups.update(group_id, zone=zone)
        for cup in await self._cups.in_group(group_id):
            if cup.tournament.status == "open":
                await self._cups.change(cup.id, edit)
        return group

    async def strength(self, cup: Cup) -> Callable[[int], float]:
        ratings = await self._ladders.ratings(cup.venue.group, cup.tournament.plan.ruleset)
        return lambda player: ratings.get(player, Rating()).shown

    async def preside(self, cup: Cup, player: int, command_id: str, number: int) -> Room:
        """Has the chat follow one match for an official, who can then type a GM's commands for it."""
        await self._offices.check_in_cup(cup, player)
        if player not in cup.tournament.officials:
            raise Forbidden("cup-refusal-not-official")
        if player not in cup.tournament.impartial:
            raise Forbidden("cup-refusal-entrant-official")
        game = next((game for game in cup.tournament.games_of(number) if game.live), None)
        if game is None or not game.made:
            raise Refusal("cup-refusal-not-live", match=number)

        def edit(room: Room) -> list[Entry]:
            referee = room.referee() if room.battle else None
            if room.lobby.gm != player:
                roles.seat_gm(room.lobby, referee, player, self._now())
            return referee.written if referee else []

        return await self._rooms.change(game.id, edit, command=f"{player}:{command_id}")

    async def _take(self, cup: Cup, player: int, command: str, action: Action) -> Cup:
        action, consent = questions.split_consent(action)
        checked(action, [takeover.TAKE])
        if not await self._access.is_admin(cup.venue.group, player):
            raise Forbidden("cup-refusal-take-not-admin")
        organiser = cup.tournament.organiser
        membership = await self._access.membership(cup.venue.group, organiser)

        def edit(tournament: Tournament) -> None:
            if tournament.organiser != organiser:
                raise Stale("cup-refusal-changed")
            takeover.take(tournament, naming.title(tournament, CATALOGUES), player, membership, consent)

        return await self._cups.change(cup.id, edit, command=command)

    async def _officiate(
        self, cup: Cup, player: int, command: str, action: Action, someone: int | None
    ) -> Cup:
        if await self._cups.has_done(cup, command):
            return cup
        action, consent = questions.split_consent(action)
        args = officials.check(cup.tournament, player, action, consent).args
        if "to" in args:
            someone = someone or await self._players.with_username(args["to"].removeprefix("@"))
            if someone is None:
                raise Refusal("cup-refusal-no-one-there")
            if someone not in cup.tournament.judges:
                await self._access.check_not_banned(cup.venue.group, someone)
        if "minutes" in args:
            await self._extend(cup, args["match"], args["minutes"], command)

        def edit(tournament: Tournament) -> None:
            title = naming.title(tournament, CATALOGUES)
            officials.command(tournament, title, player, action, consent, self._now(), someone)

        return await self._cups.change(cup.id, edit, command=command)

    async def _extend(self, cup: Cup, number: int, minutes: int, command: str) -> None:
        def edit(room: Room) -> list[Entry]:
            if not room.active:
                raise Refusal("cup-refusal-not-live", match=number)
            referee = room.referee() if room.battle else None
            matches.extend(room.lobby, referee, minutes, self._now())
            return referee.written if referee else []

        for game in cup.tournament.games_of(number):
            if game.live:
                await self._rooms.change(game.id, edit, command=command)
