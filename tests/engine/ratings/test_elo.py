"""How results move ratings."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.ratings.elo import Game, Rating, rate

KINDS = {
    "duel": (1, 1),
    "teams": (3, 3),
    "outnumbered": (1, 3),
    "outnumbering": (3, 2),
    "three-way": (1, 1, 1),
    "three teams": (2, 1, 2),
    "eight-way": (1,) * 8,
}
every_kind = pytest.mark.parametrize("sizes", KINDS.values(), ids=KINDS)


def after(*games):
    ratings = {}
    for sides, winner in games:
        rate(ratings, Game(sides=sides, winner=winner))
    return ratings


def test_a_newcomer_shows_a_thousand_and_a_duel_moves_both():
    ratings = after(([[1], [2]], 1))
    assert ratings[1].shown < Rating().shown == 1000 < ratings[2].shown
    assert [(rating.wins, rating.draws, rating.losses) for rating in ratings.values()] == [
        (0, 0, 1),
        (1, 0, 0),
    ]


def test_teammates_win_and_lose_together():
    ratings = after(([[1, 2], [3, 4]], 0))
    assert ratings[1] == ratings[2]
    assert ratings[3] == ratings[4]
    assert ratings[3].shown < 1000 < ratings[1].shown


def test_the_losers_of_a_free_for_all_tie():
    ratings = after(([[1], [2], [3], [4]], 2))
    assert ratings[1] == ratings[2] == ratings[4]
    assert ratings[1].shown < 1000 < ratings[3].shown


def test_a_draw_brings_the_stronger_and_the_weaker_closer():
    ratings = {1: Rating(shown=1200), 2: Rating(shown=800)}
    rate(ratings, Game(sides=[[1], [2]], winner=None))
    assert 800 < ratings[2].shown < ratings[1].shown < 1200
    assert ratings[1].draws == ratings[2].draws == 1


def test_a_duel_follows_elos_table():
    """Two hundred points ahead, a player is expected to score 0.76."""
    ratings = {1: Rating(shown=1200), 2: Rating(shown=1000)}
    rate(ratings, Game(sides=[[1], [2]], winner=1))
    assert (ratings[1].shown, ratings[2].shown) == (1170, 1030)


def meetings(sizes):
    """Sides of these sizes, and a spare player, from a club that has fought battles of every kind."""
    chance, ratings = Random(str(sizes)), {player: Rating() for player in range(16)}
    for _ in range(300):
        for shape in (chance.choice(list(KINDS.values())), sizes):
            players = chance.sample(range(16), 16)
            sides = [[players.pop() for _ in range(size)] for size in shape]
            if shape is sizes:
                yield ratings, sides, players[0]
            rate(ratings, Game(sides=sides, winner=chance.choice([None, sides.index(min(sides))])))


def gain(ratings, sides, winner, **rest):
    """Of the first player of the first side."""
    player, changed = sides[0][0], {player: replace(rating) for player, rating in ratings.items()}
    rate(changed, Game(sides=sides, winner=winner, **rest))
    return changed[player].shown - ratings[player].shown


@every_kind
def test_last_place_never_gains_and_a_win_never_loses(sizes):
    for ratings, sides, _ in meetings(sizes):
        assert gain(ratings, sides, 0) >= 0
        assert all(gain(ratings, sides, winner) <= 0 for winner in range(1, len(sides)))


@every_kind
def test_one_who_was_out_before_a_draw_or_fled_from_the_winners_never_gains(sizes):
    for ratings, sides, _ in meetings(sizes):
        assert gain(ratings, sides, None, beaten=sides[0]) <= 0
        assert gain(ratings, sides, 0, beaten=sides[0][:1]) <= 0


@every_kind
def test_a_win_earns_no_less_than_a_draw_and_a_draw_no_less_than_a_defeat(sizes):
    for ratings, sides, _ in meetings(sizes):
        assert gain(ratings, sides, 0) >= gain(ratings, sides, None) >= gain(ratings, sides, 1)


@every_kind
def test_the_same_result_earns_no_less_against_a_higher_figure_or_beside_a_lower_one(sizes):
    for ratings, (ours, theirs, *others), spare in meetings(sizes):
        low, high = sorted([theirs[0], spare], key=lambda player: ratings[player].shown)
        for winner in (0, None, 1):
            harder, easier = ([ours, [player, *theirs[1:]], *others] for player in (high, low))
            assert gain(ratings, harder, winner) >= gain(ratings, easier, winner)
            harder, easier = ([[*ours, mate], [rival], *others] for mate, rival in ((low, high), (high, low)))
            assert gain(ratings, harder, winner) >= gain(ratings, easier, winner)


@every_kind
def test_a_win_earns_no_less_over_more_opponents_or_with_fewer_teammates(sizes):
    for ratings, (ours, theirs, *others), spare in meetings(sizes):
        earned = gain(ratings, [ours, theirs, *others], 0)
        assert gain(ratings, [ours, [*theirs, spare], *others], 0) >= earned
        assert gain(ratings, [ours, theirs, *others, [spare]], 0) >= earned
        assert gain(ratings, [[*ours, spare], theirs, *others], 0) <= earned


@every_kind
def test_the_same_win_earns_a_lower_figure_no_less_than_a_higher_one(sizes):
    for ratings, (ours, *others), spare in meetings(sizes):
        low, high = sorted([ours[0], spare], key=lambda player: ratings[player].shown)
        assert gain(ratings, [[low, *ours[1:]], *others], 0) >= gain(ratings, [[high, *ours[1:]], *others], 0)


def test_a_game_with_no_opponent_is_not_rated():
    assert after(([[1, 2], []], 0)) == {}
