"""Pools of d10, and their exact odds."""

from itertools import product

import pytest

from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep.odds import chance, mean
from engine.rulesets.rollkeep.pools import Pool, throw
from tests.support.rulesets.rollkeep_scenes import fight
from tests.support.scenes import LoadedDice

ODDS = {
    (2, 2): "12.2222 .64 .278 .118 .0462 .0172",
    (3, 3): "18.3333 .916 .6648 .3658 .18056 .08326",
    (5, 1): "11.4875 .40951 .266096 .049010 .029642 .004990",
    (6, 3): "26.5418 .998320 .970034 .819921 .515755 .309376",
    (7, 3): "28.2119 .999545 .986887 .886857 .601549 .376572",
}


def thrown(pool, values, fixed=()):
    dice = LoadedDice(values)
    result = throw(ActionContext(dice, 2, [*fixed]), pool)
    assert dice.left == []
    return result


def test_a_pool_adds_its_best_dice_and_marks_the_rest_as_dropped():
    result = thrown(Pool(4, 2), [3, 9, 1, 7])

    assert result.total == 16
    assert [(die.value, die.mark) for die in result.dice] == [
        (9, None),
        (7, None),
        (3, "dropped"),
        (1, "dropped"),
    ]


def test_a_ten_rolls_again_and_adds_for_as_long_as_it_comes_up():
    result = thrown(Pool(2, 1), [10, 10, 3, 9])

    assert result.total == 23
    assert result.dice[0].mark == "exploded"


@pytest.mark.parametrize(
    ("pool", "as_thrown"),
    [((12, 6), (10, 8, 0)), ((14, 6), (10, 10, 0)), ((16, 6), (10, 10, 20)), ((2, 3), (2, 2, 0))],
)
def test_dice_past_ten_are_kept_and_each_past_ten_kept_adds_ten(pool, as_thrown):
    assert Pool(*pool).as_thrown() == as_thrown


def test_what_dice_past_ten_add_is_in_the_sum_and_in_the_odds():
    working = thrown(Pool(15, 6), [1] * 10).working(phrase("rollkeep-damage"))

    assert ([term.value for term in working.terms], working.total) == ([10], 20)
    assert chance(Pool(15, 6), 70) == pytest.approx(chance(Pool(10, 10), 60))


def test_a_die_that_the_gm_fixed_keeps_that_mark_and_the_sum_still_adds_up():
    working = thrown(Pool(3, 2), [8], fixed=[10, 4, 2]).working(phrase("rollkeep-damage"))

    assert [(die.value, die.mark) for die in working.dice] == [(14, "gm"), (8, None), (2, "gm")]
    assert sum(addend.value for addend in (*working.dice, *working.terms)) == working.total == 22


@pytest.mark.parametrize("pool", ODDS)
def test_the_odds_agree_with_the_table_to_the_digits_given(pool):
    figures = [mean(Pool(*pool)), *(chance(Pool(*pool), tn) for tn in (10, 15, 20, 25, 30))]

    for figure, given in zip(figures, ODDS[pool].split(), strict=True):
        assert round(figure, len(given.partition(".")[2])) == float(given)


def test_the_odds_with_no_tens_rolled_again_agree_with_counting_every_throw():
    totals = [sum(sorted(faces)[1:]) for faces in product(range(1, 11), repeat=3)]

    for tn in range(23):
        counted = sum(total >= tn for total in totals) / len(totals)
        assert chance(Pool(3, 2, explodes=False), tn) == pytest.approx(counted)


@pytest.mark.parametrize(("last", "outcome"), [(6, "a hit, 20 against 20"), (5, "fails, 19 against 20")])
def test_a_total_equal_to_the_tn_succeeds(last, outcome):
    battle = fight(dice=[7, 7, last, 1, 1, 1, *[1] * 6])

    battle.A.does("attack", "B")

    assert outcome in battle.public.log[0]


def test_a_raise_adds_five_to_the_tn():
    battle = fight(dice=[9, 9, 9, 1, 1, 1])

    battle.A.tries("strike", "B", raises=2)

    assert battle.public.sums == [("Attack 6k3, TN 30", 27)]


def test_a_pool_rolls_trait_and_skill_and_keeps_the_skill():
    assert fight(A={"finesse": 4, "attack": 2}).A.pools == ["6k2"]


def test_no_skill_keeps_one_die_whose_ten_is_not_rolled_again():
    battle = fight(A={"attack": 0}, dice=[10, 9, 8])

    battle.A.does("attack", "B")

    assert battle.public.sums == [("Attack 3k1, TN 20", 10)]
