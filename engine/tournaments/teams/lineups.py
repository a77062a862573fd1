"""The secret line-ups of a team match: handing one in, waiting for both, and revealing them."""

from engine.battle.clocks import warning_time
from engine.protocol.text import Phrase, phrase
from engine.timing.hours import DAY_SECONDS, after
from engine.timing.paces import is_slow
from engine.tournaments import naming
from engine.tournaments.state import Tournament
from engine.tournaments.teams.model import Board, Fixture, Lineup, Team


def order_of(tournament: Tournament, team: Team) -> list[int]:
    """Its present members, in the order that a match would field them. Only they may be told it."""
    lineup = tournament.lineups.get(team.number)
    known = [player for player in lineup.order if player in team.players] if lineup else []
    return list(dict.fromkeys([*known, *team.players]))


def is_handed_in(tournament: Tournament, team: Team) -> bool:
    lineup = tournament.lineups.get(team.number)
    return lineup is not None and lineup.is_new


def has_choice(tournament: Tournament, team: Team) -> bool:
    plan = tournament.plan
    return len(team.members) > (plan.team_size if plan.team_match == "battle" else 1)


def is_wanted(tournament: Tournament, team: Team) -> bool:
    return has_choice(tournament, team) and not is_handed_in(tournament, team)


def next_match(tournament: Tournament, team: Team) -> int | None:
    """The number of the match that a line-up handed in now is for, if that is known."""
    seed, calendar, draw = tournament.seed_of_team(team), tournament.calendar, tournament.draw
    for fixture in tournament.fixtures:
        if seed in fixture.seeds and not fixture.boards:
            return fixture.match
    if calendar is None or draw is None:
        return None
    booked = (draw.match(number) for number in calendar.bookings)
    ahead = [match for match in booked if seed in match.seats and not tournament.fixture_of(match.number)]
    return min(ahead, key=calendar.time_of).number if ahead else None


def hand_in(tournament: Tournament, team: Team, first: list[int]) -> None:
    """Whoever is not named follows, in the order that they had."""
    order = list(dict.fromkeys([*first, *order_of(tournament, team)]))
    tournament.lineups[team.number] = Lineup(order=order, is_new=True)
    for player in team.players:
        tournament.tell_only(player)


def put_last(tournament: Tournament, team: Team, absentee: int) -> None:
    """Keeps a team whose captain hands in nothing from waiting for the same absentee in every match."""
    if not is_handed_in(tournament, team):
        others = [player for player in order_of(tournament, team) if player != absentee]
        tournament.lineups[team.number] = Lineup(order=[*others, absentee])


def collect(tournament: Tournament, fixture: Fixture, now: float) -> None:
    """Reveals the line-ups once both are in or their time is up. Until then, it asks the captains."""
    teams = [tournament.team_at(seed) for seed in fixture.seeds]
    first, second = (not is_wanted(tournament, team) for team in teams)
    fixture.handed_in = first, second
    awaited = [team.captain for team, is_in in zip(teams, fixture.handed_in, strict=True) if not is_in]
    if not awaited or _is_appointment(tournament, fixture, now):
        _reveal(tournament, fixture, teams)
    elif fixture.deadline is None:
        _start_waiting(tournament, fixture, now)
        tournament.notify(awaited, _about(tournament, fixture, "team-notice-field"))
    elif tournament.outages.in_outage:
        return
    elif fixture.deadline <= now:
        tournament.notify(awaited, _about(tournament, fixture, "team-notice-field-missed"))
        _reveal(tournament, fixture, teams)
    elif fixture.reminds_at is not None and fixture.reminds_at <= now:
        fixture.reminds_at = None
        tournament.notify(awaited, _about(tournament, fixture, "team-notice-field-soon"))


def extend(tournament: Tournament, fixture: Fixture, seconds: int) -> None:
    hours = tournament.plan.hours
    fixture.deadline = fixture.deadline and after(fixture.deadline, seconds, hours)
    fixture.reminds_at = fixture.reminds_at and after(fixture.reminds_at, seconds, hours)


def _is_appointment(tournament: Tournament, fixture: Fixture, now: float) -> bool:
    """In a season, the captains were asked ahead, and everyone has come for a set time."""
    calendar, draw = tournament.calendar, tournament.draw
    return bool(calendar and draw and calendar.is_appointment(draw.match(fixture.match), now))


def _start_waiting(tournament: Tournament, fixture: Fixture, now: float) -> None:
    """Where a night would stop a player's window, a captain has a day, which no night can use up."""
    plan = tournament.plan
    has_nights = is_slow(plan.pace) and plan.hours is None
    window = plan.playing_seconds(DAY_SECONDS if has_nights else plan.window)
    fixture.deadline = after(now, window, plan.hours)
    fixture.reminds_at = warning_time(fixture.deadline, window, plan.hours)


def _reveal(tournament: Tournament, fixture: Fixture, teams: list[Team]) -> None:
    size = tournament.plan.team_size
    first, second = orders = [order_of(tournament, team) for team in teams]
    places = (
        [slice(size)] if tournament.plan.team_match == "battle" else [slice(n, n + 1) for n in range(size)]
    )
    fixture.boards = [Board(sides=(first[place], second[place])) for place in places]
    fixture.reserves = first[size:], second[size:]
    fixture.deadline = fixture.reminds_at = None
    for team, order in zip(teams, orders, strict=True):
        tournament.lineups[team.number] = Lineup(order=order)
    tournament.notify([*first[size:], *second[size:]], _about(tournament, fixture, "team-notice-reserve"))


def _about(tournament: Tournament, fixture: Fixture, key: str) -> Phrase:
    assert tournament.draw is not None
    return phrase(key, match=naming.pairing(tournament, tournament.draw.match(fixture.match)))
