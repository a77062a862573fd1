"""Brute squads, with a commander and without."""

import pytest

from tests.support.rulesets.rollkeep_scenes import fight, opening, order

GUARD = [9, 1]
FEEBLE = [1] * 4


@pytest.mark.parametrize(("kind", "tn"), [("rabble", 10), ("thugs", 15), ("guards", 20), ("elite", 25)])
def test_a_squads_tn_is_five_for_each_point_of_threat_and_five_more(kind, tn):
    assert fight(squads=[(kind, "B")]).A.unit(1).figures[0].value == tn


@pytest.mark.parametrize(("raises", "left"), [(0, 5), (3, 2)])
def test_a_hit_removes_one_brute_and_one_more_a_raise(raises, left):
    battle = fight(squads=[("rabble", "B")], dice=[9, 9, 9, 1, 1, 1])

    battle.A.tries("strike", 1, raises=raises)

    assert battle.A.unit(1).gauges["hp"].value == left


@pytest.mark.parametrize(("second", "flesh"), [(1, 6), (5, 6), (6, 12), (9, 12)])
def test_a_squad_lands_a_hit_and_one_more_for_each_full_five_over_at_six_wounds_each(second, flesh):
    battle = fight(B={"tn": 10}, squads=[("thugs", "A")], dice=[9, second, 1, 1, 9, 9])
    battle.A.does("pass")

    battle.A.does("charge", "B")

    assert battle.public.sums[0] == ("Attack 4k2, TN 10", 9 + second)
    assert battle.B.statuses == [f"{flesh} flesh wounds"]


def test_each_hit_on_another_squad_fells_a_brute():
    battle = fight(squads=[("thugs", "A"), ("rabble", "B")], dice=[9, 8, 1, 1])
    battle.A.does("pass")

    battle.A.does("charge", 2)

    assert battle.A.unit(2).gauges["hp"].value == 4


def test_brutes_with_a_commander_act_on_the_commanders_initiative_and_clock():
    battle = fight(squads=[("thugs", "B"), ("thugs", "A")])
    deadline = battle.A.view.clock.deadline
    assert [(unit.id, unit.leader) for unit in battle.A.view.units] == [
        ("u1", None),
        ("b2", "u1"),
        ("u2", None),
        ("b1", "u2"),
    ]
    assert battle.A.previews(order("attack", "B"), order("charge", 1)).refusal is None

    battle.now = 30
    battle.A.does("pass")

    assert (battle.A.unit(2).active, battle.A.view.clock.deadline) == (True, deadline)


def test_brutes_whose_commander_has_fallen_fight_on_after_all_the_heroes():
    battle = fight(
        B={"dramatic": 3}, C={}, squads=[("thugs", "B")], dice=[9, 9, 9, 1, 1, 1, 9, 9, *FEEBLE, *GUARD]
    )

    battle.A.does("attack", "B")
    assert battle.asked == "C"
    battle.C.does("pass")

    assert battle.B.option("charge").enabled


def test_brutes_with_no_commander_act_after_all_the_heroes_and_spread_out():
    battle = fight(squads=[("thugs", None)] * 2, dice=[*GUARD, *FEEBLE, *FEEBLE])

    battle.A.does("pass")
    battle.B.does("pass")

    assert [line.partition(":")[0] for line in battle.public.log[-3:]] == [
        "Thugs 1 → A",
        "Thugs 2 → B",
        "Round 3.",
    ]


def test_against_a_mob_heroes_cannot_attack_each_other_and_tricks_have_no_target():
    battle = fight(squads=[("thugs", None)])

    assert battle.A.option("attack").params[0].values() == ["b1"]
    with battle.refuses("rollkeep-refusal-only-brutes"):
        battle.A.does("trip", 1)


@pytest.mark.parametrize(
    ("rival", "winner"),
    [({"felled": 3}, "A"), ({"felled": 5}, "B"), ({"felled": 4, "flesh": 1}, "A"), ({"felled": 4}, "B")],
)
def test_when_the_mob_is_routed_the_most_felled_wins_then_the_least_hurt_then_the_later(rival, winner):
    battle = fight(B=rival, squads=[("thugs", None)], dice=[10, 9, 9, 9, 1, 1, 1])

    battle.A.tries("strike", 1, raises=3)

    assert battle.winners == winner
    assert [track.value for track in battle.public.view.tracks[1:]] == [4, rival["felled"]]


@pytest.mark.parametrize(("teams", "winners"), [("A B", "B"), ("AB", "")])
def test_when_the_mob_wins_rivals_are_still_ranked_but_a_lone_party_has_lost(teams, winners):
    doomed = {"dramatic": 3, "tn": 5}
    battle = fight(A=doomed, B=doomed | {"felled": 1}, teams=teams, squads=[("thugs", None)] * 2, in_round=1)
    battle.rolls(*[9, 9, 1, 1, 1, 1] * 2)

    battle.A.does("pass")
    battle.B.does("pass")

    assert battle.winners == winners
    assert battle.say(battle.public.view.result.text).startswith("The brutes carry the day")


def test_a_rival_who_resigns_from_a_brawl_loses_it_at_once():
    battle = opening("tavern")

    battle.A.does("resign")

    assert battle.winners == "B"
