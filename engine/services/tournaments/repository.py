"""Finds tournaments, shows them, and commits every change to one with the jobs that follow from it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.protocol.codec import to_json
from engine.protocol.refusal import Missing
from engine.protocol.text import Text, phrase
from engine.services.people.players import Player, Players, note_name
from engine.services.rooms.repository import Cast
from engine.services.rooms.room import CATALOGUES, Venue
from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.store.jobs.queue import Job
from engine.tournaments import course, formats
from engine.tournaments.state import Tournament
from engine.tournaments.teams import rosters
from engine.tournaments.teams.model import Team
from engine.tournaments.view import TournamentView, tournament_view

ADVANCE_TOURNAMENT = "conduct"
INDEX_TOURNAMENT = "index-cup"
AWARD_TITLE = "award"
TOURNAMENT_CARDS = "tell-cup"
"""What everyone sees of a tournament changed, or it has notices to send. A front end handles this."""

ID_PREFIX = "0"
"""No room's id begins with it, so a link or a button can carry either."""
MOST_LISTED = 20
LATEST_SEASONS = 5

_OF_PLAYER, _IN_GROUP = "cups", "hosted-cups"
_SEASONS = {_OF_PLAYER: "seasons", _IN_GROUP: "hosted-seasons"}
"""A season is listed here as well, since it may outlast more tournaments than a list shows."""


class TournamentDocument(Document, kw_only=True):
    """A tournament, with where it is held."""

    kind = "tournament"

    opened_at: float
    venue: Venue
    language: str
    tournament: Tournament

    @property
    def people(self) -> list[int]:
        tournament = self.tournament
        audited = (override.by for override in tournament.audit)
        everyone = [
            *tournament.contestants,
            *(player for team in tournament.teams for player in team.former),
            *(team.named_by for team in tournament.teams if team.named_by),
            *tournament.officials,
            tournament.organiser,
            *tournament.former_officials,
            *tournament.fielded,
            *tournament.overseers,
            *audited,
        ]
        return list(dict.fromkeys(everyone))


class ShownTournament(NamedTuple):
    view: TournamentView
    cast: Cast


def is_tournament_id(subject: str) -> bool:
    return subject.startswith(ID_PREFIX)


def team_name(team: Team) -> str | Text:
    """What somebody typed counts as their name, so it goes from the chat when they are forgotten."""
    if team.named_by:
        note_name(team.named_by, team.own_name)
    return team.own_name or phrase("team-unnamed", number=team.number)


class Tournaments:
    def __init__(self, store: Store, players: Players) -> None:
        self._store = store
        self._players = players

    async def get(self, tournament_id: str) -> TournamentDocument:
        return await self._store.documents.get(TournamentDocument, _well_formed(tournament_id))

    async def show(self, tournament_doc: TournamentDocument, player: int | None) -> ShownTournament:
        people, tournament = await self._players.all(tournament_doc.people), tournament_doc.tournament
        is_new = any(
            person.number == player and tournament.plan.ruleset not in person.knows for person in people
        )
        view = tournament_view(tournament, tournament_doc.id, CATALOGUES, player, self._store.now(), is_new)
        return ShownTournament(view, _cast(tournament_doc, people))

    async def cast(self, tournament_doc: TournamentDocument) -> Cast:
        return _cast(tournament_doc, await self._players.all(tournament_doc.people))

    async def of_player(self, player: int) -> list[TournamentDocument]:
        """Those that they have entered, officiate or commentate, newest first."""
        tournaments = await self._listed(_OF_PLAYER, str(player))
        return [
            document
            for document in tournaments
            if document.tournament.is_in(player) or player in document.tournament.commentators.present
        ]

    async def naming(self, player: int) -> list[str]:
        """The ids of all the tournaments whose cards may show the player's name."""
        return await self._store.indexes.members(_OF_PLAYER, str(player))

    async def unlist(self, player: int) -> None:
        """Takes those that have ended off the player's list."""
        ids = await self.naming(player)
        for tournament_id, tournament_doc in zip(
            ids, await self._store.documents.find_all(TournamentDocument, ids), strict=True
        ):
            if tournament_doc is None or not tournament_doc.tournament.active:
                await self._store.indexes.remove(_SEASONS[_OF_PLAYER], str(player), tournament_id)
                await self._store.indexes.remove(_OF_PLAYER, str(player), tournament_id)

    async def in_group(self, group_id: str) -> list[TournamentDocument]:
        return await self._listed(_IN_GROUP, group_id)

    async def season_ids(self, group_id: str) -> list[str]:
        """Of all the seasons that a group has opened, newest first."""
        return (await self._store.indexes.members(_SEASONS[_IN_GROUP], group_id))[::-1]

    async def seasons_of(self, player: int) -> list[TournamentDocument]:
        return await self._found(
            await self._store.indexes.newest(_SEASONS[_OF_PLAYER], str(player), LATEST_SEASONS)
        )

    async def latest_seasons(self, group_id: str) -> list[TournamentDocument]:
        return await self._found((await self.season_ids(group_id))[:LATEST_SEASONS])

    async def has_done(self, tournament_doc: TournamentDocument, command: str) -> bool:
        return await self._store.documents.has_done(TournamentDocument, tournament_doc.id, command)

    async def change(
        self,
        tournament_id: str,
        edit: Callable[[Tournament], object],
        *,
        command: str | None = None,
        blank: Callable[[], TournamentDocument] | None = None,
    ) -> TournamentDocument:
        newcomers: list[int] = []
        outages = await self._store.outage_monitor.beat()

        def apply(change: Change[TournamentDocument]) -> None:
            tournament_doc, now = change.document, self._store.now()
            tournament = tournament_doc.tournament
            before, people = (
                to_json(tournament.without_secrets()),
                tournament_doc.people if tournament.revision else [],
            )
            if tournament.revision == 0:
                tournament.outages.advance(outages, now)
            was_over, names = tournament.status == "over", _given_names(tournament)
            tournament.give_back(outages, now)
            edit(tournament)
            course.move_on(tournament, now)
            if tournament.revision and to_json(tournament.without_secrets()) == before:
                return
            tournament.revision += 1
            change.jobs[Job(TOURNAMENT_CARDS, tournament_doc.id)] = now
            if was_over or tournament.status == "over":
                change.jobs[Job(AWARD_TITLE, tournament_doc.id)] = now
            has_work = course.unsettled(tournament) or (
                tournament.draw and formats.needs_pairing(tournament.draw)
            )
            if due := now if has_work else course.next_alarm(tournament, now):
                change.jobs[Job(ADVANCE_TOURNAMENT, tournament_doc.id)] = due
            newcomers[:] = [person for person in tournament_doc.people if person not in people]
            # /forget takes a tournament that has ended off a person's list, and must find a later name.
            newcomers.extend(namer for namer, _ in _given_names(tournament) - names)
            if newcomers:
                change.jobs[Job(INDEX_TOURNAMENT, tournament_doc.id)] = now

        tournament_doc = await self._store.documents.change(
            TournamentDocument, _well_formed(tournament_id), apply, command=command, blank=blank
        )
        if newcomers:
            # The job makes sure of it; doing it now too lets the very next command find the tournament.
            await self._list(tournament_doc, newcomers)
        return tournament_doc

    async def forget(self, tournament_id: str, player: int) -> None:
        """Erases the names that the player has given to teams."""
        found = await self._store.documents.find(TournamentDocument, tournament_id)
        if found and any(team.named_by == player for team in found.tournament.teams):
            await self.change(tournament_id, lambda tournament: rosters.forget(tournament, player))

    async def drop_notices(self, tournament_id: str, last_number: int) -> None:
        """Forgets those that have been sent. No view shows them, so the revision stays."""

        def drop(change: Change[TournamentDocument]) -> None:
            tournament = change.document.tournament
            tournament.notices = [notice for notice in tournament.notices if notice.number > last_number]

        await self._store.documents.change(TournamentDocument, tournament_id, drop)

    async def index(self, job: Job) -> None:
        tournament_doc = await self.get(job.subject)
        await self._list(tournament_doc, tournament_doc.people)

    async def _list(self, tournament_doc: TournamentDocument, people: list[int]) -> None:
        owners = [(_IN_GROUP, tournament_doc.venue.group), *((_OF_PLAYER, str(person)) for person in people)]
        if tournament_doc.tournament.plan.is_season:
            owners += [(_SEASONS[index], owner) for index, owner in owners]
        await self._store.indexes.add_to_all(owners, tournament_doc.id, tournament_doc.opened_at)

    async def _listed(self, index: str, owner: str) -> list[TournamentDocument]:
        ids = await self._store.indexes.newest(index, owner, MOST_LISTED)
        seasons = (
            await self._store.indexes.newest(_SEASONS[index], owner, LATEST_SEASONS)
            if len(ids) == MOST_LISTED
            else []
        )
        older = await self._found([season for season in seasons if season not in ids])
        return [*await self._found(ids), *(season for season in older if season.tournament.active)]

    async def _found(self, ids: list[str]) -> list[TournamentDocument]:
        return [
            tournament_doc
            for tournament_doc in await self._store.documents.find_all(TournamentDocument, ids)
            if tournament_doc
        ]


def _given_names(tournament: Tournament) -> set[tuple[int, str]]:
    return {(team.named_by, team.own_name) for team in tournament.teams if team.named_by}


def _cast(tournament_doc: TournamentDocument, people: list[Player]) -> Cast:
    joined = tournament_doc.tournament.joining_times
    names: dict[int, str | Text] = {
        person.number: person.name_since(joined.get(person.number, tournament_doc.opened_at))
        for person in people
    }
    for team in tournament_doc.tournament.teams:
        names[team.name.player] = team_name(team)
    return Cast([], "latin", names)


def _well_formed(tournament_id: str) -> str:
    if not re.fullmatch(rf"{ID_PREFIX}[a-z0-9]{{1,31}}", tournament_id):
        raise Missing("cup-refusal-missing")
    return tournament_id
