"""Shows a player their profile, a page at a time. No page reads more as their history grows."""

import asyncio
import re
from collections.abc import Sequence
from math import inf
from typing import Literal

from engine.lobby.computers import computer_name, level_of
from engine.protocol.codec import from_json
from engine.protocol.names import appearance, told_apart
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase, verbatim
from engine.services.people.groups import Groups
from engine.services.people.ladders import STRANGERS, Ladders
from engine.services.people.players import Player, Players
from engine.services.profiles.curves import Curves
from engine.services.profiles.result import (
    KITS,
    NOBODY,
    OPPONENTS,
    TOTALS,
    VERDICTS,
    KitRow,
    OpponentRow,
    Result,
)
from engine.services.profiles.results import Results
from engine.services.profiles.titles import Title, Titles
from engine.services.profiles.view import (
    KitRecord,
    LadderHistory,
    OpponentRecord,
    Page,
    PastBattle,
    Profile,
    Tally,
    TitleWon,
)
from engine.services.rooms.room import CATALOGUES, Room
from engine.services.tournaments.repository import TournamentDocument, team_name
from engine.store import Store
from engine.store.redis.keys import subject_key

PAGE = 20


class NoSuchPage(Refusal):
    """What was given as the start of a page is nothing that a page could have given."""


class Profiles:
    def __init__(
        self, store: Store, ladders: Ladders, results: Results, titles: Titles, curves: Curves
    ) -> None:
        self._store = store
        self._players = Players(store)
        self._groups = Groups(store)
        self._ladders = ladders
        self._results = results
        self._titles = titles
        self._curves = curves

    async def overview(self, player: int) -> Profile:
        people, computer, scene = await self._tallies(player, TOTALS, ("people", "computer", "scene"))
        played = await self._ladders.of_player(player)
        ladders = [await self._ladder(player, group, ruleset) for group, ruleset in played]
        return Profile(
            name=(await self._players.get(player)).name,
            battles=await self._results.ledger.length(str(player)),
            titles=await self._titles.ledger.length(str(player)),
            people=people,
            computer=computer,
            scene=scene,
            ladders=[ladder for ladder in ladders if ladder],
        )

    async def battles(self, player: int, start: str | None, most: int = PAGE) -> Page[PastBattle]:
        results, following = await self._results.register.page(player, most, _place(start))
        known = await self._known([part.player for result in results for part in result.parts])
        rooms = (self._store.pipeline.ask("EXISTS", subject_key(Room.kind, result.id)) for result in results)
        found = zip(results, await asyncio.gather(*rooms), strict=True)
        return Page([_battle(result, player, known, bool(kept)) for result, kept in found], following)

    async def titles(self, player: int, start: str | None, most: int = PAGE) -> Page[TitleWon]:
        titles, following = await self._titles.register.page(player, most, _place(start))
        return Page([await self._title(title, player) for title in titles], following)

    async def kits(self, player: int, start: str | None, most: int = PAGE) -> Page[KitRecord]:
        page = await self._table(player, KITS, start, most)
        rows = ((from_json(row, KitRow), record) for row, record in page.items)
        records = [
            KitRecord(row.ruleset, CATALOGUES[row.ruleset].name, row.kit, row.against, record)
            for row, record in rows
        ]
        return Page(records, page.next)

    async def opponents(self, player: int, start: str | None, most: int = PAGE) -> Page[OpponentRecord]:
        page = await self._table(player, OPPONENTS, start, most)
        rows = [from_json(row, OpponentRow) for row, _ in page.items]
        names = _names(rows, await self._known([row.player for row in rows]))
        records = [
            OpponentRecord(name, _kind(row), record)
            for name, row, (_, record) in zip(names, rows, page.items, strict=True)
        ]
        return Page(records, page.next)

    async def _table(self, player: int, table: str, start: str | None, most: int) -> Page[tuple[str, Tally]]:
        first = int(_checked(start or "0", "[0-9]{1,9}"))
        rows = await self._results.ledger.rows(str(player), table, first, most + 1)
        tallies = await self._tallies(player, table, rows[:most])
        return Page([*zip(rows, tallies, strict=False)], str(first + most) if len(rows) > most else None)

    async def _tallies(self, player: int, table: str, rows: Sequence[str]) -> list[Tally]:
        return [
            Tally(*counts) for counts in await self._results.ledger.counts(str(player), table, rows, VERDICTS)
        ]

    async def _ladder(self, player: int, group: str, ruleset: str) -> LadderHistory | None:
        """None if all their battles on it were taken back."""
        ratings = await self._ladders.ratings(group, ruleset)
        if (own := ratings.get(player)) is None:
            return None
        is_open = group == STRANGERS
        return LadderHistory(
            name=phrase("queue-ladder") if is_open else verbatim((await self._groups.get(group)).title),
            ruleset=ruleset,
            rules_name=CATALOGUES[ruleset].name,
            rating=own.shown,
            place=1 + sum(other.shown > own.shown for other in ratings.values()),
            players=len(ratings),
            record=Tally(own.wins, own.draws, own.losses),
            points=await self._curves.points(group, ruleset, player),
        )

    async def _title(self, title: Title, player: int) -> TitleWon:
        holder = next(holder for holder in title.holders if holder.player == player)
        return TitleWon(
            tournament=title.id,
            name=title.name,
            group=(await self._groups.get(title.group)).title,
            won_at=title.won_at,
            entrants=title.entrants,
            shared=holder.is_shared,
            team=await self._team(title, player) if holder.in_team else None,
            division=holder.division,
        )

    async def _team(self, title: Title, player: int) -> Text | None:
        """Only the tournament has its name, which goes when whoever chose it is forgotten."""
        tournament_doc = await self._store.documents.find(TournamentDocument, title.id)
        team = tournament_doc.tournament.team_of(player) if tournament_doc else None
        name = team_name(team) if team else None
        return verbatim(name) if isinstance(name, str) else name

    async def _known(self, players: Sequence[int]) -> dict[int, Player]:
        return {player.number: player for player in await self._players.all([*set(players)])}


def _battle(result: Result, player: int, known: dict[int, Player], kept: bool) -> PastBattle:
    own = result.part_of(player)
    allies, opponents = result.allies(own), result.opponents(own)
    rows = [OpponentRow(result.is_between_strangers, part.player) for part in (*opponents, *allies)]
    names = _names(rows, known)
    return PastBattle(
        id=result.id,
        ended_at=result.ended_at,
        ruleset=result.ruleset,
        title=result.title,
        against=result.against(own),
        verdict=own.verdict,
        void=result.void,
        kit=own.kit,
        allies=names[len(opponents) :],
        opponents=names[: len(opponents)],
        tournament=result.tournament,
        kept=kept,
    )


def _names(rows: Sequence[OpponentRow], known: dict[int, Player]) -> list[Text]:
    people = ((known[row.player], row.is_stranger) for row in rows)
    # Whoever was forgotten has left the results, so any name that is found may be shown.
    typed = [person.first_name_since(inf) if is_stranger else person.name for person, is_stranger in people]
    return [
        computer_name(row.player) or (verbatim(shown) if appearance(name) else phrase("name-unknown"))
        for row, name, shown in zip(rows, typed, told_apart(typed), strict=True)
    ]


def _kind(row: OpponentRow) -> Literal["person", "stranger", "computer", "forgotten"]:
    if row.player == NOBODY:
        return "forgotten"
    return "computer" if level_of(row.player) else "stranger" if row.is_stranger else "person"


def _place(start: str | None) -> str | None:
    return _checked(start, "[0-9]{14}[a-z0-9]{1,32}") if start else None


def _checked(start: str, pattern: str) -> str:
    if not re.fullmatch(pattern, start):
        raise NoSuchPage("refusal-bad-field", field="from")
    return start
