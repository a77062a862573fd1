"""What people do to a tournament: open it, enter it, and officiate it."""

from collections.abc import Callable

from engine.battle.log import GM_PREFIX, Entry
from engine.lobby import admission, commentators, roles
from engine.lobby.settings import SETTING_PREFIX
from engine.lobby.terms import Offer
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.ratings.elo import Rating
from engine.rules.content import Sections
from engine.services.people.access import Access
from engine.services.people.ban_checks import BanChecks
from engine.services.people.commentating import Commentating
from engine.services.people.group_content import GroupContents
from engine.services.people.groups import Group, Groups
from engine.services.people.ladders import Ladders
from engine.services.people.players import Players
from engine.services.rooms.lobbies import derived_id
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import CATALOGUES, Room, Venue
from engine.services.tournaments.repository import ID_PREFIX, TournamentDocument, Tournaments
from engine.store import Store
from engine.tournaments import entry, matches, naming, officials, own_content, questions, takeover
from engine.tournaments.plan import Plan
from engine.tournaments.questions import NeedsConsent
from engine.tournaments.seasons import carrying_over
from engine.tournaments.state import LONGEST_WAIT, Tournament
from engine.tournaments.teams import options as team_options
from engine.tournaments.teams import terms as team_terms


class Organising:
    def __init__(
        self,
        store: Store,
        tournaments: Tournaments,
        rooms: Rooms,
        ladders: Ladders,
        access: Access,
        ban_checks: BanChecks,
        new_seed: Callable[[], str],
        id_key: bytes,
    ) -> None:
        self._now = store.now
        self._groups = Groups(store)
        self._players = Players(store)
        self._tournaments = tournaments
        self._rooms = rooms
        self._ladders = ladders
        self._access = access
        self._ban_checks = ban_checks
        self._new_seed = new_seed
        self._id_key = id_key
        self._commentating = Commentating(store, rooms, tournaments, access, ban_checks)
        self._contents = GroupContents(store)

    async def open(
        self, organiser: int, command_id: str, language: str, venue: Venue, plan: Plan
    ) -> TournamentDocument:
        now = self._now()
        if not await self._access.is_admin(venue.group, organiser):
            raise Forbidden("cup-refusal-not-admin")
        tournament_id = ID_PREFIX + derived_id(f"{organiser}:{command_id}", self._id_key)
        offers = await self._own_content(venue.group)
        tournament = Tournament(
            number=await self._next_number(venue.group, plan),
            organiser=organiser,
            plan=plan,
            seed=self._new_seed(),
            deadline=now + LONGEST_WAIT,
            offers=[*offers],
        )
        team_terms.fit_maps(tournament, CATALOGUES, were_chosen=True)
        own_content.copy_chosen(tournament, offers)
        blank = TournamentDocument(
            id=tournament_id, opened_at=now, venue=venue, language=language, tournament=tournament
        )
        return await self._tournaments.change(
            tournament_id, lambda opened: None, blank=lambda: deep_copy(blank)
        )

    async def act(
        self, tournament_id: str, player: int, command_id: str, action: Action, someone: int | None = None
    ) -> TournamentDocument:
        """`someone` stands for the person whom an official's command would otherwise name by @username."""
        if action.action in commentators.ACTIONS:
            return await self._commentating.in_tournament(tournament_id, player, command_id, action, someone)
        try:
            return await self._act(tournament_id, player, f"{player}:{command_id}", action, someone)
        except NeedsConsent as doubt:
            if doubt.newcomer is not None:
                doubt.name_newcomer((await self._players.get(doubt.newcomer)).name)
            raise

    async def _act(
        self, tournament_id: str, player: int, command: str, action: Action, someone: int | None
    ) -> TournamentDocument:
        tournament_doc = await self._tournaments.get(tournament_id)
        if action.action != "leave":
            await self._ban_checks.check_in_tournament(tournament_doc, player)
        if action.action == takeover.TAKE.action:
            return await self._take(tournament_doc, player, command, action)
        if action.action.startswith(GM_PREFIX):
            return await self._officiate(tournament_doc, player, command, action, someone)
        if action.action == "begin" and tournament_doc.tournament.status == "open":
            await self._ban_checks.expel_banned(tournament_doc, tournament_doc.tournament.contestants)
        membership, token = None, None
        if action.action.startswith(team_options.PREFIX):
            await self._ban_checks.expel_banned(tournament_doc, [player])
        if action.action in team_options.ENTERING:
            action, token = admission.split_token(action)
            membership = await self._access.membership(tournament_doc.venue.group, player)
        strength = await self.strength(tournament_doc)
        is_setting = action.action.startswith(SETTING_PREFIX)
        offers = await self._own_content(tournament_doc.venue.group) if is_setting else {}

        def edit(tournament: Tournament) -> None:
            if membership and (tournament.takes_entries or tournament.inviting_team(token)):
                tournament.check_admits(player, membership, token)
            strengths = {entrant: strength(entrant) for entrant in tournament.contestants}
            if is_setting:
                own_content.renew_offers(tournament, [*offers])
            entry.act(tournament, CATALOGUES, player, action, self._now(), strengths, token)
            own_content.copy_chosen(tournament, offers)

        return await self._tournaments.change(tournament_id, edit, command=command)

    async def has_done(self, tournament_doc: TournamentDocument, player: int, command_id: str) -> bool:
        return await self._tournaments.has_done(tournament_doc, f"{player}:{command_id}")

    async def set_zone(self, group_id: str, zone: str) -> Group:
        """Sets the time zone of a group, and of its tournaments that have not begun."""

        def edit(tournament: Tournament) -> None:
            if tournament.status == "open":
                tournament.plan.move_to_zone(zone)

        group = await self._groups.update(group_id, zone=zone)
        for tournament_doc in await self._tournaments.in_group(group_id):
            if tournament_doc.tournament.status == "open":
                await self._tournaments.change(tournament_doc.id, edit)
        return group

    async def strength(self, tournament_doc: TournamentDocument) -> Callable[[int], float]:
        ratings = await self._ladders.ratings(
            tournament_doc.venue.group, tournament_doc.tournament.plan.ruleset
        )
        last_season = await self._last_season(tournament_doc)
        head_starts = carrying_over.head_starts(last_season.tournament) if last_season else {}
        return lambda player: head_starts.get(player, 0) + ratings.get(player, Rating()).shown

    async def preside(
        self,
        tournament_doc: TournamentDocument,
        player: int,
        command_id: str,
        number: int,
        board: int | None = None,
    ) -> Room:
        """Has the chat follow one match for an official, who can then type a GM's commands for it.

        In a set of duels it follows the `board` with this number, or else the first that is being played.
        """
        await self._ban_checks.check_in_tournament(tournament_doc, player)
        if player not in tournament_doc.tournament.officials:
            raise Forbidden("cup-refusal-not-official")
        if player not in tournament_doc.tournament.impartial:
            raise Forbidden("cup-refusal-entrant-official")
        live = [
            game
            for game in tournament_doc.tournament.games_of(number)
            if game.live and board in (None, game.board + 1)
        ]
        game = min(live, key=lambda game: game.board, default=None)
        if game is None or not game.made:
            raise Refusal("cup-refusal-not-live", match=number)

        def edit(room: Room) -> list[Entry]:
            referee = room.referee() if room.battle else None
            if room.lobby.gm != player:
                roles.seat_gm(room.lobby, referee, player, self._now())
            return referee.written if referee else []

        return await self._rooms.change(game.id, edit, command=f"{player}:{command_id}")

    async def _own_content(self, group_id: str) -> dict[Offer, Sections]:
        uploads = await self._contents.contents(group_id)
        return {offer: upload.sections[offer.ruleset] for upload in uploads for offer in upload.offers}

    async def _next_number(self, group_id: str, plan: Plan) -> int:
        """Seasons are counted apart, and one that never began gives its number to the next."""
        if plan.is_season:
            seasons = [document.tournament for document in await self._tournaments.latest_seasons(group_id)]
            return max((season.number for season in seasons if season.active or season.draw), default=0) + 1
        held = [document.tournament for document in await self._tournaments.in_group(group_id)]
        earlier = [tournament.number for tournament in held if not tournament.plan.is_season]
        return max([len(earlier), *earlier]) + 1

    async def _last_season(self, tournament_doc: TournamentDocument) -> TournamentDocument | None:
        """The one that a season which has yet to begin is seeded by."""
        tournament = tournament_doc.tournament
        if not tournament.plan.is_season or tournament.status != "open":
            return None
        seasons = await self._tournaments.latest_seasons(tournament_doc.venue.group)
        return next((last for last in seasons if carrying_over.follows(tournament, last.tournament)), None)

    async def _take(
        self, tournament_doc: TournamentDocument, player: int, command: str, action: Action
    ) -> TournamentDocument:
        action, consent = questions.split_consent(action)
        checked(action, [takeover.TAKE])
        if not await self._access.is_admin(tournament_doc.venue.group, player):
            raise Forbidden("cup-refusal-take-not-admin")
        organiser = tournament_doc.tournament.organiser
        membership = await self._access.membership(tournament_doc.venue.group, organiser)

        def edit(tournament: Tournament) -> None:
            if tournament.organiser != organiser:
                raise Stale("cup-refusal-changed")
            takeover.take(tournament, naming.title(tournament, CATALOGUES), player, membership, consent)

        return await self._tournaments.change(tournament_doc.id, edit, command=command)

    async def _officiate(
        self,
        tournament_doc: TournamentDocument,
        player: int,
        command: str,
        action: Action,
        someone: int | None,
    ) -> TournamentDocument:
        if await self._tournaments.has_done(tournament_doc, command):
            return tournament_doc
        action, consent = questions.split_consent(action)
        args = officials.check(tournament_doc.tournament, player, action, consent).args
        if "to" in args:
            someone = someone or await self._players.with_username(args["to"].removeprefix("@"))
            if someone is None:
                raise Refusal("cup-refusal-no-one-there")
            if someone not in tournament_doc.tournament.judges:
                await self._access.check_not_banned(tournament_doc.venue.group, someone)
        if "minutes" in args:
            await self._extend(tournament_doc, args["match"], args["minutes"], command)
        in_battle = "match" in args and await self._is_in_battle(tournament_doc.tournament, args["match"])

        def edit(tournament: Tournament) -> None:
            title = naming.title(tournament, CATALOGUES)
            officials.command(tournament, title, player, action, consent, self._now(), someone, in_battle)

        return await self._tournaments.change(tournament_doc.id, edit, command=command)

    async def _is_in_battle(self, tournament: Tournament, number: int) -> bool:
        """Only a match's room knows whether both have come."""
        games = [game for game in tournament.games_of(number) if game.live and game.made]
        rooms = [await self._rooms.get(game.id) for game in games]
        return any(room.battle for room in rooms)

    async def _extend(
        self, tournament_doc: TournamentDocument, number: int, minutes: int, command: str
    ) -> None:
        def edit(room: Room) -> list[Entry]:
            if not room.active:
                raise Refusal("cup-refusal-not-live", match=number)
            referee = room.referee() if room.battle else None
            matches.extend(room.lobby, referee, minutes, self._now())
            return referee.written if referee else []

        for game in tournament_doc.tournament.games_of(number):
            if game.live:
                await self._rooms.change(game.id, edit, command=command)
