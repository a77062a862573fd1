"""Who wins, and what time-outs and resigning do."""

import pytest

from tests.support.rulesets.energy_scenes import scene


def test_the_last_side_with_someone_conscious_wins_with_its_fallen():
    battle = scene("A B C", teams="AC B", stunned={"C": True}, hp={"B": 20}, dice=[1])

    battle.A.does("weapon_attack B")

    assert battle.winners == "AC"


def test_a_blow_that_fells_the_last_enemy_wins_even_if_its_striker_faints():
    battle = scene(kits={"A": "adept"}, energy={"A": 30}, hp={"B": 30}, dice=[1])

    battle.A.does("strong_magic B")

    assert (battle.winners, battle.A.conscious) == ("A", False)


@pytest.mark.parametrize(
    ("gauges", "winners"),
    [
        ({"hp": {"A": 60, "B": 61}, "energy": {"B": 30}}, "B"),
        ({"energy": {"A": 31, "B": 30}}, "A"),
        ({}, ""),
    ],
)
def test_after_round_30_health_decides_then_energy_and_then_it_is_a_draw(gauges, winners):
    battle = scene(in_round=30, **gauges)

    battle.passes(1)
    assert battle.winners is None
    battle.passes(1)

    assert battle.winners == winners
    assert battle.say(battle.referee.view(0).result.text)


def test_only_the_conscious_count_after_round_30():
    battle = scene("A B C", teams="AC B", in_round=30, hp={"A": 50, "B": 51}, stunned={"C": True})

    battle.passes(2)

    assert battle.winners == "B"


def test_a_time_out_ends_the_turn_and_three_in_a_row_forfeit():
    battle = scene()
    for _ in range(2):
        battle.time_runs_out()
        battle.B.ends_turn()
    assert battle.A.log[-1] == "Your time ran out. If it does next time too, you forfeit the battle."

    battle.time_runs_out()

    assert battle.winners == "B"


def test_any_answer_forgives_earlier_time_outs():
    battle = scene(time_outs={"A": 2})

    battle.passes(2)
    battle.time_runs_out()

    assert (battle.winners, battle.A.time_outs) == (None, 1)


def test_one_who_resigns_leaves_the_field_and_the_turn_goes_on():
    battle = scene("A B C")

    battle.A.does("resign")
    battle.B.does("move A1")

    assert (battle.B.at, battle.winners) == ("A1", None)
