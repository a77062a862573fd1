"""Looks over a tournament's running battles once a second at most, however many people ask."""

import asyncio
import logging
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from engine.protocol.view import View
from engine.services.people.players import Player
from engine.services.rooms.repository import Cast
from engine.services.rooms.room import Room
from engine.services.tournaments.live_view import LiveBattle, live_battle
from engine.services.tournaments.repository import TournamentDocument, Tournaments
from engine.store import Store
from engine.tournaments.game import Game

FRESH_SECONDS = 1
KEPT_SECONDS = 60
ROOMS_AT_ONCE = 4
"""More would hold up the event loop."""

log = logging.getLogger(__name__)


class ShownLive(NamedTuple):
    battles: list[LiveBattle]
    cast: Cast


@dataclass
class _Last:
    """What was found when a tournament was last looked over."""

    looking: asyncio.Lock = field(default_factory=asyncio.Lock)
    at: float = -inf
    shown: ShownLive | None = None
    cast_made_from: object = None
    views: dict[str, View] = field(default_factory=dict)


class LiveMatches:
    def __init__(self, store: Store, tournaments: Tournaments) -> None:
        self._store = store
        self._tournaments = tournaments
        self._last: dict[str, _Last] = {}

    async def recent(self, tournament_id: str) -> ShownLive:
        """As it stood within the last second. It is the very same object for as long as nothing changes."""
        return await self._within(tournament_id, FRESH_SECONDS)

    async def now(self, tournament_id: str) -> ShownLive:
        return await self._within(tournament_id, 0)

    async def _within(self, tournament_id: str, seconds: float) -> ShownLive:
        now = self._store.now()
        if tournament_id not in self._last:
            self._last = {key: last for key, last in self._last.items() if now - last.at < KEPT_SECONDS}
        last = self._last.setdefault(tournament_id, _Last())
        async with last.looking:
            if last.shown is None or not (seconds and abs(now - last.at) < seconds):
                began = self._store.now()
                shown = await self._look(await self._tournaments.get(tournament_id), last)
                last.at, last.shown = began, last.shown if last.shown == shown else shown
            assert last.shown
            return last.shown

    async def _look(self, tournament_doc: TournamentDocument, last: _Last) -> ShownLive:
        tournament = tournament_doc.tournament
        games = sorted((game for game in tournament.games if game.live and game.made), key=_order)
        views: dict[str, View] = {}
        battles = []
        for start in range(0, len(games), ROOMS_AT_ONCE):
            batch = games[start : start + ROOMS_AT_ONCE]
            rooms, counts = await asyncio.gather(
                self._store.documents.find_all(Room, [game.id for game in batch]),
                asyncio.gather(*(self._store.headcounts.count(game.id) for game in batch)),
            )
            for game, room, watching in zip(batch, rooms, counts, strict=True):
                if room and room.active and (view := _public_view(room, last.views.get(room.id))):
                    views[room.id] = view
                    battles.append(replace(live_battle(tournament, game, view), watching=watching))
        made_from = tournament.revision, self._store.feed.count(Player.kind)
        is_same = made_from == last.cast_made_from
        cast = last.shown.cast if last.shown and is_same else await self._tournaments.cast(tournament_doc)
        last.views, last.cast_made_from = views, made_from
        return ShownLive(battles, cast)


def _order(game: Game) -> tuple[int, int]:
    return game.match, game.board


def _public_view(room: Room, last: View | None) -> View | None:
    if last and last.seq == room.seq_for(None):
        return last
    try:
        return room.view_for(None)
    except ValueError:
        # Today's rules may not accept an old battle, and that must not hide the others.
        log.exception("The room %s cannot be read", room.id)
        return None
