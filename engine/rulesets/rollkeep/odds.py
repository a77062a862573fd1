"""The exact odds of a pool's totals."""

from functools import cache
from itertools import accumulate
from math import comb, prod

from engine.rulesets.rollkeep.pools import SIDES, Pool

HORIZON = 240
"""Totals are counted up to here. Even 10k10 goes further less than once in a million million throws."""

Spread = tuple[float, ...]
"""The chance of each total, from 0."""


def chance(pool: Pool, tn: int) -> float:
    """Of reaching the TN."""
    tail = _tail(pool)
    return tail[max(tn, 0)] if tn < len(tail) else 0.0


@cache
def mean(pool: Pool) -> float:
    return sum(total * share for total, share in enumerate(spread(pool)))


@cache
def mean_of_best(*pools: Pool) -> float:
    """That of the highest of several rolls."""
    return sum(1 - prod(1 - chance(pool, tn) for pool in pools) for tn in range(1, HORIZON))


@cache
def spread(pool: Pool) -> Spread:
    rolled, kept, bonus = pool.as_thrown()
    return (0.0,) * bonus + (_exploding(rolled, kept) if pool.explodes else _plain(rolled, kept, SIDES))


@cache
def _tail(pool: Pool) -> Spread:
    tail = [*accumulate(reversed(spread(pool)))][::-1]
    return tuple(share / tail[0] for share in tail)


@cache
def _plain(rolled: int, kept: int, faces: int) -> Spread:
    """Some of the dice show the top face, and the rest are a smaller pool of dice with one face fewer."""
    if not kept or faces == 1:
        return (0.0,) * kept + (1.0,)
    totals = [0.0] * (kept * faces + 1)
    for tops in range(rolled + 1):
        weight = _tops(rolled, tops, faces)
        counted = min(tops, kept)
        for total, share in enumerate(_plain(rolled - tops, kept - counted, faces - 1), counted * faces):
            totals[total] += weight * share
    return tuple(totals)


@cache
def _exploding(rolled: int, kept: int) -> Spread:
    """The tens are a smaller pool of their own when they are rolled again, and the rest are d9."""
    if not kept:
        return (1.0,)
    totals = [0.0] * HORIZON
    for tens in range(rolled):
        weight = _tops(rolled, tens, SIDES)
        counted = min(tens, kept)
        again = _exploding(tens, counted)
        for base, share in enumerate(_plain(rolled - tens, kept - counted, SIDES - 1), counted * SIDES):
            if share:
                for total, further in zip(range(base, HORIZON), again, strict=False):
                    totals[total] += weight * share * further
    # When every die is a ten, what is rolled again is this very pool.
    all_tens = _tops(rolled, rolled, SIDES)
    for total in range(kept * SIDES, HORIZON):
        totals[total] += all_tens * totals[total - kept * SIDES]
    return tuple(totals)


def _tops(rolled: int, tops: int, faces: int) -> float:
    return comb(rolled, tops) * (1 / faces) ** tops * (1 - 1 / faces) ** (rolled - tops)
