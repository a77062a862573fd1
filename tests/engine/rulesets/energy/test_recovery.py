"""Medicines, herbs, magic, rest, and wounds that heal by themselves."""

import pytest

from tests.support.rulesets.energy_scenes import scene


def test_a_medicine_gives_5_health_for_5_tp_and_is_used_up():
    battle = scene(hp={"A": 50}, medicines={"A": 1})

    battle.A.does("medicine")
    assert (battle.A.hp, battle.A.tp, battle.A.energy) == (55, 45, 100)
    battle.passes(2)

    with battle.refuses("energy-refusal-no-medicine"):
        battle.A.does("medicine")


def test_a_herb_is_a_marked_cell_that_is_picked_once():
    battle = scene("* A B", hp={"A": 50})
    assert [(battle.label(marker.cell), marker.icon) for marker in battle.B.scene.markers] == [("A1", "herb")]
    with battle.refuses("energy-refusal-no-herb"):
        battle.A.does("herb")

    battle.A.does("move A1; herb")

    assert (battle.A.hp, battle.A.tp, battle.A.medicines, battle.B.scene.markers) == (55, 44, 2, [])


@pytest.mark.parametrize(("die", "gain"), [(1, 10), (6, 15)])
def test_healing_magic_gives_10_to_15_health_for_5_tp_and_10_energy(die, gain):
    battle = scene(kits={"A": "medic"}, hp={"A": 50}, dice=[die])

    battle.A.does("healing_magic")

    assert (battle.A.hp, battle.A.tp, battle.A.energy) == (50 + gain, 45, 90)


def test_energy_magic_gives_10_energy_for_5_tp():
    battle = scene(kits={"A": "adept"}, energy={"A": 50})

    battle.A.does("energy_magic")

    assert (battle.A.energy, battle.A.tp) == (60, 45)


def test_magic_helps_another_from_afar_and_medicine_only_from_the_next_cell():
    battle = scene(
        "A . C B D",
        teams="ABC D",
        kits={"A": "medic", "B": "adept"},
        hp={"C": 50},
        energy={"A": 50},
        dice=[1],
    )

    with battle.refuses("energy-refusal-all-well"):
        battle.A.does("medicine C")
    battle.A.does("healing_magic C; move B1; medicine C; end_turn")
    battle.B.does("energy_magic A")

    assert (battle.C.hp, battle.A.energy) == (65, 50 - 10 - 1 + 5 + 10)


def test_no_gauge_goes_above_100():
    battle = scene(kits={"A": "adept"}, hp={"A": 98}, energy={"A": 96}, medicines={"A": 1})

    battle.A.does("medicine; energy_magic")

    assert battle.log[-2:] == ["A uses a medicine: +2 health.", "A uses energy magic: +4 energy."]
    assert (battle.A.hp, battle.A.energy) == (100, 100)


def test_each_way_to_recover_works_once_a_turn_and_a_herb_counts_as_a_medicine():
    battle = scene("* A B", kits={"A": "medic"}, hp={"A": 30}, dice=[1])
    battle.A.does("move A1; medicine; healing_magic")

    for remedy in ("medicine", "herb", "healing_magic"):
        with battle.refuses("energy-refusal-once-a-turn"):
            battle.A.does(remedy)
    battle.passes(2)

    assert {"medicine", "herb", "healing_magic"} <= battle.A.open_actions


def test_a_turn_without_an_opponent_gives_5_energy():
    battle = scene(". A B", energy={"A": 50})

    battle.A.does("move A1; end_turn")

    assert battle.A.energy == 54


def test_there_is_no_rest_beside_an_enemy_who_is_conscious():
    for stunned, energy in [(False, 50), (True, 55)]:
        battle = scene("A B C", energy={"A": 50}, stunned={"B": stunned})
        battle.A.ends_turn()
        assert battle.A.energy == energy


def test_there_is_no_rest_for_an_attacker_nor_for_the_target_until_a_turn_later():
    battle = scene("A . . B", kits={"A": "adept"}, energy={"B": 50}, tp={"B": 5}, dice=[6])
    battle.A.does("weak_magic B")
    battle.B.does("dodge")

    battle.passes(2)
    assert (battle.A.energy, battle.B.energy) == (90, 45)
    battle.passes(2)

    assert (battle.A.energy, battle.B.energy) == (95, 50)


def test_light_wounds_heal_fully_in_six_own_turns():
    battle = scene(dice=[5])
    battle.A.does("advanced_attack B")

    battle.passes(11)
    assert (battle.B.hp, battle.B.statuses) == (91, ["Wounds heal in 1 turn"])
    battle.passes(1)

    assert battle.B.hp == 100


@pytest.mark.parametrize(("die", "hp"), [(1, 100), (2, 89)])
def test_any_damage_starts_the_six_turns_again(die, hp):
    battle = scene(hp={"B": 90}, calm_turns={"B": 5}, dice=[die])

    battle.A.does("ordinary_attack B")
    battle.passes(2)

    assert battle.B.hp == hp


def test_nothing_heals_by_itself_after_a_blow_of_10():
    battle = scene(dice=[6], house={"critical": "fixed"})
    battle.A.does("advanced_attack B")

    battle.passes(12)

    assert (battle.B.hp, battle.B.statuses) == (90, [])
