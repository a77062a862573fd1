"""Drawing lots."""

from itertools import permutations, product

from engine.rules.context import ActionContext
from engine.rules.lottery import draw_lots, order_of_play, shuffled
from tests.support.scenes import LoadedDice


def context(*dice):
    return ActionContext(LoadedDice(dice), seats=2)


def test_the_highest_throw_goes_first():
    lots = draw_lots(context(1, 2, 6, 6, 3, 4), seats=3)

    assert order_of_play(lots, sides=[0, 1, 2]) == [1, 2, 0]


def test_only_the_tied_throw_again_and_only_for_their_own_places():
    lots = draw_lots(context(3, 4, 4, 4, 2, 5, 1, 1, 1, 1, 5, 5, 6, 6), seats=3)

    assert lots == [[[3, 4], [1, 1], [5, 5]], [[4, 4]], [[2, 5], [1, 1], [6, 6]]]
    assert order_of_play(lots, sides=[0, 1, 2]) == [1, 2, 0]


def test_teams_alternate_for_as_long_as_both_have_somebody():
    lots = [[[6, 6]], [[6, 5]], [[6, 4]], [[1, 1]], [[1, 2]]]

    assert order_of_play(lots, sides=[0, 0, 0, 1, 1]) == [0, 4, 1, 3, 2]


def test_a_shuffle_gives_every_order_exactly_one_way():
    throws = product(range(1, 5), range(1, 4), range(1, 3), [1])

    assert sorted(tuple(shuffled(context(*dice), "abcd")) for dice in throws) == list(permutations("abcd"))
