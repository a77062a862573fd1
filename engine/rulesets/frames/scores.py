"""What each company is worth, and who ranks above whom."""

from collections.abc import Sequence

from engine.protocol.events import Seat
from engine.rulesets.frames.state import Position


def points_per_asset(sizes: Sequence[tuple[int, int]], usual: int) -> list[int]:
    """From each company's count of frames and of systems."""
    columns = list(zip(*sizes, strict=True))
    return [
        usual + sum((own == min(all_)) - (own == max(all_)) for own, all_ in zip(size, columns, strict=True))
        for size in sizes
    ]


def bases_held(position: Position, seat: Seat) -> int:
    """Those that it has yet to deploy included."""
    undeployed = sum(owner == seat and piece in ("base", "outpost") for owner, piece in position.placings)
    return undeployed + sum(base.owner == seat for base in position.bases)


def score(position: Position, seat: Seat) -> int:
    return (len(position.living(seat)) + bases_held(position, seat)) * position.companies[seat].points


def ranking(position: Position) -> list[Seat]:
    """The highest score first, and those who have left last."""
    return sorted(
        position.precedence, key=lambda seat: (position.companies[seat].left, -score(position, seat))
    )


def leads(position: Position, seat: Seat) -> bool:
    return ranking(position)[0] == seat
