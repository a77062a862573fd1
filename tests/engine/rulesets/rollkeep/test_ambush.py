"""Those who do not know of the fight."""

import pytest

from tests.support.rulesets.rollkeep_scenes import fight, opening

UNAWARE = {"awareness": "unaware"}
MISS = [1] * 6
GUARD = [9, 1]


@pytest.mark.parametrize(
    ("gait", "tn"), [("standing", 0), ("walking", 5), ("running", 10), ("sprinting", 15)]
)
def test_the_unaware_have_no_initiative_or_defence_and_their_tn_is_how_they_move(gait, tn):
    battle = fight(B=UNAWARE | {"gait": gait})

    assert battle.A.unit("B").figures[0].value == tn
    assert [lot.seat for lot in battle.A.view.lottery] == [0]


def test_in_an_ambush_half_of_the_sides_start_unaware_and_walking():
    battle = opening("ambush", kits=["fencer"] * 4, sides=[0, 1, 0, 1], dice=[2, 1, 9, 9, 1, 1])

    assert battle.asked == "BD"
    assert (battle.A.statuses, battle.C.tn) == (["Unaware", "Walking"], 5)


def test_the_unaware_and_the_public_see_nothing_of_the_fight():
    battle = fight(C=UNAWARE, dice=[*MISS, *GUARD, *MISS, 3, *GUARD])
    before = battle.C.view, battle.public.view

    battle.A.does("attack", "B")
    battle.B.does("attack", "A")
    battle.A.does("pass")

    assert battle.round == 3
    assert (battle.C.view, battle.public.view) == before
    for view in before:
        assert (view.clock, view.log, view.lottery, view.events) == (None, [], [], [])
        assert not any(place.active for place in view.order)
        assert not any(unit.kit or unit.gauges or unit.figures for unit in view.units if not unit.mine)


def test_being_attacked_tells_of_the_fight_but_initiative_and_defence_wait_for_the_rounds_end():
    battle = fight(C=UNAWARE, dice=[1, 1, 1, 1, 1, 1])
    battle.A.does("strike", "C")
    battle.A.tries("strike", "C")
    assert battle.C.sums == [("Attack 3k3, TN 5", 3)] * 2
    assert battle.asked == "B"

    battle.rolls(*GUARD, 10, 1, 8, 1)
    battle.B.does("pass")
    assert battle.asked == "C"
    with battle.refuses("rollkeep-refusal-all-out-late"):
        battle.C.does("all_out")
    battle.C.does("parry")

    assert (battle.round, battle.asked, battle.C.tn) == (3, "C", 8)
    assert battle.C.option("all_out").enabled


@pytest.mark.parametrize(("roll", "asked"), [([8, 7, 4], "B"), ([8, 6], "A")])
def test_at_a_rounds_end_the_unaware_notice_on_wits_keep_wits_against_fifteen(roll, asked):
    battle = fight(B=UNAWARE | {"wits": 2}, dice=roll)

    battle.A.does("pass")

    assert battle.A.sums[0] == ("Wits 2k2, TN 15", sum(roll[:2]))
    assert battle.asked == asked


def test_the_journal_is_told_to_each_who_learns_and_to_the_public_once_all_know():
    battle = fight(C=UNAWARE, D=UNAWARE, dice=[*MISS, *GUARD, *MISS, 3, 4])
    battle.A.does("attack", "B")

    battle.B.does("attack", "C")
    assert battle.C.log[1:] == battle.A.log
    assert battle.D.log == battle.public.log == []

    battle.rolls(*GUARD, *GUARD, *MISS)
    battle.C.does("parry")
    battle.A.does("attack", "D")
    assert battle.public.log == battle.D.log[1:] == battle.A.log


def test_the_journal_is_told_when_the_battle_ends_unnoticed():
    battle = fight(B=UNAWARE)

    battle.A.does("resign")

    assert (battle.winners, battle.public.log, battle.B.log) == ("B", ["A resigns."], ["A resigns."])


def test_the_unaware_are_never_timed_out():
    battle = fight(A={"tn": 5}, B={"tn": 5}, C=UNAWARE | {"gait": "sprinting"}, dice=[1] * 80)

    for _ in range(4):
        battle.time_runs_out()

    assert (battle.round, battle.C.log, battle.C.view.seq) == (4, [], 1)


def test_brutes_are_as_unaware_as_their_commander_and_learn_with_them():
    battle = opening("boarding", terms={"gm": "overseer"})
    battle.gm.commands("unaware", "B")
    assert battle.A.unit(2).figures[0].value == 5
    battle.A.does("parry")

    battle.A.does("attack", 2)

    assert battle.B.statuses == ["Joins next round", "Walking"]
