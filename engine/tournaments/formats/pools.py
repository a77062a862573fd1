"""A season's divisions or groups: who is in which, their rounds, and the matches of a late entrant."""

from collections import Counter
from itertools import pairwise
from math import ceil

from msgspec.structs import replace

from engine.tournaments.formats import robin
from engine.tournaments.formats.draw import MOST_IN_A_SEASON, Draw, Match, Seed

LATE_PLACES = 2
"""By how many a pool may outgrow its size."""
MOST_IN_A_ROUND = 2
"""The matches that a late entry may give anyone in one round."""


def lay_out(draw: Draw) -> None:
    """Fills an empty draw with as few pools as will do, whose sizes differ by one at most."""
    assert draw.layout is not None
    count = ceil(draw.entrants / draw.layout.size)
    if draw.format == "groups" and count == 1:
        # Or there would be no final.
        draw.layout = replace(draw.layout, places=max(2, draw.layout.places))
    pools = (_by_strength if draw.format == "divisions" else _snaked)(draw.entrants, count)
    pairings = []
    for pool, seeds in enumerate(pools):
        own = Draw(format="robin", entrants=len(seeds), lot=draw.lot)
        robin.lay_out(own)
        for match in own.matches:
            first, second = match.players
            pairings.append((match.round, pool, (seeds[first], seeds[second])))
    for round_, pool, seats in sorted(pairings, key=lambda pairing: pairing[:2]):
        _add_match(draw, round_, pool, seats)
    _note_pools(draw, pools)


def pool_for_newcomer(draw: Draw) -> int | None:
    """The lowest division with room, or the smallest group. None if the season is full."""
    assert draw.layout is not None
    pools = draw.layout.pools
    roomy = [pool for pool, seeds in enumerate(pools) if len(seeds) < draw.layout.size + LATE_PLACES]
    if not roomy or draw.entrants >= MOST_IN_A_SEASON:
        return None
    if draw.format == "divisions":
        return roomy[-1]
    return min(roomy, key=lambda pool: len(set(pools[pool]) - set(draw.gone)))


def admit(draw: Draw, first_round: int) -> None:
    """Each match goes to the round in which the two are least busy, or else to a round that is added."""
    layout, pool, newcomer = draw.layout, pool_for_newcomer(draw), draw.entrants
    if layout is None or pool is None or layout.left_groups is not None:
        raise ValueError("there is no place for a late entrant")
    load = Counter(
        (seed, match.round) for match in draw.matches if match.result is None for seed in match.players
    )
    last = layout.league_rounds
    for opponent in layout.pools[pool]:
        if opponent in draw.gone:
            _add_match(draw, min(first_round, last), pool, (opponent, newcomer))
            continue
        free = [
            (load[newcomer, round_] + load[opponent, round_], round_)
            for round_ in range(first_round, last + 1)
            if max(load[newcomer, round_], load[opponent, round_]) < MOST_IN_A_ROUND
        ]
        _, round_ = min(free, default=(0, max(last + 1, first_round)))
        last = max(last, round_)
        load[newcomer, round_] += 1
        _add_match(draw, round_, pool, (opponent, newcomer))
    draw.entrants += 1
    _note_pools(draw, [[*seeds, newcomer] if at == pool else seeds for at, seeds in enumerate(layout.pools)])


def _by_strength(entrants: int, count: int) -> list[list[Seed]]:
    cuts = [ceil(entrants * pool / count) for pool in range(count + 1)]
    return [list(range(start, end)) for start, end in pairwise(cuts)]


def _snaked(entrants: int, count: int) -> list[list[Seed]]:
    """Deals the seeds out there and back again, which makes the groups about equally strong."""
    turns = [*range(count), *reversed(range(count))]
    return [[seed for seed in range(entrants) if turns[seed % len(turns)] == pool] for pool in range(count)]


def _add_match(draw: Draw, round_: int, pool: int, seats: tuple[Seed, Seed]) -> None:
    number = len(draw.matches) + 1
    draw.matches.append(Match(number=number, round=round_, column=round_ - 1, seats=seats, pool=pool))


def _note_pools(draw: Draw, pools: list[list[Seed]]) -> None:
    assert draw.layout is not None
    draw.rounds = max(match.round for match in draw.matches)
    draw.layout = replace(draw.layout, pools=pools, league_rounds=draw.rounds)
