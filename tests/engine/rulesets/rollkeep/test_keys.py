"""A turn as its keys and taps put it together."""

import pytest

from engine.rulesets.rollkeep.odds import chance, mean, mean_of_best
from engine.rulesets.rollkeep.pools import Pool
from tests.support.rulesets.rollkeep_scenes import fight, order

FENCER = {"finesse": 4, "attack": 3, "beat": 1}


def parts(battle):
    return [f"{battle.say(row.name)} {pool}" for row, pool in zip(battle.A.rows, battle.A.pools, strict=True)]


def keys(battle):
    options = battle.A.view.prompt.options
    return [battle.say(option.label) for option in options if option.primary and not option.keyless]


def test_splitting_is_among_the_first_keys_of_the_defence_and_of_the_attack():
    battle = fight(A=FENCER, defended=False, dice=None)
    assert "Split defence" in keys(battle)

    battle.A.does("parry")

    assert {"2 blows", "+ Beat", "+ Raise", "Attack"} <= set(keys(battle))
    assert battle.A.view.prompt.slates == []


@pytest.mark.parametrize(
    ("action", "made"),
    [
        ("add_strike", ["Attack → C 4k3", "Attack → C 3k3"]),
        ("add_beat", ["Beat → C 4k1", "Attack → C 3k3"]),
        ("add_disarm", ["Disarm → C 4k1", "Attack → C 3k3"]),
        ("add_raise", ["Attack → C 7k3"]),
    ],
)
def test_the_first_key_keeps_the_blow_and_aims_it_at_the_foe_who_was_named(action, made):
    battle = fight(A=FENCER, B={"tn": 5}, C={"tn": 25})
    shown = battle.A.option(action).params[0].choices[1].odds

    battle.A.does(action, "C")

    assert parts(battle) == made
    assert battle.A.rows[1 if action == "add_strike" else 0].odds == shown


@pytest.mark.parametrize("action", ["add_strike", "add_beat", "add_trip"])
def test_each_further_key_adds_one_part_with_the_odds_that_it_showed(action):
    battle = fight(A=FENCER, B={"tn": 25}, C={"tn": 10})
    battle.A.does("add_beat", "B")
    battle.A.taps(1, "+")
    battle.A.taps(0, "−")
    before = parts(battle)
    shown = battle.A.option(action).params[0].choices[1].odds

    assert battle.A.previews(order(action, "C")).odds == shown
    battle.A.does(action, "C")

    assert len(parts(battle)) == len(before) + 1
    assert battle.A.rows[2].odds == shown
    assert battle.A.option("roll").enabled


def test_a_trick_goes_before_the_blows_at_its_target():
    battle = fight(A=FENCER, C={})
    battle.A.does("add_raise", "B")
    battle.A.does("add_strike", "C")

    battle.A.does("add_trip", "C")

    assert [part.rpartition(" ")[0] for part in parts(battle)] == ["Attack → B", "Trip → C", "Attack → C"]


def test_a_part_takes_its_dice_along_when_it_changes_places_and_the_odds_follow():
    battle = fight(A=FENCER, B={"tn": 30})
    battle.A.does("add_beat", "B")
    assert battle.A.rows[1].odds > chance(Pool(3, 3), 30)

    battle.A.taps(1, "↑")
    assert parts(battle) == ["Attack → B 3k3", "Beat → B 4k1"]
    assert battle.A.rows[0].odds == chance(Pool(3, 3), 30)

    battle.A.taps(0, "↓")
    assert parts(battle) == ["Beat → B 4k1", "Attack → B 3k3"]


def test_of_three_parts_one_is_open_and_a_tap_opens_another():
    battle = fight()
    battle.A.does("add_strike", "B")
    battle.A.does("add_strike", "B")
    assert [len(row.taps) for row in battle.A.rows] == [1, 1, 6]

    battle.A.taps(0, "✎")
    battle.A.taps(0, "↓")

    assert [len(row.taps) for row in battle.A.rows] == [1, 6, 1]


def test_a_tap_that_cannot_be_taken_keeps_its_place_and_says_why():
    battle = fight(A=FENCER)
    battle.A.does("add_beat", "B")

    trick, blow = ([tap.reason and tap.reason.key for tap in row.taps] for row in battle.A.rows)

    assert trick == [None, None, *["rollkeep-refusal-trick-raise"] * 2, None, None]
    assert blow == [None, None, "rollkeep-refusal-no-raise", None, None, None]


def test_there_are_no_more_parts_than_dice_and_removing_them_all_leaves_the_plain_blow():
    battle = fight()
    for _ in range(5):
        battle.A.does("add_strike", "B")
    with battle.refuses("rollkeep-refusal-most-parts"):
        battle.A.does("add_strike", "B")

    for _ in range(6):
        battle.A.does("remove", part="1")

    assert "Attack" in keys(battle)


def test_the_plain_blow_is_one_action_at_whoever_is_named():
    battle = fight(B={"tn": 5}, C={"tn": 25}, dice=[1] * 6)

    battle.A.does("roll", "C")

    assert battle.public.log[0] == "A → C: Attack fails, 3 against 25."


def test_each_way_to_split_a_defence_says_what_tn_to_expect():
    battle = fight(A={"wits": 2, "parry": 3, "footwork": 1}, defended=False)

    share = battle.A.option("split").params[0].choices[0]

    assert battle.say(share.label) == "Parry 2k3 + Footwork 3k1"
    assert battle.say(share.hint) == "TN about 14: Parry 12, Footwork 10."
    assert mean_of_best(Pool(3, 3)) == pytest.approx(mean(Pool(3, 3)))
