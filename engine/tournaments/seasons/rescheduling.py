"""The officials' commands over a season's calendar: a round's date, and one match's."""

from typing import Any

from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.tournaments.corrections import AlreadySo
from engine.tournaments.seasons import bookings, dates
from engine.tournaments.seasons.moments import moment, read_moment
from engine.tournaments.state import Tournament


def round_param(tournament: Tournament) -> Param:
    rounds = tournament.draw.rounds if tournament.draw else 1
    return Param(name="round", kind="number", label=phrase("season-param-round"), min=1, max=rounds)


def time_param(tournament: Tournament) -> Param:
    return Param(
        name="time", kind="text", label=phrase("season-param-date", zone=tournament.plan.zone), max=60
    )


def move_round(tournament: Tournament, args: dict[str, Any], now: float) -> tuple[Text, Text]:
    """Gives the date as it was, and as it is."""
    calendar, zone, round_ = tournament.calendar, tournament.plan.zone, args["round"]
    assert calendar is not None
    time, before = read_moment(args["time"], tournament.plan, now), calendar.dates[round_ - 1]
    if time == before:
        raise AlreadySo("season-refusal-same-time", time=moment(time, zone))
    dates.check_move(calendar, round_, time, zone, now)
    dates.move(tournament, round_, time, now)
    return moment(before, zone), moment(time, zone)


def move_match(tournament: Tournament, args: dict[str, Any], now: float) -> tuple[Text, Text]:
    """It may leave its round. What its opponents had agreed goes, and they may agree anew."""
    calendar, zone = tournament.calendar, tournament.plan.zone
    assert calendar is not None
    found = [both for both in bookings.waiting(tournament) if both[0].number == args["match"]]
    if not found:
        raise Refusal("season-refusal-not-waiting", match=args["match"])
    (match, booking), time = found[0], read_moment(args["time"], tournament.plan, now)
    before = calendar.time_of(match)
    if time == before:
        raise AlreadySo("season-refusal-same-time", time=moment(time, zone))
    dates.check_notice(time, now)
    booking.own_date, booking.agreed, booking.proposal, booking.announced = time, None, None, True
    booking.note_new_time(time, now)
    bookings.tell(tournament, match, match.players, "season-notice-match-moved")
    return moment(before, zone), moment(time, zone)
