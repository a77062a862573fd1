"""Takes a tournament from its seeding to its champion."""

import base64
import hmac
from collections.abc import Mapping

from engine.battle.state import PAUSE_NOTICE
from engine.protocol.text import phrase
from engine.timing.outages import OUTAGE_CHECK_SECONDS
from engine.tournaments import formats, naming
from engine.tournaments.formats import Match, Result
from engine.tournaments.series import series_result
from engine.tournaments.state import Game, Tournament

LEAST_ENTRANTS = 2
UNSETTLED = -1


def begin(tournament: Tournament, strengths: Mapping[int, float]) -> None:
    """Lots order the entrants, or those of equal strength when the seeding is by rating."""
    plan = tournament.plan
    by_rating = plan.seeding == "rating"
    tournament.entrants.sort(
        key=lambda entrant: (
            -strengths[entrant.player] if by_rating else 0,
            secret(tournament, f"lot:{entrant.player}"),
        )
    )
    lot = secret(tournament, "ties").hex()
    tournament.draw = formats.new_draw(plan.format, len(tournament.entrants), lot, plan.third_place)
    tournament.status, tournament.fielded = "running", tournament.players
    tournament.overseers = list(dict.fromkeys([*tournament.overseers, *tournament.impartial]))


def tick(tournament: Tournament, now: float, strengths: Mapping[int, float]) -> None:
    """Begins at the set time, and ends any wait that has gone on too long."""
    if tournament.status not in ("open", "paused") or tournament.outages.in_outage:
        return
    starts_at = tournament.plan.starts_at if tournament.status == "open" else None
    if starts_at is not None and starts_at <= now and len(tournament.entrants) >= LEAST_ENTRANTS:
        begin(tournament, strengths)
    elif (starts_at or tournament.deadline) <= now:
        if tournament.status == "open":
            tournament.lapsed = "too_few" if starts_at else "idle"
            cancel(tournament)
        else:
            tournament.status, tournament.pause_ran_out = "running", True
        tournament.directives += 1
    elif tournament.status == "paused" and _pause_alarm(tournament) <= now:
        tournament.pause_noticed = True
        gone = tournament.draw.gone if tournament.draw else []
        staying = [player for seed, player in enumerate(tournament.players) if seed not in gone]
        tournament.notify([*staying, *tournament.officials], phrase("cup-notice-pause-ends-soon"))


def cancel(tournament: Tournament, by: int | None = None) -> None:
    tournament.status = "cancelled"
    concerned = [person for person in (*tournament.players, *tournament.officials) if person != by]
    tournament.notify(concerned, phrase("cup-notice-cancelled", why=tournament.lapsed or "organiser"))


def move_on(tournament: Tournament, now: float) -> None:
    """Brings the games into line with the draw. It follows every change."""
    draw = tournament.draw
    if draw is None:
        return
    if tournament.active:
        tournament.expect_entrants(now)
    ready = {match.number: match for match in formats.ready(draw)} if tournament.status != "cancelled" else {}
    for game in tournament.games:
        if game.live and (game.match not in ready or ready[game.match].seats != game.seeds):
            void(game)
    if tournament.status in ("running", "over"):
        tournament.status = "over" if formats.finished(draw) else "running"
    hours = tournament.plan.hours
    if tournament.status == "running" and (hours is None or hours.is_open(now)):
        called = {game.match for game in tournament.games if game.live}
        for match in ready.values():
            if match.number not in called:
                _call(tournament, match)


def next_alarm(tournament: Tournament, now: float) -> float | None:
    plan = tournament.plan
    if tournament.status in ("open", "paused") and tournament.outages.in_outage:
        return now + OUTAGE_CHECK_SECONDS
    if tournament.status == "open":
        return plan.starts_at or tournament.deadline
    if tournament.status == "paused":
        return _pause_alarm(tournament)
    asleep = tournament.status == "running" and plan.hours and not plan.hours.is_open(now)
    return plan.hours.opens(now) if asleep and plan.hours else None


def report(tournament: Tournament, game_id: str, came: tuple[bool, bool], winner: int | None) -> None:
    """Counts a game's end, once. `winner` is the winning seat of a battle, which both came to."""
    game = next((game for game in tournament.games if game.id == game_id), None)
    draw = tournament.draw
    if game is None or draw is None:
        return
    # A game that was cut short still shows who came.
    for seed, player, present in zip(game.seeds, game.players, came, strict=True):
        if present and tournament.players[seed] == player:
            formats.attend(draw, seed)
    if not game.live:
        return
    game.done, game.fought = True, all(came)
    game.winner = None if winner is None else game.seeds[winner]
    result: Result | None
    if game.fought:
        winners = [played.winner for played in tournament.games_of(game.match) if played.fought]
        result = series_result(winners, game.seeds, tournament.plan.best_of, draw.knockout)
    elif any(came):
        result = Result(winner=game.seeds[came.index(True)], how="walkover")
    else:
        result = Result(winner=None, how="both_absent")
    if result:
        formats.record(draw, game.match, result)


def withdraw(tournament: Tournament, seed: int, by_choice: bool) -> None:
    """Someone who walks out of a battle loses it, or leaving would be a way to keep a rating."""
    assert tournament.draw is not None
    for game in tournament.games:
        if by_choice and game.live and seed in game.seeds:
            game.done, game.quitter = True, tournament.players[seed]
            _unsettle(game)
    for match in formats.ready(tournament.draw):
        if seed in match.seats:
            name, pairing = naming.entrant_name(tournament, seed), naming.pairing(tournament, match)
            opponents = [tournament.players[other] for other in match.players if other != seed]
            tournament.notify(opponents, phrase("cup-notice-opponent-gone", name=name, match=pairing))
    formats.withdraw(tournament.draw, seed, "withdrew" if by_choice else "disqualified")


def expel(tournament: Tournament, player: int) -> None:
    """Takes every office from someone who is banned from the group, and their place among the entrants."""
    tournament.depose(player)
    seed = tournament.seed_of(player)
    if seed is None or not tournament.active:
        return
    if tournament.draw is None:
        del tournament.entrants[seed]
    elif seed not in tournament.draw.gone:
        withdraw(tournament, seed, by_choice=False)


def void(game: Game) -> None:
    game.void = True
    _unsettle(game)


def unsettled(tournament: Tournament) -> list[Game]:
    """The games whose rooms have yet to be made, ended, or told of a directive."""
    return [
        game
        for game in tournament.games
        if game.settled_to in (None, UNSETTLED) or (game.live and game.settled_to != tournament.directives)
    ]


def secret(tournament: Tournament, purpose: str) -> bytes:
    return hmac.digest(bytes.fromhex(tournament.seed), purpose.encode(), "sha256")


def _pause_alarm(tournament: Tournament) -> float:
    return tournament.deadline if tournament.pause_noticed else tournament.deadline - PAUSE_NOTICE


def _unsettle(game: Game) -> None:
    game.settled_to = UNSETTLED


def _call(tournament: Tournament, match: Match) -> None:
    first, second = match.players
    maps, players = tournament.plan.maps, tournament.players
    turn = match.round - 1 + len(tournament.games_of(match.number))
    game_id = base64.b32encode(secret(tournament, f"game:{len(tournament.games)}")).decode().lower()[:12]
    pair = players[first], players[second]
    tournament.games.append(
        Game(id=game_id, match=match.number, seeds=(first, second), players=pair, map=maps[turn % len(maps)])
    )
