"""What each company is worth, and who ranks above whom."""

from collections.abc import Sequence

from engine.protocol.events import Seat
from engine.rulesets.frames.state import Position


def points_per_asset(sizes: Sequence[tuple[int, int]], usual: int) -> list[int]:
    """From each company's count of frames and of systems."""
    points = [usual] * len(sizes)
    for counts in zip(*sizes, strict=True):
        for seat, own in enumerate(counts):
            if own == min(counts):
                points[seat] += 1
            if own == max(counts):
                points[seat] -= 1
    return points


def bases_held(position: Position, seat: Seat) -> int:
    """Those that it has yet to deploy included."""
    undeployed = position.placings.count((seat, "base")) + position.placings.count((seat, "outpost"))
    return undeployed + [base.owner for base in position.bases].count(seat)


def score(position: Position, seat: Seat) -> int:
    return (len(position.living(seat)) + bases_held(position, seat)) * position.companies[seat].points


def ranking(position: Position) -> list[Seat]:
    """The highest score first, and those who have left last."""
    return sorted(
        position.precedence, key=lambda seat: (position.companies[seat].left, -score(position, seat))
    )


def leads(position: Position, seat: Seat) -> bool:
    return ranking(position)[0] == seat
