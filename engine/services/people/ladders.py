"""Ratings, for each group and ruleset. They follow from the results in order, so one can be taken back."""

import asyncio
from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.codec import compact_json, from_json
from engine.ratings.elo import RATING_VERSION, Game, Rating, beaten_seats, rate
from engine.services.people.players import Players
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import RECORD
from engine.store import Store
from engine.store.documents.repository import Change, Document
from engine.store.jobs.queue import Job

CHART = "chart"
"""A ladder has changed, so its players' ratings over time must follow."""

MOST_LADDERS = 100
STRANGERS = "strangers"
"""Stands for the group of the ladders on which the queue's battles count. There is no such group."""

_OF_PLAYER = "ladders"


class Ladder(Document, kw_only=True):
    kind = "ladder"

    ratings: dict[int, Rating] = {}
    rating_version: int = 1
    """Of the method that gave `ratings`."""
    entries: int = 0
    retracted: list[str] = []
    """The battles that no longer count, or must not when their result comes in."""


class Entry(Struct):
    """In a ladder's log: a battle's result, or a player who asked to be forgotten."""

    room: str = ""
    game: Game | None = None
    forgotten: int | None = None
    at: float | None = None
    """When the result came in. The first release did not note it."""


class Rung(NamedTuple):
    place: int
    """Equal figures share one."""
    player: int
    name: str
    rating: Rating
    arrival: int
    """How many had played on the ladder before them."""


class Ladders:
    def __init__(self, store: Store, players: Players) -> None:
        self._store = store
        self._documents = store.documents
        self._players = players

    async def ratings(self, group: str, ruleset: str) -> dict[int, Rating]:
        return (await self.current(_id(group, ruleset))).ratings

    async def ranking(
        self, group: str, ruleset: str, most: int | None = None, including: int | None = None
    ) -> list[Rung]:
        """With `most`, only so many of the best, and the player `including` wherever they stand."""
        ratings = await self.ratings(group, ruleset)
        best = sorted(ratings, key=lambda player: -ratings[player].shown)
        places: dict[int, int] = {}
        for position, number in enumerate(best, 1):
            places.setdefault(ratings[number].shown, position)
        if most is not None:
            best = best[:most] + [number for number in best[most:] if number == including]
        arrivals = {player: arrival for arrival, player in enumerate(ratings)}
        rungs = []
        for player in await self._players.all(best):
            name = player.first_name_since(inf) if group == STRANGERS else player.name
            rating = ratings[player.number]
            rungs.append(Rung(places[rating.shown], player.number, name, rating, arrivals[player.number]))
        return rungs

    async def most_played(self, group: str, rulesets: Sequence[str]) -> str:
        """The first of them, if the group has played none."""
        games = {}
        for ruleset in rulesets:
            games[ruleset] = sum(rating.games for rating in (await self.ratings(group, ruleset)).values())
        return max(games, key=games.__getitem__)

    async def status_of(self, room: Room) -> Literal["rated", "unrated", "voided"]:
        """Whether a finished battle counts."""
        if (group := ladder_of(room)) is None:
            return "unrated"
        ladder = await self.current(_id(group, room.lobby.terms.ruleset))
        if room.id in ladder.retracted:
            return "voided"
        return "rated" if await self._game(room) else "unrated"

    async def is_retracted(self, group: str, ruleset: str, room_id: str) -> bool:
        return room_id in (await self.current(_id(group, ruleset))).retracted

    async def of_player(self, player: int) -> list[tuple[str, str]]:
        """The group and the ruleset of each ladder that they have played on, the latest first."""
        ids = await self._store.indexes.newest(_OF_PLAYER, str(player), MOST_LADDERS)
        return [(group, ruleset) for group, _, ruleset in (ladder.partition("/") for ladder in ids)]

    async def count(self, job: Job) -> None:
        """Rates a finished battle."""
        room = await self._documents.get(Room, job.subject)
        game, group = await self._game(room), ladder_of(room)
        if game is None or group is None:
            return
        ladder_id = _id(group, room.lobby.terms.ruleset)
        for player in room.lobby.players:
            await self._store.indexes.add(_OF_PLAYER, str(player), ladder_id, self._store.now())
        await self._append(ladder_id, Entry(room=room.id, game=game, at=self._store.now()), command=room.id)

    async def retract(self, group: str, ruleset: str, room_id: str) -> None:
        """Takes a battle back, or sees to it that it is never counted."""
        ladder_id = _id(group, ruleset)
        while True:
            ladder = await self.current(ladder_id)
            if room_id in ladder.retracted:
                await self._store.jobs.schedule(Job(RECORD, room_id))
                return
            log = (await self._documents.log(Ladder, ladder_id))[: ladder.entries]
            amended = replace(ladder, retracted=[*ladder.retracted, room_id])
            if any(f'"{room_id}"'.encode() in entry for entry in log):
                await asyncio.to_thread(_recount, amended, log)
            await self._documents.change(
                Ladder, ladder_id, partial(self._swap, ladder, amended), blank=partial(_blank, ladder_id)
            )

    async def forget(self, player: int) -> None:
        for group, ruleset in await self.of_player(player):
            await self._append(_id(group, ruleset), Entry(forgotten=player))
        await self._store.indexes.clear(_OF_PLAYER, str(player))

    async def _game(self, room: Room) -> Game | None:
        seated = zip(await self._players.all(room.lobby.players), room.lobby.roster.members, strict=True)
        if any(player.forgot_since(member.joined_at) for player, member in seated):
            return None
        return _rated_game(room)

    async def current(self, ladder_id: str) -> Ladder:
        """Reads a ladder. One rated by an older method is first worked out again, in one commit."""
        ladder = await self._documents.find(Ladder, ladder_id) or _blank(ladder_id)
        while ladder.rating_version < RATING_VERSION:
            log = (await self._documents.log(Ladder, ladder_id))[: ladder.entries]
            recounted = replace(ladder, rating_version=RATING_VERSION)
            await asyncio.to_thread(_recount, recounted, log)
            ladder = await self._documents.change(Ladder, ladder_id, partial(self._swap, ladder, recounted))
        return ladder

    def _swap(self, old: Ladder, new: Ladder, change: Change[Ladder]) -> None:
        if change.document == old:
            change.document = new
            change.jobs[Job(CHART, new.id)] = self._store.now()

    async def _append(self, ladder_id: str, entry: Entry, command: str | None = None) -> None:
        def edit(change: Change[Ladder]) -> None:
            change.log.append(compact_json(entry))
            change.document.entries += 1
            apply_entry(change.document, entry)
            change.jobs[Job(CHART, ladder_id)] = self._store.now()

        await self._documents.change(
            Ladder, ladder_id, edit, command=command, blank=partial(_blank, ladder_id)
        )


def ladder_of(room: Room) -> str | None:
    """The group on whose ladders it may count."""
    return STRANGERS if room.lobby.pairing else room.group


def _blank(ladder_id: str) -> Ladder:
    return Ladder(id=ladder_id, rating_version=RATING_VERSION)


def _recount(ladder: Ladder, log: Sequence[bytes]) -> None:
    ladder.ratings = {}
    for entry in log:
        apply_entry(ladder, from_json(entry, Entry))


def apply_entry(ladder: Ladder, entry: Entry) -> None:
    if entry.forgotten:
        ladder.ratings.pop(entry.forgotten, None)
    elif entry.game and entry.room not in ladder.retracted:
        rate(ladder.ratings, entry.game)


def _rated_game(room: Room) -> Game | None:
    view = room.view_for(None)
    result = view.result
    if result is None or not result.rated:
        return None
    sides: dict[int, list[int]] = {}
    for player, side in zip(room.lobby.players, room.lobby.sides(), strict=True):
        sides.setdefault(side, []).append(player)
    winner = list(sides).index(room.lobby.sides()[result.winners[0]]) if result.winners else None
    beaten = [room.lobby.players[seat] for seat in beaten_seats(room.lobby.sides(), result, view.order)]
    excused = room.lobby.match.excused if room.lobby.match else []
    return Game(sides=list(sides.values()), winner=winner, beaten=beaten, excused=excused)


def _id(group: str, ruleset: str) -> str:
    return f"{group}/{ruleset}"
