"""Keeps the titles that players have won, and takes one back when a correction gives it to another."""

from functools import partial

from engine.protocol.text import Text
from engine.services.people.players import Players
from engine.services.profiles.register import Register
from engine.services.profiles.results import Results
from engine.services.rooms.room import CATALOGUES
from engine.services.tournaments.repository import TournamentDocument
from engine.store import Store
from engine.store.documents.repository import Document
from engine.store.jobs.queue import Job
from engine.store.ledgers import Ledger, Line
from engine.tournaments import naming
from engine.tournaments.titles import Holder, title_holders


class Title(Document, kw_only=True):
    """Its id is its tournament's."""

    kind = "title"

    name: Text
    group: str
    won_at: float
    entrants: int
    holders: list[Holder]


class Titles:
    def __init__(self, store: Store, players: Players, results: Results) -> None:
        self.ledger = Ledger(store.pipeline, "titles")
        self.register = Register(store, Title, self.ledger, _lines)
        self._documents = store.documents
        self._players = players
        self._results = results

    async def award(self, job: Job) -> None:
        await self._keep(job.subject)

    async def forget(self, player: int) -> None:
        """It follows `Players.forget`."""
        await self.register.empty(player, self._keep)

    async def _keep(self, tournament_id: str) -> None:
        if tournament_doc := await self._documents.find(TournamentDocument, tournament_id):
            read = partial(self._title, tournament_id)
            await self.register.bring_up_to_date(tournament_id, read, tournament_doc.people)

    async def _title(self, tournament_id: str) -> Title:
        """It is dated by the last battle, for a tournament does not note when it ended."""
        tournament_doc = await self._documents.get(TournamentDocument, tournament_id)
        tournament = tournament_doc.tournament
        holders = title_holders(tournament)
        last = next((game for game in reversed(tournament.games) if game.fought), None)
        result = await self._results.keep(last.id) if last and holders else None
        won_at = (result and result.ended_at) or tournament_doc.opened_at
        known = zip(holders, await self._players.all([holder.player for holder in holders]), strict=True)
        return Title(
            id=tournament_id,
            name=naming.title(tournament, CATALOGUES),
            group=tournament_doc.venue.group,
            won_at=won_at,
            entrants=len(tournament.entrants),
            holders=[holder for holder, player in known if not player.forgot_since(won_at)],
        )


def _lines(title: Title) -> dict[int, Line]:
    return {holder.player: Line(title.won_at) for holder in title.holders}
