"""Rules 8 to 12: whom one may attack, and what the dice do."""

from fractions import Fraction
from itertools import product

import pytest

from engine.protocol.prompt import Action
from engine.rules.context import ActionContext
from tests.support.scenes import BODY, HEAD, HIT, MISS, LoadedDice, scene
from tests.support.twins import state_of


def damage_by_throw(battle, attack):
    """What A's attack on B does, for each of the 216 ways that three dice can fall."""
    rules, damages = battle.referee.rules, []
    for dice in product(range(1, 7), repeat=3):
        state = state_of(rules, battle.referee.battle)
        rules.act(state, 0, Action(action=attack, args={"target": "u2"}), ActionContext(LoadedDice(dice), 2))
        damages.append(state.fighters[0].damage_dealt)
    return damages


@pytest.mark.parametrize(
    ("exact_roll", "attack", "hit", "headshot"),
    [
        ("hits", "aimed_shot", "7/12", "7/72"),
        ("hits", "snap_shot", "5/18", "0"),
        ("hits", "knife", "7/12", "0"),
        ("misses", "aimed_shot", "5/12", "5/72"),
        ("misses", "snap_shot", "1/6", "0"),
        ("misses", "knife", "5/12", "0"),
    ],
)
def test_the_odds_over_every_throw_are_those_on_the_button(exact_roll, attack, hit, headshot):
    battle = scene("A B", house={"exact_roll": exact_roll})

    damages = damage_by_throw(battle, attack)

    assert Fraction(216 - damages.count(0), 216) == Fraction(hit)
    assert Fraction(damages.count(250), 216) == Fraction(headshot)
    assert battle.A.option(attack).odds == round(float(Fraction(hit)), 3)


@pytest.mark.parametrize(
    ("attack", "dice", "damage"),
    [
        ("aimed_shot", [3, 3], 0),
        ("aimed_shot", [3, 4, 5], 45),
        ("snap_shot", [4, 4], 0),
        ("snap_shot", [4, 5], 45),
        ("knife", [3, 3], 0),
        ("knife", [3, 4], 25),
    ],
)
def test_an_exact_roll_hits_and_one_less_misses(attack, dice, damage):
    battle = scene("A B", dice=dice)

    battle.A.does(attack, target="B")

    assert battle.B.damage_taken == damage
    assert battle.dice.left == []


def test_a_headshot_does_250_instead_of_the_weapons_damage():
    battle = scene("A B", kits={"B": "gunner"}, house={"hit_points": 200}, dice=HIT + HEAD)

    battle.A.aims_at("B")

    assert battle.B.damage_taken == 250
    assert battle.B.log[-1] == "A takes an aimed shot at you: a headshot for 250."


def test_the_extra_die_is_rolled_even_for_a_gun_that_cannot_hit_the_head():
    battle = scene("A B", kits={"A": "gunner"}, dice=HIT + HEAD)

    battle.A.aims_at("B")

    assert battle.B.damage_taken == 50
    assert [die.value for die in battle.B.view.log[-1].dice] == HIT + HEAD


def test_distance_changes_neither_sight_nor_accuracy():
    far = scene("A" + "." * 31 + "B", dice=[3, 4, *BODY])

    assert far.A.option("aimed_shot").odds == scene("A B").A.option("aimed_shot").odds
    far.A.aims_at("B")
    assert far.B.damage_taken == 45


def test_a_knife_reaches_a_diagonal_neighbour_with_no_switch_and_no_round():
    battle = scene("A .\n. B", kits={"A": "stalker"}, dice=HIT)

    battle.A.knifes("B")

    assert battle.B.damage_taken == 60
    assert battle.A.in_hand == ("silenced_pistol", 6)


def test_a_knife_works_with_an_empty_gun_in_hand():
    battle = scene("A B", kits={"A": "sniper"}, dice=MISS + HIT)

    battle.A.snaps_at("B")
    battle.A.knifes("B")

    assert battle.B.damage_taken == 25


def test_a_knife_reaches_no_further():
    battle = scene("A . B")

    with battle.refuses("arena-refusal-not-adjacent"):
        battle.A.knifes("B")


def test_an_enemy_not_seen_this_turn_is_no_target():
    battle = scene("B A", facing={"A": "e"})

    with battle.refuses("arena-refusal-no-target"):
        battle.A.snaps_at("B")


def test_an_unseen_enemy_is_no_target_even_beside_a_seen_one():
    battle = scene("C A B")

    with battle.refuses("refusal-bad-argument"):
        battle.A.snaps_at("C")


def test_an_enemy_seen_at_the_start_of_the_turn_stays_a_target_and_is_faced_when_attacked():
    battle = scene(
        """
        . . . . . B
        . . . . . .
        . A . . . .
        """,
        dice=MISS,
    )
    battle.A.moves("A3")
    assert battle.A.sees("B") is None

    battle.A.snaps_at("B")

    assert (battle.A.facing, battle.A.sees("B")) == ("e", "F1")


def test_an_enemy_seen_only_in_an_earlier_turn_is_no_target():
    battle = scene("A . B")
    battle.A.turns("w")
    battle.passes(2)

    with battle.refuses("arena-refusal-no-target"):
        battle.A.snaps_at("B")


def test_a_wall_stops_a_shot_at_an_enemy_just_seen():
    battle = scene("""
        A . . B
        . # # .
    """)
    battle.A.moves("A2")

    with battle.refuses("arena-refusal-no-line"):
        battle.A.snaps_at("B")


def test_neither_a_barrier_nor_a_fighter_stops_a_shot():
    battle = scene("A + C B", dice=HIT)

    battle.A.snaps_at("B")

    assert (battle.B.damage_taken, battle.C.damage_taken) == (45, 0)


def test_a_shot_does_not_show_where_it_came_from():
    battle = scene("A . . B", dice=MISS)

    battle.A.snaps_at("B")

    assert battle.B.cues("shot")[0].origin is None
    assert battle.B.sees("A") is battle.B.remembers("A") is None


def test_a_shot_from_in_sight_is_drawn_from_its_cell():
    battle = scene("A . . B", facing={"B": "w"}, dice=MISS)

    battle.A.snaps_at("B")

    assert battle.B.cues("shot")[0].origin == battle.cells["A1"]
