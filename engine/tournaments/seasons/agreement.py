"""Two opponents agree on a time within their round: one proposes it, and the other accepts or declines."""

from itertools import count, islice, takewhile
from math import ceil
from typing import Any

from engine.battle.breaks import LONG_BREAK
from engine.protocol.prompt import Action, Option, Param
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import Phrase, phrase
from engine.timing.hours import HOUR_SECONDS, days_later
from engine.tournaments import naming
from engine.tournaments.formats import Match, Seed
from engine.tournaments.seasons import bookings
from engine.tournaments.seasons.moments import moment, read_moment
from engine.tournaments.seasons.state import Booking, Calendar, Proposal
from engine.tournaments.state import Tournament

PROPOSE, ACCEPT, DECLINE = ACTIONS = "propose_time", "accept_time", "decline_time"
MOST_PROPOSALS = 10
"""From each side for one match, since each is a message to the other."""
MOST_SUGGESTED = 8
_QUARTER = 15 * 60


def options(tournament: Tournament, player: int | None) -> list[Option]:
    if not tournament.plan.is_season:
        return []
    reason, last = why_not(tournament, player), len(tournament.draw.matches) if tournament.draw else 1
    match = Param(
        name="match", kind="number", label=phrase("cup-param-match"), min=1, max=last, optional=True
    )

    def option(action: str) -> Option:
        label = phrase("season-param-time")
        time = Param(name="time", kind="text", label=label, max=60, optional=action != PROPOSE)
        return Option(
            action=action,
            label=phrase(f"season-option-{action}"),
            icon="clock",
            enabled=reason is None,
            reason=reason,
            params=[match, time],
        )

    return [option(action) for action in ACTIONS]


def act(tournament: Tournament, player: int, action: Action, now: float) -> None:
    """`action` has been checked against the options."""
    calendar, seed, args = tournament.calendar, tournament.seed_of(player), action.args
    assert calendar is not None
    assert seed is not None
    if action.action == PROPOSE:
        time = read_moment(args["time"], tournament.plan, now)
        own = matches_ahead(tournament, seed)
        spanning = [it for it in own if calendar.span_of(it)[0] < time <= calendar.span_of(it)[1]]
        _propose(tournament, calendar, _meant(tournament, seed, args, spanning or own[:1]), seed, time, now)
        return
    proposed = [it for it in matches_ahead(tournament, seed) if calendar.bookings[it.number].proposal]
    to_them = [it for it in proposed if (made := calendar.bookings[it.number].proposal) and made.by != seed]
    match = _meant(tournament, seed, args, to_them or proposed)
    booking = calendar.bookings[match.number]
    proposal = _answered(tournament, booking, args, now)
    if action.action == DECLINE:
        _decline(tournament, match, booking, proposal, seed)
    elif proposal.by == seed:
        raise Refusal("season-refusal-own-proposal")
    else:
        _accept(tournament, match, booking, proposal, now)


def matches_ahead(tournament: Tournament, seed: Seed) -> list[Match]:
    """An entrant's matches whose time has yet to come, the soonest first."""
    own = [match for match, _ in bookings.waiting(tournament) if seed in match.seats]
    return sorted(own, key=tournament.calendar.time_of) if tournament.calendar else []


def booked_for(tournament: Tournament, player: int) -> dict[int, Booking]:
    """Those of a person's matches that wait for their time, by their numbers."""
    seed = tournament.seed_of(player)
    waiting = bookings.waiting(tournament)
    return {match.number: booking for match, booking in waiting if seed is not None and seed in match.seats}


def suggested_times(tournament: Tournament, match: Match, now: float) -> list[float]:
    """A time soon, and that of the match's date on the last days before it."""
    calendar, plan = tournament.calendar, tournament.plan
    assert calendar is not None
    opens, date = calendar.span_of(match)
    soon = float(_QUARTER * ceil(now / _QUARTER + 1))
    daily = (days_later(date, -days, plan.zone) for days in count())
    times = {soon, *islice(takewhile(lambda time: time > soon, daily), MOST_SUGGESTED)}
    fitting = (
        time
        for time in times - {calendar.time_of(match)}
        if opens < time <= date and (plan.hours is None or plan.hours.is_open(time))
    )
    return sorted(fitting)[:MOST_SUGGESTED]


def why_not(tournament: Tournament, player: int | None) -> Phrase | None:
    seed = tournament.seed_of(player)
    if not tournament.active:
        return phrase("cup-refusal-ended")
    if seed is None:
        return phrase("team-refusal-not-seeded" if tournament.team_of(player) else "cup-refusal-not-in")
    if tournament.calendar is None:
        return phrase("cup-refusal-not-begun")
    if tournament.entrants[seed].player != player:
        return phrase("season-refusal-not-captain")
    return None if matches_ahead(tournament, seed) else phrase("season-refusal-no-match-ahead")


def _meant(tournament: Tournament, seed: Seed, args: dict[str, Any], likely: list[Match]) -> Match:
    if "match" in args:
        named = [match for match in matches_ahead(tournament, seed) if match.number == args["match"]]
        if not named:
            raise Refusal("season-refusal-not-ahead", match=args["match"])
        return named[0]
    if not likely:
        raise Refusal("season-refusal-no-proposal")
    if len(likely) > 1:
        raise Refusal("season-refusal-which-match", first=likely[0].number, second=likely[1].number)
    return likely[0]


def _propose(
    tournament: Tournament, calendar: Calendar, match: Match, seed: Seed, time: float, now: float
) -> None:
    """What was agreed before stands until this is accepted. Proposing the other's own time accepts it."""
    booking, zone, (opens, date) = (
        calendar.bookings[match.number],
        tournament.plan.zone,
        calendar.span_of(match),
    )
    if not opens < time <= date:
        span = {"opens": moment(max(opens, now), zone), "date": moment(date, zone)}
        raise Refusal("season-refusal-out-of-round", match=match.number, **span)
    if time == calendar.time_of(match):
        raise Refusal("season-refusal-same-time", time=moment(time, zone))
    if booking.proposal and booking.proposal.time == time:
        if booking.proposal.by != seed:
            _accept(tournament, match, booking, booking.proposal, now)
        return
    if booking.proposers.count(seed) >= MOST_PROPOSALS:
        raise Refusal("season-refusal-many-proposals", most=MOST_PROPOSALS)
    _check_free(tournament, match, time)
    booking.proposal = Proposal(by=seed, time=time, made_at=now)
    booking.proposers.append(seed)
    _tell_opponent(tournament, match, seed, "season-notice-proposed", time)


def _answered(tournament: Tournament, booking: Booking, args: dict[str, Any], now: float) -> Proposal:
    """An answer that names a time is to that proposal alone."""
    proposal = booking.proposal
    if proposal is None or proposal.time <= now:
        raise (Stale if "time" in args else Refusal)("season-refusal-no-proposal")
    if "time" in args and read_moment(args["time"], tournament.plan, now) != proposal.time:
        raise Stale("season-refusal-other-proposal", time=moment(proposal.time, tournament.plan.zone))
    return proposal


def _accept(tournament: Tournament, match: Match, booking: Booking, proposal: Proposal, now: float) -> None:
    """Accepting an old proposal at the last moment must not catch its author away.

    Two captains who agree to play at once show only that they themselves are there.
    """
    _check_free(tournament, match, proposal.time)
    left = proposal.time - now
    booking.agreed, booking.proposal, booking.is_sudden = proposal.time, None, False
    booking.reminded = left <= tournament.plan.season.reminder
    booking.announced |= booking.reminded
    all_are_there = now - proposal.made_at <= LONG_BREAK and not tournament.plan.has_teams
    booking.expected = booking.reminded and (left >= bookings.FAIR_WARNING or all_are_there)
    bookings.tell(tournament, match, match.players, "season-notice-agreed")
    if booking.reminded:
        bookings.ask_for_lineups(tournament, match)


def _decline(tournament: Tournament, match: Match, booking: Booking, proposal: Proposal, seed: Seed) -> None:
    booking.proposal = None
    key = "season-notice-taken-back" if proposal.by == seed else "season-notice-declined"
    _tell_opponent(tournament, match, seed, key, proposal.time)


def _tell_opponent(tournament: Tournament, match: Match, seed: Seed, key: str, proposed: float) -> None:
    name, time = naming.entrant_subject(tournament, seed), moment(proposed, tournament.plan.zone)
    others = [other for other in match.players if other != seed]
    bookings.tell(tournament, match, others, key, name=name, proposed=time)


def _check_free(tournament: Tournament, match: Match, time: float) -> None:
    for other, booking in bookings.waiting(tournament):
        is_near = booking.agreed is not None and abs(booking.agreed - time) < HOUR_SECONDS
        if is_near and other is not match and set(other.players) & set(match.players):
            raise Refusal("season-refusal-clash", match=other.number)
