"""A player's rating after each of their battles, thinned so that it stays small however many they fight."""

from collections.abc import Sequence

from msgspec import Struct

LATEST = 30
"""So many battles are all kept, with the rating that came before them."""
MOST_EARLIER = 100


class RatingPoint(Struct, frozen=True):
    battle: int
    """How many they had fought. The first point, of 0, is the rating that they began with."""
    at: float | None
    """None if the battle's date is lost."""
    rating: int


def thinned(points: Sequence[RatingPoint]) -> list[RatingPoint]:
    """Keeps the latest, the highest, and evenly spaced earlier ones.

    The spacing only ever doubles, so thinning after each battle gives the same as thinning once.
    """
    last, step = points[-1].battle, 1
    while last > step * MOST_EARLIER:
        step *= 2
    peak = max(points, key=lambda point: point.rating)
    return [
        point
        for point in points
        if point.battle % step == 0 or point.battle >= last - LATEST or point is peak
    ]
