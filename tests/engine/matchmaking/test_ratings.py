"""How results move ratings."""

from random import Random

from engine.matchmaking.ratings import Game, Rating, rate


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
    ratings = {1: Rating(mu=35), 2: Rating(mu=15)}
    rate(ratings, Game(sides=[[1], [2]], winner=None))
    assert 15 < ratings[2].mu < ratings[1].mu < 35
    assert ratings[1].draws == ratings[2].draws == 1


def test_an_upset_is_worth_more_than_an_expected_win():
    ratings = {2: Rating(mu=35), 4: Rating(mu=15)}
    rate(ratings, Game(sides=[[1], [2]], winner=0))
    rate(ratings, Game(sides=[[3], [4]], winner=0))
    assert ratings[1].shown > ratings[3].shown > 1000


def test_a_win_never_lowers_the_figure_and_a_defeat_by_the_only_other_side_never_raises_it():
    chance = Random(1)
    ratings = {player: Rating() for player in range(40)}
    for _ in range(600):
        count, size = chance.choice([(2, 1), (2, 1), (2, 2), (2, 4), (3, 1), (8, 1)])
        players = chance.sample(range(40), count * size)
        sides = sorted((players[side::count] for side in range(count)), key=sum)
        before = {player: ratings[player].shown for player in players}
        rate(ratings, Game(sides=sides, winner=0))
        for player in players:
            gain = ratings[player].shown - before[player]
            if player in sides[0]:
                assert gain >= 0
            elif count == 2:
                assert gain <= 0


def test_a_game_with_no_opponent_is_not_rated():
    assert after(([[1, 2], []], 0)) == {}
