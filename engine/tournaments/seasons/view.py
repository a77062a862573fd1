"""What one person sees of a season's calendar and tables. Only the two opponents see a proposal."""

from msgspec import Struct
from msgspec.structs import asdict

from engine.protocol.text import Text
from engine.timing.hours import local_time
from engine.tournaments import formats, naming
from engine.tournaments.formats import Match, Seed, Table
from engine.tournaments.seasons import agreement, bookings, late_entry
from engine.tournaments.seasons.moments import short_moment
from engine.tournaments.seasons.state import Calendar
from engine.tournaments.state import Tournament


class Moment(Struct, frozen=True):
    time: float
    label: Text
    """In the season's time zone."""
    local: str
    """The same as "2027-01-31T20:00"."""


class RoundView(Struct, frozen=True):
    number: int
    opens: float
    date: Moment
    """When its matches are called, unless they have a time of their own."""
    playoff: bool


class TableView(Table):
    name: Text


class MatchTime(Struct, frozen=True):
    match: int
    at: Moment
    agreed: bool


class Appointment(MatchTime, frozen=True):
    """A match of the viewer's whose time has yet to come."""

    opens: float
    date: Moment
    """A time may be agreed from `opens` until then."""
    proposal: Moment | None
    proposal_is_mine: bool
    may_agree: bool
    """Of a team, only the captain may."""
    suggested: list[Moment]
    """Times to propose."""


class SeasonView(Struct, frozen=True):
    number: int
    zone: str
    first_date: Moment | None
    """Until it begins, the date that has been set for its first round."""
    round: int
    """The one whose date comes next, or the last. It is 0 until the season begins."""
    rounds: list[RoundView]
    tables: list[TableView]
    times: list[MatchTime]
    """Of the matches that wait for another time than their round's date."""
    appointments: list[Appointment]
    """The soonest first."""
    entry_closes: Moment | None
    """While it takes late entries."""


def season_view(tournament: Tournament, player: int | None, now: float) -> SeasonView | None:
    plan, calendar, draw = tournament.plan, tournament.calendar, tournament.draw
    if not plan.is_season:
        return None
    if calendar is None or draw is None or draw.layout is None:
        first = _moment(tournament, plan.season.first_date) if plan.season.first_date else None
        return SeasonView(tournament.number, plan.zone, first, 0, [], [], [], [], None)
    closes = late_entry.closing_time(tournament)
    return SeasonView(
        number=tournament.number,
        zone=plan.zone,
        first_date=None,
        round=min(calendar.round, draw.rounds),
        rounds=[
            RoundView(n, calendar.opening(n), _moment(tournament, date), n > draw.layout.league_rounds)
            for n, date in enumerate(calendar.dates, 1)
        ],
        tables=[
            TableView(**asdict(table), name=naming.pool_name(draw, table.pool))
            for table in formats.tables(draw)
        ],
        times=[
            MatchTime(match.number, _moment(tournament, calendar.time_of(match)), booking.agreed is not None)
            for match, booking in bookings.waiting(tournament)
            if tournament.active and (booking.agreed or booking.own_date)
        ],
        appointments=appointments(tournament, player, now),
        entry_closes=_moment(tournament, closes) if closes else None,
    )


def appointments(tournament: Tournament, player: int | None, now: float) -> list[Appointment]:
    calendar, seed = tournament.calendar, tournament.seed_of(player)
    if calendar is None or seed is None or not tournament.active:
        return []
    is_captain = tournament.entrants[seed].player == player
    own = agreement.matches_ahead(tournament, seed)
    return [_appointment(tournament, calendar, match, seed, is_captain, now) for match in own]


def _appointment(
    tournament: Tournament,
    calendar: Calendar,
    match: Match,
    seed: Seed,
    is_captain: bool,
    now: float,
) -> Appointment:
    booking, (opens, date) = calendar.bookings[match.number], calendar.span_of(match)
    suggested = agreement.suggested_times(tournament, match, now) if is_captain else []
    return Appointment(
        match=match.number,
        at=_moment(tournament, calendar.time_of(match)),
        agreed=booking.agreed is not None,
        opens=opens,
        date=_moment(tournament, date),
        proposal=_moment(tournament, booking.proposal.time) if booking.proposal else None,
        proposal_is_mine=booking.proposal is not None and booking.proposal.by == seed,
        may_agree=is_captain,
        suggested=[_moment(tournament, time) for time in suggested],
    )


def _moment(tournament: Tournament, time: float) -> Moment:
    zone = tournament.plan.zone
    return Moment(time, short_moment(time, zone), f"{local_time(time, zone):%Y-%m-%dT%H:%M}")
