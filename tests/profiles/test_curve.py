"""A thinned curve keeps what a reader looks for."""

import random
from itertools import accumulate

import pytest

from engine.ratings.curve import LATEST, MOST_EARLIER, RatingPoint, thinned


@pytest.mark.parametrize("battles", [1, 100, 101, 777, 3000])
def test_thinning_after_each_battle_keeps_the_start_the_peak_and_the_latest(battles):
    rng = random.Random(battles)
    ratings = accumulate((rng.randint(-20, 20) for _ in range(battles)), initial=1000)
    points = [RatingPoint(battle, battle, rating) for battle, rating in enumerate(ratings)]

    kept = []
    for point in points:
        kept = thinned([*kept, point])

    assert kept == thinned(points)
    assert (kept[0], kept[-LATEST - 1 :]) == (points[0], points[-LATEST - 1 :])
    assert max(point.rating for point in kept) == max(point.rating for point in points)
    assert min(battles, MOST_EARLIER // 2) < len(kept) <= MOST_EARLIER + LATEST + 3
