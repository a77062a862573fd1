"""How a draw moves on: results, withdrawals, corrections, and all that follows from them."""

from msgspec.structs import replace

from engine.tournaments.formats import knockout, playoff, pools, robin, swiss
from engine.tournaments.formats.draw import (
    MOST_ENTRANTS,
    MOST_IN_A_SEASON,
    RANKING_VERSION,
    Departure,
    Draw,
    Format,
    Layout,
    Match,
    Pair,
    Result,
    Seed,
)
from engine.tournaments.formats.places import finished


def new_draw(format: Format, entrants: int, lot: str, third_place: bool = False) -> Draw:  # noqa: A002
    """Only a single elimination of four or more has a match for third."""
    if not 2 <= entrants <= MOST_ENTRANTS[format]:
        raise ValueError(f"{format} takes 2 to {MOST_ENTRANTS[format]} entrants, not {entrants}")
    draw = Draw(format=format, entrants=entrants, lot=lot, ranking_version=RANKING_VERSION)
    if draw.knockout:
        knockout.lay_out(draw, third_place)
    elif format == "robin":
        robin.lay_out(draw)
    else:
        swiss.lay_out(draw)
    _settle(draw)
    return draw


def new_season(kind: Format, entrants: int, lot: str, layout: Layout) -> Draw:
    """`layout` has the organiser's numbers, and no pools yet."""
    if not 2 <= entrants <= MOST_IN_A_SEASON:
        raise ValueError(f"a season takes 2 to {MOST_IN_A_SEASON} entrants, not {entrants}")
    draw = Draw(format=kind, entrants=entrants, lot=lot, ranking_version=RANKING_VERSION, layout=layout)
    pools.lay_out(draw)
    _settle(draw)
    return draw


def admit(draw: Draw, first_round: int) -> None:
    """Gives a season its next seed, who meets all of their pool from that round on."""
    pools.admit(draw, first_round)
    _settle(draw)


def release(draw: Draw, numbers: list[int]) -> None:
    """Names all the matches of a season whose time has come."""
    assert draw.layout is not None
    if numbers != draw.layout.due:
        draw.layout = replace(draw.layout, due=numbers)
        draw.under_way = _playable(draw)


def ready(draw: Draw) -> list[Match]:
    """The matches to be played now. Each stays here until it has a result or is voided."""
    return [draw.match(number) for number in draw.under_way]


def fits(draw: Draw, number: int, result: Result | None) -> bool:
    """Whether there is such a match, with two opponents, and it could end so (None: be replayed)."""
    if not 1 <= number <= len(draw.matches) or None in draw.match(number).seats:
        return False
    if result is None:
        return True
    if result.winner is None:
        return result.how == "both_absent" or (result.drawn and not draw.eliminates(draw.match(number)))
    return result.winner in draw.match(number).seats and result.how in ("played", "walkover", "ruled")


def record(draw: Draw, number: int, result: Result) -> None:
    """The same result again changes nothing. Another one is a correction, which is for `reopen`."""
    if draw.match(number).result not in (None, result):
        raise ValueError(f"match {number} already has a result")
    _put(draw, number, result)


def attend(draw: Draw, seed: Seed) -> None:
    """Notes that they have turned up for a battle."""
    if seed not in draw.came:
        draw.came.append(seed)


def withdraw(draw: Draw, seed: Seed, reason: Departure = "withdrew") -> None:
    """Their open and later matches are walkovers, and the results they have stay in the draw."""
    if not 0 <= seed < draw.entrants:
        raise ValueError(f"there is no seed {seed}")
    if seed not in draw.gone:
        _adopt_ranking(draw)
        draw.gone.append(seed)
        draw.departures[seed] = reason
        _settle(draw)


def reinstate(draw: Draw, seed: Seed, forfeits: list[int]) -> list[Match]:
    """Brings a seed back to play the matches with these numbers. Gives the voided matches as they were."""
    before = _copies(draw)
    draw.gone.remove(seed)
    draw.departures.pop(seed, None)
    for number in forfeits:
        draw.match(number).result = None
    _adopt_ranking(draw)
    _settle(draw)
    return _reseated(draw, before)


def add_round(draw: Draw, pairs: list[Pair]) -> None:
    """Does nothing unless a round is due, since the draw may have moved on while it was being paired."""
    if not swiss.needs_pairing(draw):
        return
    seated = [seed for both in pairs for seed in both if seed is not None]
    if sorted(seed for seed in seated if seed not in draw.gone) != draw.staying:
        raise ValueError("a round seats everyone once")
    draw.add_league_round(pairs)
    _settle(draw)


def dependents(draw: Draw, number: int, result: Result | None) -> list[Match]:
    """What `reopen` would void. Only a knockout or a play-off has any: Swiss rounds stand as paired."""
    return reopen(replace(draw, matches=_copies(draw)), number, result)


def reopen(draw: Draw, number: int, result: Result | None) -> list[Match]:
    """Corrects a result, or takes it away for a replay. Gives the voided matches as they were."""
    before = _copies(draw)
    _put(draw, number, result)
    return _reseated(draw, before)


def _reseated(draw: Draw, before: list[Match]) -> list[Match]:
    seats = {match.number: match.seats for match in draw.matches}
    return [match for match in before if None not in match.seats and seats.get(match.number) != match.seats]


def _copies(draw: Draw) -> list[Match]:
    return [replace(match) for match in draw.matches]


def _put(draw: Draw, number: int, result: Result | None) -> None:
    if not fits(draw, number, result):
        raise ValueError(f"match {number} cannot take {result!r}")
    _adopt_ranking(draw)
    draw.match(number).result = result
    _settle(draw, tables_changed=draw.match(number).pool is not None)


def _adopt_ranking(draw: Draw) -> None:
    if not finished(draw):
        draw.ranking_version = RANKING_VERSION


def _settle(draw: Draw, tables_changed: bool = False) -> None:
    """One pass is enough for any cascade, because a match comes after its sources."""
    gone = set(draw.gone)
    for match in draw.matches:
        _settle_match(draw, match, gone)
    if draw.format == "double":
        knockout.keep_reset(draw)
        _settle_match(draw, draw.matches[-1], gone)
    if draw.format == "groups":
        for match in playoff.keep(draw, tables_changed):
            _settle_match(draw, match, gone)
    draw.under_way = _playable(draw)


def _settle_match(draw: Draw, match: Match, gone: set[Seed]) -> None:
    known = True
    if match.sources[0]:
        feeders = [(draw.matches[source.match - 1], source.takes) for source in match.sources if source]
        known = all(feeder.result for feeder, _ in feeders)
        first, second = (feeder.winner if takes == "winner" else feeder.loser for feeder, takes in feeders)
        if (first, second) != match.seats or (match.result and not known):
            match.seats, match.result = (first, second), None
    if known and not match.result and (result := _unplayed(match, gone)):
        match.result = result


def _unplayed(match: Match, gone: set[Seed]) -> Result | None:
    present = [seed for seed in match.players if seed not in gone]
    if len(present) == 2:
        return None
    winner = present[0] if present else None
    if None in match.seats:
        return Result(winner=winner, how="bye")
    return Result(winner=winner, how="walkover" if present else "both_absent")


def _playable(draw: Draw) -> list[int]:
    """Everyone takes their matches in order, except that one under way is finished first."""
    waiting = [match for match in draw.matches if not match.result and None not in match.seats]
    if draw.layout:
        waiting = [match for match in waiting if match.number in draw.layout.due]
    waiting.sort(key=lambda match: match.number not in draw.under_way)
    booked: set[Seed | None] = set()
    numbers = []
    for match in waiting:
        if booked.isdisjoint(match.seats):
            numbers.append(match.number)
        booked.update(match.seats)
    return sorted(numbers)
