"""When a series is over, and who has won it."""

from itertools import product

import pytest

from engine.tournaments.series import series_result

LOW, HIGH, DRAW = 5, 0, None


@pytest.mark.parametrize(
    ("games", "best_of", "knockout", "expected"),
    [
        ([], 1, True, None),
        ([LOW], 1, True, (LOW, "played", (1, 0))),
        ([LOW, HIGH], 3, True, None),
        ([HIGH, HIGH], 3, True, (HIGH, "played", (0, 2))),
        ([LOW, HIGH, LOW, HIGH, LOW], 5, True, (LOW, "played", (3, 2))),
        ([DRAW], 1, True, None),
        ([DRAW, LOW], 1, True, (LOW, "played", (1, 0))),
        ([DRAW, DRAW], 1, True, (HIGH, "played", (0, 1))),
        ([DRAW, LOW, DRAW], 3, True, None),
        ([LOW, DRAW, DRAW, LOW], 3, True, (LOW, "played", (2, 1))),
        ([DRAW], 1, False, (None, "draw", (0, 0))),
        ([LOW, DRAW], 3, False, None),
        ([LOW, DRAW, DRAW], 3, False, (LOW, "played", (1, 0))),
        ([LOW, DRAW, HIGH], 3, False, (None, "draw", (1, 1))),
        ([LOW, LOW, DRAW, DRAW], 5, False, (LOW, "played", (2, 0))),
    ],
)
def test_a_series_ends_once_the_rest_could_not_change_it(games, best_of, knockout, expected):
    result = series_result(games, (LOW, HIGH), best_of, knockout)
    assert (result and (result.winner, result.how, result.score)) == expected


@pytest.mark.parametrize("best_of", [1, 3, 5])
def test_every_series_ends_and_a_knockouts_has_a_winner(best_of):
    for games in product([LOW, HIGH, DRAW], repeat=best_of):
        assert series_result(games, (LOW, HIGH), best_of, knockout=False)
        each_replayed = [game for winner in games for game in (DRAW, winner)]
        assert series_result(each_replayed, (LOW, HIGH), best_of, knockout=True).winner in (LOW, HIGH)
