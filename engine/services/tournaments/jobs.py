"""The jobs that run a tournament: they make its matches' rooms, and carry their results back."""

import asyncio
from collections.abc import Callable
from math import inf

from engine.battle.log import Entry
from engine.lobby import commentary, roles
from engine.lobby.origin import Match
from engine.lobby.roster import Roster
from engine.lobby.settings import with_kit_set
from engine.lobby.state import Lobby
from engine.lobby.terms import Terms
from engine.protocol.codec import deep_copy
from engine.rulesets import RULESETS
from engine.services.people.ban_checks import BanChecks
from engine.services.people.ladders import Ladders
from engine.services.people.players import Players
from engine.services.rooms.repository import Rooms
from engine.services.rooms.room import Room
from engine.services.tournaments.organising import Organising
from engine.services.tournaments.repository import TournamentDocument, Tournaments
from engine.store import Store
from engine.store.jobs.queue import Job
from engine.tournaments import course, formats, matches
from engine.tournaments.commentary import in_force
from engine.tournaments.game import Game
from engine.tournaments.state import Tournament
from engine.tournaments.teams import fixtures


class TournamentJobs:
    def __init__(
        self,
        store: Store,
        tournaments: Tournaments,
        rooms: Rooms,
        ladders: Ladders,
        organising: Organising,
        ban_checks: BanChecks,
        new_seed: Callable[[], str],
    ) -> None:
        self._store = store
        self._tournaments = tournaments
        self._rooms = rooms
        self._ladders = ladders
        self._organising = organising
        self._ban_checks = ban_checks
        self._new_seed = new_seed

    async def advance(self, job: Job) -> float | None:
        tournament_doc = await self._tournaments.get(job.subject)
        if (
            tournament_doc.tournament.status == "open"
            and (tournament_doc.tournament.plan.starts_at or inf) <= self._store.now()
        ):
            tournament_doc = await self._ban_checks.expel_banned(
                tournament_doc, tournament_doc.tournament.contestants
            )
        strength, draw = await self._organising.strength(tournament_doc), tournament_doc.tournament.draw
        wants_pairs = draw is not None and tournament_doc.tournament.active and formats.needs_pairing(draw)
        pairs = await asyncio.to_thread(formats.pair, draw) if draw and wants_pairs else None

        def edit(tournament: Tournament) -> None:
            strengths = {player: strength(player) for player in tournament.contestants}
            course.tick(tournament, self._store.now(), strengths)
            if pairs is not None and tournament.draw and tournament.draw == draw:
                formats.add_round(tournament.draw, pairs)

        tournament_doc = await self._tournaments.change(tournament_doc.id, edit)
        uncalled = [game for game in tournament_doc.tournament.games if game.live and not game.made]
        tournament_doc = await self._ban_checks.expel_banned(
            tournament_doc, [player for game in uncalled for player in game.players]
        )
        if games := course.unsettled(tournament_doc.tournament):
            for game in games:
                await self._settle(tournament_doc, game)
            tournament_doc = await self._tournaments.change(
                tournament_doc.id, lambda fresh: _mark(fresh, games, tournament_doc.tournament.directives)
            )
        return course.next_alarm(tournament_doc.tournament, self._store.now())

    async def report(self, job: Job) -> None:
        room = await self._rooms.get(job.subject)
        if room.lobby.match is None or room.active:
            return
        came = [member.kit is not None for member in room.lobby.roster.members]
        result = room.view_for(None).result
        winner = next((seat for seat in result.winners if seat < len(came)), None) if result else None

        number, now = room.lobby.match.number, self._store.now()
        seen = room.last_seen(now)

        def edit(tournament: Tournament) -> None:
            tournament.note_seen(seen)
            tournament.commentators.note_answers(room.lobby.roster.commentators.answers)
            course.report(tournament, room.id, came, winner, room.lobby.status == "cancelled")
            # A window that had to last a day may end at any hour.
            if room.has_begun or room.lobby.slowed_at is None:
                fixtures.expect_reserves(tournament, number, max(seen.values()) if room.has_begun else now)

        await self._tournaments.change(room.lobby.match.tournament, edit)

    async def _settle(self, tournament_doc: TournamentDocument, game: Game) -> None:
        """Makes the game's room if there is none, and brings it into line with the tournament."""
        tournament = tournament_doc.tournament
        if game.void:
            await self._ladders.retract(tournament_doc.venue.group, tournament.plan.ruleset, game.id)
        if not game.live and await self._store.documents.find(Room, game.id) is None:
            return
        players = await Players(self._store).all(game.players)
        earlier = await self._store.documents.find(Room, game.follows) if game.follows else None
        came = earlier.lobby.roster.members if earlier else []

        def edit(room: Room) -> list[Entry]:
            if not room.active:
                return []
            lobby, referee, now = room.lobby, room.referee() if room.battle else None, self._store.now()
            assert lobby.match is not None
            lobby.match.excused = game.excused
            if game.live:
                if lobby.status == "open":
                    matches.call_players(lobby, tournament, game, came, now)
                    for member, player in zip(lobby.roster.members, players, strict=True):
                        member.built = player.built
                roles.set_judges(lobby, referee, tournament.impartial, now)
                commentary.follow(lobby, referee, in_force(tournament), now)
                matches.hold(lobby, referee, tournament, now)
                matches.let_go(lobby, referee, game.leavers, now)
            else:
                matches.call_off(lobby, referee, tournament.organiser, game.quitter, now)
            return referee.written if referee else []

        blank = self._room(tournament_doc, game)
        await self._rooms.change(game.id, edit, blank=lambda: deep_copy(blank))

    def _room(self, tournament_doc: TournamentDocument, game: Game) -> Room:
        plan, now = tournament_doc.tournament.plan, self._store.now()
        rules = RULESETS[plan.ruleset]
        terms = with_kit_set(Terms.usual(rules.id, rules.catalogue), plan.kit_set, rules)
        copies = tournament_doc.tournament.own
        chosen = {"map": game.map, "kit_set": plan.kit_set}
        terms.own = terms.own | {setting: copies[key] for setting, key in chosen.items() if key in copies}
        terms.house_rules |= plan.house_rules
        terms.broadcast = plan.broadcast
        terms.map, terms.pace, terms.whole_turns = game.map, plan.pace, plan.whole_turns
        terms.teams = plan.has_teams and plan.team_match == "battle"
        match = Match(
            tournament=tournament_doc.id,
            group=tournament_doc.venue.group,
            number=game.match,
            window=plan.playing_seconds(plan.window),
            pace=plan.playing_seconds(plan.pace),
            hours=plan.hours,
            of_teams=plan.has_teams,
        )
        lobby = Lobby(
            terms, Roster(host=tournament_doc.tournament.organiser), match, self._new_seed(), deadline=now
        )
        return Room(id=game.id, opened_at=now, venue=None, language=tournament_doc.language, lobby=lobby)


def _mark(tournament: Tournament, settled: list[Game], directives: int) -> None:
    """A game that was called off meanwhile stays unsettled."""
    as_settled = {game.id: (game.void, game.quitter, game.leavers) for game in settled}
    made = {game.id for game in settled if game.live or game.fought}
    for game in tournament.games:
        if as_settled.get(game.id) == (game.void, game.quitter, game.leavers):
            game.settled_to = directives
        game.made |= game.id in made
