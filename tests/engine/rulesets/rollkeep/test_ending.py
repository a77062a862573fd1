"""The round limit, time-outs and leaving."""

import pytest

from engine.rules.setup import Entrant
from tests.support.rulesets.rollkeep_scenes import fight, opening

GUARD = [9, 1]


@pytest.mark.parametrize(("wounds", "winners"), [(1, "A"), (2, ""), (3, "B")])
def test_after_round_thirty_the_fewest_wounds_win_and_a_lost_brute_counts_as_one(wounds, winners):
    battle = fight(
        A={"dramatic": wounds}, squads=[("rabble", "B")], in_round=30, dice=[9, 9, 9, 1, 1, 1, *GUARD]
    )

    battle.A.tries("strike", 1, raises=1)
    battle.B.does("pass")
    battle.B.does("pass")

    assert battle.winners == winners


def test_a_team_wins_together_its_fallen_included():
    battle = fight(C={}, teams="AC B")

    battle.C.does("resign")
    battle.B.does("resign")

    assert battle.winners == "AC"


def test_a_fight_to_first_blood_gives_each_hero_one_health():
    assert opening(house_rules={"ending": "first_blood"}).A.health == 1


def test_wounds_carry_over_from_an_earlier_battle_and_the_fallen_come_back_with_one_health():
    gauges = [{"hp": 3, "flesh": 7}, {"hp": 0}]
    battle = opening(
        entrants=[Entrant(kit="fencer", side=side, gauges=carried) for side, carried in enumerate(gauges)]
    )

    battle.B.does("resign")

    assert [standing.gauges for standing in battle.public.view.result.standings] == [
        gauges[0],
        {"hp": 1, "flesh": 0},
    ]


def test_a_time_out_at_the_first_defence_is_charged_to_whoever_has_not_chosen():
    battle = opening()
    battle.A.does("footwork")

    battle.time_runs_out()

    assert battle.referee.state.time_outs == {1: 1}
    assert any(line.startswith("B defends with Parry") for line in battle.public.log)


def test_one_time_out_plays_the_defence_the_attack_and_the_commanders_brutes():
    battle = fight(squads=[("thugs", "A")], defended=False, dice=[*GUARD, *[1] * 10])

    battle.time_runs_out()

    assert [label for label, _ in battle.public.sums] == [
        "Parry 2k1",
        "Attack 6k3, TN 20",
        "Attack 4k2, TN 20",
    ]
    assert (battle.asked, battle.referee.state.time_outs) == ("B", {0: 1})


def test_a_time_out_rolls_the_draft_even_one_that_has_too_many_dice():
    battle = fight(dice=[1, 1, 1])
    battle.A.does("beat", "B", dice=3)
    battle.A.does("trip", "B", dice=3)

    battle.time_runs_out()

    assert [label for label, _ in battle.public.sums] == ["Beat 2k1, TN 10", "Trip 1k1, TN 15"]


@pytest.mark.parametrize(("answers", "winners"), [(False, "B"), (True, None)])
def test_three_time_outs_in_a_row_put_a_seat_out(answers, winners):
    battle = fight(dice=[1] * 40)

    for lapse in range(3):
        if answers and lapse == 2:
            battle.A.does("parry")
        battle.time_runs_out()
        if lapse < 2:
            battle.B.does("pass")

    assert battle.winners == winners


def test_resigning_takes_ones_brutes_too_and_mends_the_movers_draft():
    battle = fight(C={}, squads=[("thugs", "B")])
    for target in ("B", 1, "C"):
        battle.A.does("strike", target)

    battle.B.does("resign")

    assert [(row.unit, pool) for row, pool in zip(battle.A.rows, battle.A.pools, strict=True)] == [
        ("u3", "6k3")
    ]
