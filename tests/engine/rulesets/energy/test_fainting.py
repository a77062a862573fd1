"""Tiring, fainting, dying and waking, and the warnings that come before."""

import pytest

from engine.rulesets.energy.content.numbers import ATTACKS
from tests.support.rulesets.energy_scenes import scene


def test_at_20_energy_a_fighter_cannot_attack_but_can_move_and_recover():
    assert "weapon_attack" in scene(energy={"A": 21}).A.open_actions
    battle = scene(". A B", kits={"A": "adept"}, energy={"A": 20}, hp={"A": 90}, medicines={"A": 1})

    assert battle.A.open_actions == {"move", "medicine", "energy_magic", "end_turn"}
    assert {battle.A.option(attack).reason.key for attack in ATTACKS} == {"energy-refusal-tired"}


@pytest.mark.parametrize(("energy", "faints"), [(26, False), (25, True)])
def test_at_10_energy_a_fighter_faints_after_the_action_and_its_button_warns_of_it(energy, faints):
    battle = scene("A B C", kits={"A": "adept"}, energy={"A": energy}, dice=[1])
    option = battle.A.option("medium_magic")

    battle.A.does("medium_magic B")

    assert (battle.B.hp, battle.A.conscious) == (90, not faints)
    assert (bool(option.warning), bool(option.confirm)) == (faints, faints)


def test_the_striker_faints_only_once_the_target_has_answered():
    battle = scene(kits={"A": "adept"}, energy={"A": 30}, tp={"B": 5}, dice=[6])

    battle.A.does("strong_magic B")
    assert battle.asked == "B"
    battle.B.does("dodge")

    assert battle.winners == "B"


def test_a_walk_that_would_end_in_a_faint_is_marked_and_goes_no_further():
    battle = scene("C B A . . .", energy={"A": 12})

    assert battle.say(battle.A.option("move").warning) == "Faint on step 2"
    assert [(overlay.kind, overlay.rows) for overlay in battle.A.scene.overlays] == [("danger", ["000010"])]
    assert battle.say(battle.A.previews("move E1").warning) == "With 10 energy left, you will faint."
    with battle.refuses("energy-refusal-would-drop"):
        battle.A.does("move F1")
    battle.A.does("move E1")

    assert (battle.A.at, battle.A.statuses, battle.asked) == ("E1", ["Fainted"], "B")


def test_moving_asks_first_when_any_step_means_a_faint():
    assert scene("B A .", energy={"A": 11}).A.option("move").confirm
    assert not scene("B A .", energy={"A": 12}).A.option("move").confirm


def test_heavy_armour_costs_5_energy_at_the_start_of_each_turn():
    battle = scene(kits={"A": "duellist", "B": "knight"})

    battle.passes(3)

    assert (battle.A.energy, battle.B.energy) == (100, 90)


def test_heavy_armour_can_fell_its_wearer_and_ending_the_turn_warns_of_it():
    battle = scene("A B C", kits={"A": "knight"}, energy={"A": 20})
    assert battle.A.option("end_turn").confirm
    assert battle.A.previews("end_turn").warning.key == "energy-caution-armour"
    assert battle.A.previews("energy_magic; end_turn").warning is None

    battle.passes(3)

    assert (battle.A.conscious, battle.asked) == (False, "B")


@pytest.mark.parametrize(("hp", "status"), [(21, None), (20, "Fainted"), (11, "Fainted"), (10, "Dead")])
def test_a_blow_that_leaves_critical_health_fells_and_one_that_leaves_none_kills(hp, status):
    battle = scene("A B C", hp={"B": hp}, dice=[1])

    battle.A.does("weapon_attack B")

    assert battle.B.statuses == ([status] if status else [])
    assert (battle.A.scene.units[1].cell is None) == (status == "Dead")


@pytest.mark.parametrize(("round_", "mark"), [(1, 10), (3, 10), (4, 20), (5, 30), (12, 100), (20, 100)])
def test_the_critical_mark_is_10_and_from_round_4_rises_by_10(round_, mark):
    assert scene(in_round=round_).A.scene.tracks[1].value == mark


def test_the_lobby_can_fix_the_mark():
    assert scene(in_round=9, house={"critical": "fixed"}).state.critical == 10


def test_the_rising_mark_fells_nobody_until_a_blow_lands():
    battle = scene(in_round=3, hp={"B": 15}, dice=[1])

    battle.passes(2)
    assert battle.log[-1] == "Round 4. A hit that leaves 20 health or less now means a faint."
    assert battle.B.conscious
    battle.A.does("ordinary_attack B")
    battle.B.does("take_hit")

    assert battle.winners == "A"


def test_the_fainted_take_no_turns_and_can_be_attacked_without_a_question():
    battle = scene("A B C", hp={"B": 8}, stunned={"B": True}, tp={"B": 5}, dice=[3])

    battle.A.does("ordinary_attack B; end_turn")

    assert (battle.B.hp, battle.asked) == (6, "C")


@pytest.mark.parametrize(("hp", "asked"), [(5, "C"), (6, "B")])
def test_an_ally_who_lifts_health_above_the_mark_wakes_them(hp, asked):
    battle = scene("A B C", teams="AB C", hp={"B": hp}, stunned={"B": True})

    battle.A.does("medicine B; end_turn")

    assert battle.asked == asked


def test_only_the_gauge_that_failed_wakes_them():
    spent = {"energy": {"B": 4}, "drained": {"B": True}, "hp": {"B": 50}}
    battle = scene("A B C", teams="AB C", kits={"A": "mage"}, **spent)

    battle.A.does("medicine B")
    assert not battle.B.conscious
    battle.A.does("energy_magic B")

    assert battle.log[-1] == "B comes round."
