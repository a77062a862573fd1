"""A tournament's running battles in brief. Each is made from its public view, and from nothing else."""

from math import ceil
from typing import Literal

from msgspec import Struct

from engine.protocol.text import PersonName, Text
from engine.protocol.view import View
from engine.protocol.watching import ScoreRow
from engine.tournaments import naming
from engine.tournaments.game import Game
from engine.tournaments.state import Tournament


class SideScore(Struct, frozen=True):
    dealt: int
    """The damage that everybody has been told of."""
    fallen: int
    health: int | None
    """What is left, in percent. None where the rules keep it secret."""
    points: int | None
    """None where the rules count none."""


class LiveSide(Struct, frozen=True):
    seed: int
    name: Text
    players: list[Text]
    """Those who play this battle for a team. Empty for an entrant who is one person."""
    score: SideScore | None
    """None while kits are being picked, and for a battle that an earlier release began."""


class LiveBattle(Struct, frozen=True):
    id: str
    match: int
    status: Literal["preparing", "running", "paused"]
    round: int | None
    """The battle's own, once it has begun."""
    last_round: int | None
    sides: list[LiveSide]
    watching: int = 0


class LiveBattles(Struct, frozen=True):
    battles: list[LiveBattle]
    """By the number of their match."""


def live_battle(tournament: Tournament, game: Game, public: View) -> LiveBattle:
    track = next((track for track in public.tracks if track.id == "round"), None)
    return LiveBattle(
        id=game.id,
        match=game.match,
        status=public.status if public.status in ("running", "paused") else "preparing",
        round=track.value if track else None,
        last_round=track.max if track else None,
        sides=[_side(tournament, game, public, side) for side in (0, 1)],
    )


def _side(tournament: Tournament, game: Game, public: View, side: int) -> LiveSide:
    seed = game.seeds[side]
    seats = [seat for seat, own in enumerate(game.sides) if own == side]
    rows = [row for row in public.scoreboard.rows if row.seat in seats] if public.scoreboard else []
    players: list[Text] = [PersonName(player) for player in game.players_of(seed)]
    return LiveSide(
        seed=seed,
        name=naming.entrant_name(tournament, seed),
        players=players if tournament.plan.has_teams else [],
        score=_score(rows, public) if rows else None,
    )


def _score(rows: list[ScoreRow], public: View) -> SideScore:
    gauges = [row.health for row in rows if row.health]
    full = sum(gauge.max for gauge in gauges) if len(gauges) == len(rows) else 0
    points = [track.value for track in public.tracks if track.side == rows[0].side]
    return SideScore(
        dealt=sum(row.dealt for row in rows),
        fallen=sum(row.fallen for row in rows),
        # Rounded up, so that nobody who still stands is shown with nothing.
        health=ceil(100 * sum(gauge.value for gauge in gauges) / full) if full else None,
        points=sum(points) if points else None,
    )
