"""What a GM may rule, and a scene against the GM's own fighters."""

import pytest

from tests.support.rulesets.energy_scenes import mastered


@pytest.mark.parametrize("attack", ["ordinary_attack", "advanced_attack", "weapon_attack"])
def test_the_gm_sets_the_next_blows_damage_and_armour_still_counts(attack):
    battle = mastered(kits={"B": "duellist"}, dice=[2])

    battle.gm("damage", value=7)
    battle.A.does(f"{attack} B")
    assert battle.B.hp == 94
    battle.A.does("weapon_attack B")

    assert battle.B.hp == 84


def test_the_figure_is_for_the_attack_that_awaits_an_answer_and_a_dodge_spends_it():
    battle = mastered(tp={"B": 5}, dice=[6])
    battle.A.does("advanced_attack B")

    battle.gm("damage", value=9)
    assert "9 damage" in battle.say(battle.B.scene.prompt.title)
    battle.B.does("dodge")

    assert (battle.B.hp, battle.state.ruled_damage) == (100, None)


def test_the_gm_allows_an_attack_at_low_energy_for_one_turn():
    battle = mastered(energy={"A": 20}, dice=[3])

    battle.gm("allow", "A")
    battle.A.does("ordinary_attack B")
    battle.passes(2)

    assert battle.B.hp == 98
    with battle.refuses("energy-refusal-tired"):
        battle.A.does("ordinary_attack B")


@pytest.mark.parametrize(
    ("kit", "hp", "said"),
    [
        ("plain", 99, "B has a mishap: −1 health."),
        ("duellist", 100, "B has a mishap, but the armour takes it."),
    ],
)
def test_a_mishap_costs_1_health_which_armour_takes_off(kit, hp, said):
    battle = mastered(kits={"B": kit})

    battle.gm("mishap", "B")

    assert (battle.B.hp, battle.log[-1]) == (hp, said)


def test_a_level_gives_10_more_tp_at_once_in_ones_own_turn_or_else_from_the_next():
    battle = mastered()

    battle.gm("level", "A", value="+1")
    battle.gm("level", "B", value=3)
    assert (battle.A.tp, battle.B.tp) == (60, 0)
    battle.A.ends_turn()

    assert battle.B.tp == 70


@pytest.mark.parametrize(("gauge", "value"), [("hp", 40), ("energy", 35), ("tp", 70), ("medicines", 5)])
def test_the_gm_sets_any_gauge(gauge, value):
    battle = mastered()

    battle.gm("set", "A", gauge=gauge, value=value)

    assert getattr(battle.A, gauge) == value
    assert str(value) in battle.log[-1]


def test_a_change_stops_at_the_gauges_end_but_a_figure_beyond_it_is_refused():
    battle = mastered(hp={"A": 90})

    with battle.refuses("energy-refusal-too-much"):
        battle.gm("hp", "A", value=101)
    battle.gm("hp", "A", value="+50")

    assert battle.A.hp == 100


@pytest.mark.parametrize("gauge", ["hp", "energy"])
def test_a_gauge_set_to_its_mark_fells_and_above_it_wakes(gauge):
    battle = mastered("A B C")

    battle.gm("set", "A", gauge=gauge, value=10)
    assert (battle.A.conscious, battle.asked) == (False, "B")
    battle.gm("set", "A", gauge=gauge, value=11)

    assert battle.A.conscious


def test_the_dead_rise_on_the_nearest_free_cell_but_those_who_left_do_not():
    battle = mastered("A B . C D")
    battle.gm("hp", "B", value=0)
    battle.A.does("move B1")
    battle.D.does("resign")
    with battle.refuses("energy-refusal-dead"):
        battle.gm("set", "B", gauge="energy", value=50)

    battle.gm("hp", "B", value=50)

    assert (battle.B.conscious, battle.B.at) == (True, "A1")
    with battle.refuses("energy-refusal-has-left"):
        battle.gm("hp", "D", value=50)


def test_an_edit_that_leaves_the_target_unable_to_dodge_lets_the_blow_fall():
    battle = mastered(tp={"B": 5}, dice=[1])
    battle.A.does("weapon_attack B")

    battle.gm("set", "B", gauge="tp", value=0)

    assert (battle.B.hp, battle.asked) == (90, "A")


def test_the_gm_moves_a_fighter_to_a_free_cell_at_no_cost():
    battle = mastered("A B # .")
    for cell, why in [("B1", "taken"), ("C1", "obstacle"), ((9, 9), "off-the-map")]:
        with battle.refuses(f"energy-refusal-{why}"):
            battle.gm("move", "A", cell=cell)

    battle.gm("move", "A", cell="D1")

    assert (battle.A.at, battle.A.energy, battle.log[-1]) == ("D1", 100, "The GM’s edit — A: A1 → D1.")


def test_the_gm_plants_herbs_and_builds_walls_or_takes_them_away():
    battle = mastered("A B * * # .")

    for edit, cell in [("herb", "C1"), ("herb", "F1"), ("wall", "D1"), ("wall", "E1")]:
        battle.gm(edit, cell=cell)

    assert (battle.state.ground, battle.state.herbs) == ("...#..", [(5, 0)])
    with battle.refuses("energy-refusal-taken"):
        battle.gm("wall", cell="A1")


def test_a_skip_answers_the_open_question_and_a_kick_ends_it():
    battle = mastered("A B C", tp={"B": 10}, dice=[6])
    battle.A.does("weapon_attack B")

    battle.gm("skip")
    battle.A.does("weapon_attack B")
    battle.gm("kick", player="B")

    assert (battle.asked, battle.B.energy, battle.B.on_field) == ("A", 95, False)


def test_the_gm_runs_a_side_against_the_party_and_answers_for_it():
    battle = mastered("A . . .", against_gm=True, in_round=30, house={"critical": "fixed"}, dice=[6, 1])
    for cell in ("B1", "D1"):
        battle.gm("spawn", kit="berserker", cell=cell, name="Orc")
    battle.gm("resume")

    battle.A.does("weapon_attack B")
    battle.B.does("dodge")
    battle.A.ends_turn()
    battle.B.orders("weapon_attack A; end_turn")
    battle.A.does("take_hit")
    battle.C.ends_turn()

    assert [battle.say(place.name) for place in battle.A.scene.order] == ["A", "Orc", "Orc 2"]
    assert (battle.A.hp, battle.state.round, battle.winners) == (90, 31, None)


def test_a_scene_waits_while_nobody_is_conscious_and_goes_on_when_somebody_is():
    battle = mastered("A .", against_gm=True)
    battle.gm("resume")

    battle.gm("hp", "A", value=5)
    assert (battle.asked, battle.winners) == (None, None)
    battle.gm("hp", "A", value=60)

    assert (battle.asked, battle.A.tp) == ("A", 50)


def test_a_scene_waits_once_the_party_is_down_for_the_gms_fighters_would_go_on_for_ever():
    battle = mastered("A .", against_gm=True, hp={"A": 15}, tp={"A": 1}, dice=[1])
    battle.gm("resume")
    battle.gm("spawn", kit="plain", cell="B1")
    battle.A.ends_turn()

    battle.B.orders("weapon_attack A; weapon_attack A")
    assert battle.asked is None

    battle.gm("hp", "A", value=50)
    assert (battle.asked, battle.B.tp) == ("B", 35)
