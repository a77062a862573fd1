"""Steps and attacks: their prices, their damage and their reach."""

import pytest

from tests.support.rulesets.energy_scenes import scene


def test_a_step_costs_1_tp_and_1_energy_in_any_of_eight_directions():
    battle = scene("""
        A . . B
        . . . .
        . . . .
    """)

    battle.A.does("move C3 D3")

    assert (battle.A.at, battle.A.tp, battle.A.energy) == ("D3", 47, 97)


def test_walls_and_fighters_block_steps_even_when_fainted():
    battle = scene("C . # . A B .", stunned={"B": True})

    for cell, why in [("C1", "obstacle"), ("F1", "taken"), ("G1", "no-way"), ("E1", "already-there")]:
        with battle.refuses(f"energy-refusal-{why}"):
            battle.A.does(f"move {cell}")


def test_a_walk_goes_no_further_than_the_tp():
    battle = scene("B A . . .", tp={"A": 2})

    with battle.refuses("energy-refusal-no-tp"):
        battle.A.does("move E1")


@pytest.mark.parametrize(
    ("attack", "tp", "energy", "least", "most"),
    [
        ("ordinary_attack", 10, 5, 0, 2),
        ("advanced_attack", 10, 10, 5, 10),
        ("weapon_attack", 15, 10, 10, 15),
        ("weak_magic", 15, 10, 5, 10),
        ("medium_magic", 20, 15, 10, 15),
        ("strong_magic", 30, 30, 20, 30),
    ],
)
def test_each_attack_has_its_price_and_a_range_that_is_rolled_evenly(attack, tp, energy, least, most):
    faces = most - least + 1
    battle = scene(kits={"A": "adept"}, level={"A": 3}, dice=[1, faces])
    option = battle.A.option(attack)

    battle.A.does(f"{attack} B")
    assert (battle.A.tp, battle.A.energy, battle.B.hp) == (70 - tp, 100 - energy, 100 - least)
    battle.A.does(f"{attack} B")

    assert battle.B.hp == 100 - least - most
    assert battle.referee.written[-1].dice == [(faces, faces)]
    assert (option.cost, option.also_costs) == (tp, {"energy": energy})


def test_magic_needs_knowing_it_and_a_weapon_attack_a_weapon():
    battle = scene(kits={"A": "medic"}, energy={"A": 50})

    assert battle.A.open_actions == {"ordinary_attack", "advanced_attack", "end_turn"}
    with battle.refuses("energy-refusal-unknown-magic"):
        battle.A.orders("weak_magic B")
    with battle.refuses("energy-refusal-unknown-magic"):
        battle.A.orders("energy_magic")
    with battle.refuses("energy-refusal-no-weapon"):
        battle.A.orders("weapon_attack B")


def test_blows_reach_a_neighbour_and_magic_any_cell_with_a_clear_line():
    battle = scene("C # A . . . B", kits={"A": "adept"}, dice=[1])

    with battle.refuses("energy-refusal-not-adjacent"):
        battle.A.does("weapon_attack B")
    with battle.refuses("refusal-bad-argument"):
        battle.A.does("weak_magic C")
    battle.A.does("weak_magic B")

    assert battle.B.hp == 95


def test_nothing_passes_between_two_walls_at_a_corner():
    battle = scene("A #\n# B", kits={"A": "adept"})

    assert battle.A.open_actions == {"end_turn"}


def test_an_ally_is_no_target():
    battle = scene("B A C", teams="AC B")

    with battle.refuses("refusal-bad-argument"):
        battle.A.does("weapon_attack C")


def test_an_action_needs_its_full_price():
    for short, why in [({"energy": {"A": 29}}, "no-energy"), ({"tp": {"A": 29}}, "no-tp")]:
        battle = scene(kits={"A": "adept"}, **short)
        with battle.refuses(f"energy-refusal-{why}"):
            battle.A.does("strong_magic B")


@pytest.mark.parametrize("kit", ["duellist", "knight"])
def test_armour_takes_1_off_each_loss_but_never_below_0(kit):
    battle = scene(kits={"B": kit}, dice=[1, 4])

    battle.A.does("ordinary_attack B")
    assert battle.B.hp == 100
    battle.A.does("weapon_attack B")

    damage = battle.referee.written[-1].events[0].line.sums[0]
    assert battle.log[-1] == "A → B, weapon attack: 12 damage, 88 health left."
    assert ([addend.value for addend in (*damage.dice, *damage.terms)], damage.total) == ([4, 9, -1], 12)


def test_the_turn_ends_with_its_last_tp():
    battle = scene(tp={"A": 15}, dice=[1])

    battle.A.does("weapon_attack B")

    assert battle.asked == "B"
