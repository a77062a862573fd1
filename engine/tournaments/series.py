"""When a match of one, three or five battles is decided, and for whom."""

from collections.abc import Iterator, Sequence

from engine.tournaments.formats import Result, Seed


def series_result(
    games: Sequence[Seed | None], seats: tuple[Seed, Seed], best_of: int, knockout: bool
) -> Result | None:
    """`games` are the winners so far, None for a draw. Gives None while another must be played."""
    counted = list(_without_draws(games, higher_seed=min(seats))) if knockout else list(games)
    first, second = score = counted.count(seats[0]), counted.count(seats[1])
    left = max(best_of - len(counted), 0)
    if abs(first - second) > left:
        return Result(winner=seats[0] if first > second else seats[1], how="played", score=score)
    return None if left else Result(winner=None, how="draw", score=score)


def _without_draws(games: Sequence[Seed | None], higher_seed: Seed) -> Iterator[Seed | None]:
    """A drawn battle is replayed once, and if that is drawn too it goes to the higher seed."""
    replaying = False
    for winner in games:
        if winner is None and not replaying:
            replaying = True
        else:
            replaying = False
            yield higher_seed if winner is None else winner
