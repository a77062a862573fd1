"""Takes a tournament from its seeding to its champion."""

from collections.abc import Mapping, Sequence

from engine.battle.state import PAUSE_NOTICE
from engine.protocol.text import phrase
from engine.timing.outages import OUTAGE_CHECK_SECONDS
from engine.tournaments import calls, formats, naming
from engine.tournaments.formats import Result
from engine.tournaments.game import UNSETTLED, Game
from engine.tournaments.seasons import bookings, dates
from engine.tournaments.series import series_result
from engine.tournaments.state import Entrant, Tournament
from engine.tournaments.teams import fixtures, rosters, start

LEAST_ENTRANTS = 2


def entrants_ready(tournament: Tournament) -> int:
    """How many would have a seed if it began now."""
    return start.teams_possible(tournament) if tournament.plan.has_teams else len(tournament.entrants)


def strength(tournament: Tournament, entrant: Entrant, strengths: Mapping[int, float]) -> float:
    """`strengths` has every contestant's."""
    team = tournament.team_of(entrant.player)
    return start.strength(tournament, team, strengths) if team else strengths[entrant.player]


def begin(tournament: Tournament, strengths: Mapping[int, float], now: float = 0) -> None:
    """Lots order the entrants, or those of equal strength when the seeding is by rating.

    A season's dates are counted from `now`.
    """
    plan = tournament.plan
    by_rating = plan.seeding == "rating"
    if plan.has_teams:
        start.complete_teams(tournament)
        tournament.entrants = [start.entrant_of(tournament, team) for team in tournament.teams]
    tournament.entrants.sort(
        key=lambda entrant: (
            -strength(tournament, entrant, strengths) if by_rating else 0,
            tournament.secret(f"lot:{entrant.player}"),
        )
    )
    lot = tournament.secret("ties").hex()
    if plan.is_season:
        dates.begin(tournament, lot, now)
    else:
        tournament.draw = formats.new_draw(plan.format, len(tournament.entrants), lot, plan.third_place)
    tournament.status, tournament.fielded = "running", tournament.contestants
    tournament.overseers = list(dict.fromkeys([*tournament.overseers, *tournament.impartial]))


def tick(tournament: Tournament, now: float, strengths: Mapping[int, float]) -> None:
    """Begins at the set time, and ends any wait that has gone on too long."""
    if tournament.status not in ("open", "paused") or tournament.outages.in_outage:
        return
    starts_at = tournament.plan.starts_at if tournament.status == "open" else None
    if starts_at is not None and starts_at <= now and entrants_ready(tournament) >= LEAST_ENTRANTS:
        begin(tournament, strengths, now)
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
        staying = [player for player in tournament.contestants if tournament.seed_of(player) not in gone]
        tournament.notify([*staying, *tournament.officials], phrase("cup-notice-pause-ends-soon"))


def cancel(tournament: Tournament, by: int | None = None) -> None:
    tournament.status = "cancelled"
    concerned = [person for person in (*tournament.contestants, *tournament.officials) if person != by]
    tournament.notify(concerned, phrase("cup-notice-cancelled", why=tournament.lapsed or "organiser"))


def move_on(tournament: Tournament, now: float) -> None:
    """Brings the games into line with the draw. It follows every change."""
    draw = tournament.draw
    if draw is None:
        return
    if tournament.active:
        tournament.expect_entrants(now)
    fixtures.settle(tournament, draw)
    bookings.keep(tournament, now)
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
            if tournament.plan.has_teams:
                fixtures.play(tournament, match, now)
            elif match.number not in called:
                first, second = map(tournament.members_of, match.players)
                calls.call(tournament, match, (first, second))


def next_alarm(tournament: Tournament, now: float) -> float | None:
    return min(
        filter(None, (_own_alarm(tournament, now), bookings.next_alarm(tournament, now))), default=None
    )


def _own_alarm(tournament: Tournament, now: float) -> float | None:
    plan = tournament.plan
    lineups_due = fixtures.next_alarm(tournament)
    if (tournament.status in ("open", "paused") or lineups_due) and tournament.outages.in_outage:
        return now + OUTAGE_CHECK_SECONDS
    if tournament.status == "open":
        return plan.starts_at or tournament.deadline
    if tournament.status == "paused":
        return _pause_alarm(tournament)
    asleep = tournament.status == "running" and plan.hours and not plan.hours.is_open(now)
    return plan.hours.opens(now) if asleep and plan.hours else lineups_due


def report(
    tournament: Tournament,
    game_id: str,
    came: Sequence[bool],
    winner: int | None,
    was_cut_short: bool = False,
) -> None:
    """Counts a game's end, once. `came` is by seat, and `winner` is a winning seat of a battle.

    A team's game `was_cut_short` if one of its players left the team before the battle or the window's end.
    """
    game = next((game for game in tournament.games if game.id == game_id), None)
    draw = tournament.draw
    if game is None or draw is None:
        return
    # A game that was cut short still shows who came.
    present = [player for player, has_come in zip(game.players, came, strict=True) if has_come]
    for seed in game.seeds:
        if any(player in present for player in tournament.members_of(seed)):
            formats.attend(draw, seed)
    if not game.live:
        return
    game.done, game.fought = True, all(came) and not was_cut_short
    game.winner = None if winner is None else game.seed_at(winner)
    if tournament.plan.has_teams:
        fixtures.report(tournament, game, present, was_cut_short)
        return
    result: Result | None
    if game.fought:
        winners = [played.winner for played in tournament.games_of(game.match) if played.fought]
        needs_winner = draw.eliminates(draw.match(game.match))
        result = series_result(winners, game.seeds, tournament.plan.best_of, needs_winner)
    elif any(came):
        result = Result(winner=game.seeds[came.index(True)], how="walkover")
    else:
        result = Result(winner=None, how="both_absent")
    if result:
        formats.record(draw, game.match, result)


def withdraw(tournament: Tournament, seed: int, by_choice: bool) -> None:
    """Someone who walks out of a battle loses it, or leaving would be a way to keep a rating.

    The teammates whom a captain takes along lose it too, but no rating.
    """
    assert tournament.draw is not None
    for game in tournament.games:
        if by_choice and game.live and seed in game.seeds:
            game.done, game.quitter = True, game.players_of(seed)[0]
            game.excuse(seed, chooser=tournament.entrants[seed].player)
            game.unsettle()
    for match in formats.ready(tournament.draw):
        if seed in match.seats:
            name, pairing = naming.entrant_subject(tournament, seed), naming.pairing(tournament, match)
            opponents = [
                person for other in match.players if other != seed for person in tournament.members_of(other)
            ]
            tournament.notify(opponents, phrase("cup-notice-opponent-gone", name=name, match=pairing))
    formats.withdraw(tournament.draw, seed, "withdrew" if by_choice else "disqualified")


def expel(tournament: Tournament, player: int) -> None:
    """Takes every office from someone who is banned from the group, and their place among the entrants."""
    tournament.depose(player)
    if tournament.active and player in tournament.contestants:
        take_out(tournament, player, by_choice=False)


def take_out(tournament: Tournament, player: int, by_choice: bool) -> None:
    """Takes out one person. A team stays in for as long as it has anyone."""
    seed, draw = tournament.seed_of(player), tournament.draw
    if draw and seed in draw.gone:
        return
    if tournament.plan.has_teams:
        rosters.take_out(tournament, player, by_choice)
    if seed is None or (tournament.plan.has_teams and tournament.members_of(seed)):
        return
    if draw is None:
        del tournament.entrants[seed]
    else:
        withdraw(tournament, seed, by_choice)


def void(game: Game) -> None:
    game.void = True
    game.unsettle()


def unsettled(tournament: Tournament) -> list[Game]:
    """The games whose rooms have yet to be made, ended, or told of a directive."""
    return [
        game
        for game in tournament.games
        if game.settled_to in (None, UNSETTLED) or (game.live and game.settled_to != tournament.directives)
    ]


def _pause_alarm(tournament: Tournament) -> float:
    return tournament.deadline if tournament.pause_noticed else tournament.deadline - PAUSE_NOTICE
