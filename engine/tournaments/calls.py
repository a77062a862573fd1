"""Calls the players of a match to its next battle."""

import base64

from engine.tournaments.formats import Match
from engine.tournaments.game import Game
from engine.tournaments.state import Tournament
from engine.tournaments.teams.model import Sides


def call(tournament: Tournament, match: Match, sides: Sides, board: int = 0) -> None:
    first, second = match.players
    maps = tournament.plan.maps
    earlier = [game for game in tournament.games_of(match.number) if game.board == board]
    turn = match.round - 1 + sum(game.fought for game in earlier)
    game_id = base64.b32encode(tournament.secret(f"game:{len(tournament.games)}")).decode().lower()[:12]
    tournament.games.append(
        Game(
            id=game_id,
            match=match.number,
            seeds=(first, second),
            players=(*sides[0], *sides[1]),
            map=maps[turn % len(maps)],
            first_side=len(sides[0]),
            board=board,
            follows=earlier[-1].id if earlier and not earlier[-1].fought else None,
        )
    )
