"""Keeps a season to its calendar: announces each match, reminds its players, and releases it in time."""

from collections.abc import Iterator

from engine.battle.breaks import LONG_BREAK
from engine.protocol.text import Text, phrase
from engine.timing.outages import OUTAGE_CHECK_SECONDS
from engine.tournaments import formats, naming
from engine.tournaments.formats import Draw, Match
from engine.tournaments.seasons import dates, late_entry
from engine.tournaments.seasons.moments import moment
from engine.tournaments.seasons.state import Booking, Calendar
from engine.tournaments.state import Tournament
from engine.tournaments.teams import lineups

FAIR_WARNING = 30 * 60


def keep(tournament: Tournament, now: float) -> None:
    """Follows every change. Nothing falls due during a pause or an outage."""
    calendar, draw = tournament.calendar, tournament.draw
    if calendar is None or draw is None or tournament.status == "cancelled":
        return
    late_entry.keep(tournament, now)
    dates.extend(calendar, tournament.plan, draw.rounds)
    _follow_draw(tournament, calendar, draw, now)
    if calendar.bookings and tournament.status != "paused" and not tournament.outages.in_outage:
        _turn_round(tournament, calendar, draw, now)
        for match, booking in waiting(tournament):
            _follow_clock(tournament, calendar, match, booking, now)
        _tell_players(tournament, calendar, draw, now)
    _release(tournament, calendar, draw)
    late_entry.note_closing(tournament)


def next_alarm(tournament: Tournament, now: float) -> float | None:
    calendar = tournament.calendar
    if calendar is None or tournament.status != "running":
        return None
    if tournament.outages.in_outage:
        return now + OUTAGE_CHECK_SECONDS
    alarms = calendar.dates[calendar.round - 1 : calendar.round]
    for match, booking in waiting(tournament):
        alarms.append(calendar.time_of(match) - (0 if booking.reminded else tournament.plan.season.reminder))
        if booking.proposal:
            alarms.append(booking.proposal.time)
    return min(alarms, default=None)


def waiting(tournament: Tournament) -> Iterator[tuple[Match, Booking]]:
    """The matches whose time has yet to come."""
    if tournament.calendar and tournament.draw:
        for number, booking in tournament.calendar.bookings.items():
            if not booking.due:
                yield tournament.draw.match(number), booking


def tell(tournament: Tournament, match: Match, seeds: list[int], key: str, **details: Text | int) -> None:
    """Each notice of a match says when it is to be played as things now stand."""
    assert tournament.calendar is not None
    time = moment(tournament.calendar.time_of(match), tournament.plan.zone)
    text = phrase(key, match=naming.pairing(tournament, match), time=time, **details)
    people = [player for seed in seeds for player in tournament.members_of(seed)]
    tournament.notify(people, text, match.number)


def ask_for_lineups(tournament: Tournament, match: Match) -> None:
    """A match at a set time does not keep both teams waiting for a captain, so they are asked ahead."""
    teams = [tournament.team_at(seed) for seed in match.players] if tournament.plan.has_teams else []
    awaited = [
        team.captain
        for team in teams
        if lineups.is_wanted(tournament, team) and lineups.next_match(tournament, team) == match.number
    ]
    request = phrase("season-notice-lineup", match=naming.pairing(tournament, match))
    tournament.notify(awaited, request, match.number)


def _follow_draw(tournament: Tournament, calendar: Calendar, draw: Draw, now: float) -> None:
    before, calendar.bookings = calendar.bookings, {}
    for match in draw.matches:
        booking = before.get(match.number)
        if match.result is None and None not in match.seats:
            mark = naming.match_mark(tournament, match)
            if booking is None or booking.mark != mark:
                booking = Booking(mark=mark, own_date=_own_date(tournament, calendar, match, now))
                # The first date was on the lobby's card.
                if now > calendar.began_at:
                    booking.note_new_time(booking.own_date or calendar.dates[match.round - 1], now)
            calendar.bookings[match.number] = booking
        elif booking and (booking.announced or booking.agreed) and not booking.due:
            _tell_of_walkover(tournament, match)


def _release(tournament: Tournament, calendar: Calendar, draw: Draw) -> None:
    assert draw.layout is not None
    before, due = draw.layout.due, [number for number, booking in calendar.bookings.items() if booking.due]
    formats.release(draw, due)
    for match in (draw.match(number) for number in due if number not in (*before, *draw.under_way)):
        news = phrase("season-notice-queued", match=naming.pairing(tournament, match))
        tournament.notify(tournament.people_in(match), news)


def _own_date(tournament: Tournament, calendar: Calendar, match: Match, now: float) -> float | None:
    """A replay, a substitute or a slow match before it can leave a match behind its round."""
    is_behind = match.round < calendar.round
    return (
        dates.next_with_notice(calendar.dates[match.round - 1], tournament.plan.zone, now)
        if is_behind
        else None
    )


def _tell_of_walkover(tournament: Tournament, match: Match) -> None:
    winner, loser = match.winner, match.loser
    if match.result and match.result.how == "walkover" and winner is not None and loser is not None:
        name, pairing = naming.entrant_subject(tournament, loser), naming.pairing(tournament, match)
        news = phrase("cup-notice-opponent-gone", name=name, match=pairing)
        tournament.notify(tournament.members_of(winner), news)


def _turn_round(tournament: Tournament, calendar: Calendar, draw: Draw, now: float) -> None:
    """A date that went by in a pause or an outage is put off, since nobody can be expected any more."""
    while calendar.round <= draw.rounds and (date := calendar.dates[calendar.round - 1]) <= now:
        is_awaited = any(
            match.round == calendar.round and booking.own_date is None
            for match, booking in waiting(tournament)
        )
        if is_awaited and now - date > LONG_BREAK:
            later = dates.next_with_notice(date, tournament.plan.zone, now)
            dates.move(tournament, calendar.round, later, now, by_itself=True)
        else:
            calendar.round += 1


def _follow_clock(
    tournament: Tournament, calendar: Calendar, match: Match, booking: Booking, now: float
) -> None:
    if booking.proposal and booking.proposal.time <= now < calendar.time_of(match):
        tell(tournament, match, [booking.proposal.by], "season-notice-unanswered")
        booking.proposal = None
    time = calendar.time_of(match)
    if now - time > LONG_BREAK:
        booking.agreed = None
        if calendar.date_of(match) < now + FAIR_WARNING and (
            booking.own_date or match.round < calendar.round
        ):
            booking.own_date = dates.next_with_notice(calendar.date_of(match), tournament.plan.zone, now)
        booking.note_new_time(calendar.time_of(match), now)
        tell(tournament, match, match.players, "season-notice-time-missed")
    elif time <= now:
        booking.due, booking.proposal = True, None
        if calendar.is_appointment(match, now):
            tournament.note_seen(dict.fromkeys(tournament.people_in(match), now))


def _tell_players(tournament: Tournament, calendar: Calendar, draw: Draw, now: float) -> None:
    """Someone who is in a match hears of their next when it is over, or with the reminder."""
    busy = {seed for number, it in calendar.bookings.items() if it.due for seed in draw.match(number).players}
    for match, booking in waiting(tournament):
        left = calendar.time_of(match) - now
        reminds = not booking.reminded and left <= tournament.plan.season.reminder
        is_open = match.round <= calendar.round or booking.own_date is not None
        if reminds:
            booking.announced = booking.reminded = True
            booking.expected = left >= FAIR_WARNING and not booking.is_sudden
            tell(tournament, match, match.players, "season-notice-reminder")
            ask_for_lineups(tournament, match)
        elif is_open and not booking.announced and busy.isdisjoint(match.players):
            booking.announced = True
            details = {"round": match.round, "agreed": booking.agreed is not None}
            tell(tournament, match, match.players, "season-notice-next", **details)
            ask_for_lineups(tournament, match)
