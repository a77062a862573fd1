"""The dates of a season's rounds: how they are first set, and how they move."""

from itertools import count
from math import ceil

from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.timing.hours import DAY_SECONDS, HOUR_SECONDS, days_later
from engine.tournaments.formats import Layout, new_season
from engine.tournaments.plan import Plan
from engine.tournaments.seasons.moments import moment
from engine.tournaments.seasons.state import LEAST_NOTICE, Calendar
from engine.tournaments.state import Tournament

USUAL_CLOCK = 19 * 60
LEAST_GAP = HOUR_SECONDS
"""Between two dates, and from an official's decision to the date that it sets."""


def begin(tournament: Tournament, lot: str, now: float) -> None:
    """Gives a season its draw, and its rounds their dates."""
    plan = tournament.plan
    layout = Layout(pools=[], size=plan.season.size, places=plan.season.places, third_place=plan.third_place)
    draw = tournament.draw = new_season(plan.format, len(tournament.entrants), lot, layout)
    assert draw.layout is not None
    half_way = ceil(draw.layout.league_rounds / 2)
    tournament.calendar = Calendar(began_at=now, dates=[_first_date(plan, now)], last_entry_round=half_way)
    extend(tournament.calendar, plan, draw.rounds)


def extend(calendar: Calendar, plan: Plan, rounds: int) -> None:
    while len(calendar.dates) < rounds:
        calendar.dates.append(days_later(calendar.dates[-1], plan.season.days, plan.zone))


def next_with_notice(date: float, zone: str, now: float) -> float:
    """The same time of day, on the first day that leaves everyone enough notice."""
    passed = max(0, int((now - date) // DAY_SECONDS))
    later = (days_later(date, days, zone) for days in count(passed))
    return next(time for time in later if time >= now + LEAST_NOTICE)


def check_notice(time: float, now: float) -> None:
    if time < now + LEAST_GAP:
        raise Refusal("season-refusal-too-soon")


def check_move(calendar: Calendar, round_: int, time: float, zone: str, now: float) -> None:
    if round_ < calendar.round:
        raise Refusal("season-refusal-round-passed", round=round_)
    check_notice(time, now)
    if round_ > 1 and time < calendar.opening(round_) + LEAST_GAP:
        earlier = moment(calendar.opening(round_), zone)
        raise Refusal("season-refusal-before-round", round=round_ - 1, date=earlier)


def move(tournament: Tournament, round_: int, time: float, now: float, by_itself: bool = False) -> None:
    """If it would reach the next round's date, all the later ones move by as many days."""
    calendar, draw, zone = tournament.calendar, tournament.draw, tournament.plan.zone
    assert calendar is not None
    assert draw is not None
    later = calendar.dates[round_:]
    pushes = bool(later) and later[0] < time + LEAST_GAP
    if pushes:
        least = round((time - calendar.dates[round_ - 1]) / DAY_SECONDS)
        days = next(days for days in count(least) if days_later(later[0], days, zone) >= time + LEAST_GAP)
        later = [days_later(date, days, zone) for date in later]
    before = {number: calendar.time_of(draw.match(number)) for number in calendar.bookings}
    calendar.dates[round_ - 1 :] = [time, *later]
    staying = [player for seed in draw.staying for player in tournament.members_of(seed)]
    key = "season-notice-date-missed" if by_itself else "season-notice-date-moved"
    tournament.notify(
        [*staying, *(tournament.officials if by_itself else [])],
        phrase(key, round=round_, date=moment(time, zone), pushes=pushes),
    )
    for number, booking in calendar.bookings.items():
        date = calendar.date_of(draw.match(number))
        if booking.proposal and booking.proposal.time > date:
            booking.proposal = None
        if booking.agreed and booking.agreed > date and not booking.due:
            booking.agreed, booking.announced = None, False
        if (moved_to := calendar.time_of(draw.match(number))) != before[number]:
            booking.note_new_time(moved_to, now)


def _first_date(plan: Plan, now: float) -> float:
    """One that went by while the lobby waited moves on by whole rounds, and so keeps its weekday."""
    season = plan.season
    date = season.first_date or days_later(now, season.days, plan.zone, USUAL_CLOCK)
    while date < now - LEAST_GAP:
        date = days_later(date, season.days, plan.zone)
    if plan.hours and not plan.hours.is_open(date):
        date = plan.hours.opens(date)
    return max(date, 60.0 * ceil(now / 60))
