"""Gives a seed to whoever enters a season that has begun. They make up every match that they have missed."""

from engine.protocol.text import phrase
from engine.tournaments import formats, naming
from engine.tournaments.formats import Draw
from engine.tournaments.seasons.state import LEAST_NOTICE, Calendar
from engine.tournaments.state import Tournament
from engine.tournaments.teams import start


def keep(tournament: Tournament, now: float) -> None:
    """Follows every change. A team is given its seed as soon as it is complete."""
    calendar, draw = tournament.calendar, tournament.draw
    if calendar is None or draw is None:
        return
    if len(tournament.entrants) > draw.entrants:
        _admit(tournament, calendar, draw, now)
    for team in tournament.teams:
        is_ready = len(team.members) >= tournament.plan.team_size and tournament.seed_of_team(team) is None
        if is_ready and _is_open(tournament, calendar, draw):
            tournament.entrants.append(start.entrant_of(tournament, team))
            _admit(tournament, calendar, draw, now)


def note_closing(tournament: Tournament) -> None:
    """Follows the calendar. The members of a team that is still short stay on as people with no team."""
    calendar, draw = tournament.calendar, tournament.draw
    if calendar is None or draw is None:
        return
    took_entries, calendar.takes_entries = calendar.takes_entries, _is_open(tournament, calendar, draw)
    if took_entries and not calendar.takes_entries:
        teamless = [person.player for person in tournament.unattached]
        tournament.notify(teamless, phrase("season-notice-no-team-in-time"))
        for team in [team for team in tournament.teams if tournament.seed_of_team(team) is None]:
            tournament.notify(team.players, phrase("season-notice-team-too-late"))
            tournament.teams.remove(team)
            tournament.unattached += team.members


def closing_time(tournament: Tournament) -> float | None:
    calendar = tournament.calendar
    return calendar.dates[calendar.last_entry_round - 1] if calendar and tournament.takes_entries else None


def _is_open(tournament: Tournament, calendar: Calendar, draw: Draw) -> bool:
    return (
        tournament.plan.season.late_entry
        and tournament.status != "cancelled"
        and calendar.round <= calendar.last_entry_round
        and any(match.result is None and match.pool is not None for match in draw.matches)
        and formats.pool_for_newcomer(draw) is not None
    )


def _admit(tournament: Tournament, calendar: Calendar, draw: Draw, now: float) -> None:
    seed, pool = draw.entrants, formats.pool_for_newcomer(draw)
    assert pool is not None
    assert draw.layout is not None
    rivals = [other for other in draw.layout.pools[pool] if other not in draw.gone]
    is_imminent = calendar.dates[calendar.round - 1] < now + LEAST_NOTICE
    formats.admit(draw, first_round=calendar.round + 1 if is_imminent else calendar.round)
    newcomers, where = tournament.members_of(seed), naming.pool_name(draw, pool)
    tournament.fielded = list(dict.fromkeys([*tournament.fielded, *newcomers]))
    tournament.notify(newcomers, phrase("season-notice-admitted", pool=where, count=len(rivals)))
    tournament.notify(
        [player for rival in rivals for player in tournament.members_of(rival)],
        phrase("season-notice-newcomer", name=naming.entrant_name(tournament, seed), pool=where),
    )
