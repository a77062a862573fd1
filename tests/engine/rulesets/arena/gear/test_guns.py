"""Bursts, ranges and noise."""

import pytest

from tests.support.gear import geared
from tests.support.scenes import HIT, MISS

GUNS = {
    "weapons": {
        "ak": {"name": "AK", "damage": 35, "magazine": 4, "burst": 3},
        "short": {"name": "Short", "damage": 30, "range": 2},
        "hushed": {"name": "Hushed", "damage": 30, "quiet": True},
    }
}
NOISY = GUNS | {"noise": True}
ROOMS = """
    . . . # . C .
    A . B # . . .
    # # # # # # #
    . . . . . . D
"""


def heard(listener):
    return [(cue.icon, cue.bearing) for cue in listener.cues("noise")]


def test_a_burst_is_so_many_snap_shots_for_5_ap_each_using_a_round():
    battle = geared("A . B", own=GUNS, guns={"A": "ak"}, dice=[4, 5, 4, 4, 6, 6, *HIT])
    assert battle.A.option("burst").odds == 0.623

    battle.A.does("burst", target="B")
    assert (battle.A.ap, battle.A.in_hand[1], battle.B.damage_taken) == (7, 1, 70)

    battle.A.does("burst", target="B")
    assert (battle.A.ap, battle.A.in_hand[1], battle.B.damage_taken) == (2, 0, 105)


def test_a_burst_stops_when_its_target_falls():
    battle = geared("A . B . C", own=GUNS, guns={"A": "ak"}, hp={"B": 35}, dice=HIT)

    battle.A.does("burst", target="B")

    assert battle.A.in_hand[1] == 3


def test_only_the_gun_in_hand_gives_a_burst():
    battle = geared("A . B", own=GUNS, guns={"A": "ak"})

    plan = battle.A.previews(battle.A.order("switch"), battle.A.order("burst", target="B"))

    assert plan.refusal.key == "arena-refusal-no-burst"


def test_a_gun_with_a_range_takes_no_shot_from_farther():
    battle = geared("A . . B", own=GUNS, guns={"A": "short"}, dice=HIT)
    with battle.refuses("arena-refusal-out-of-range"):
        battle.A.aims_at("B")

    battle.A.moves("B1")
    battle.A.snaps_at("B")

    assert battle.B.damage_taken == 30


def test_an_ambush_waits_until_the_mover_is_in_range():
    battle = geared("A . . . . B", own=GUNS, guns={"B": "short"}, facing={"B": "w"}, frozen="B", dice=HIT)

    battle.A.moves("E1")

    assert (battle.A.cell, battle.A.damage_taken) == ("D1", 30)


def test_a_shot_gives_a_bearing_to_every_side_that_cannot_see_it():
    battle = geared(ROOMS, own=NOISY, dice=MISS)

    battle.A.snaps_at("B")

    assert [heard(listener) for listener in (battle.A, battle.B, battle.C, battle.D, battle.public)] == [
        [],
        *[[("shot", "w")]] * 3,
        [],
    ]
    assert battle.C.log[-1] == "You hear a shot to the west."


def test_a_side_that_sees_the_shooter_hears_nothing():
    battle = geared(ROOMS, own=NOISY, facing={"B": "w"}, dice=MISS)

    battle.A.snaps_at("B")

    assert heard(battle.B) == []


def test_the_bearing_is_from_the_sides_nearest_fighter():
    battle = geared("A B # . . . D \n # # # # # # # \n C . . . . . .", own=NOISY, teams="A B CD", dice=MISS)

    battle.A.snaps_at("B")

    assert (battle.C.log[-1], battle.D.log[-1]) == (
        "You hear a shot to the north.",
        "C hears a shot to the north.",
    )


def test_a_noise_gives_no_distance():
    views = []
    for picture in ("C # A B . . .", "C # . . . A B"):
        battle = geared(picture, own=NOISY, dice=MISS)
        battle.A.snaps_at("B")
        views.append(battle.C.view)

    assert heard(battle.C) == [("shot", "e")]
    assert views[0] == views[1]


def test_a_blast_is_heard_from_where_it_lands_and_a_burst_is_heard_once():
    battle = geared(ROOMS, own=NOISY, guns={"A": "ak"}, items={"A": {"grenade": 1}}, dice=HIT + MISS * 3)

    battle.A.uses("grenade", "G2")
    battle.A.does("burst", target="B")

    assert heard(battle.D) == [("blast", "n"), ("shot", "w")]


def test_a_side_does_not_hear_its_own_throw_which_would_tell_where_a_miss_landed():
    battle = geared(ROOMS, own=NOISY, teams="AB CD", items={"A": {"grenade": 1}}, dice=[*MISS, 1])

    battle.A.uses("grenade", "G2")

    assert heard(battle.A) == heard(battle.B) == []


def test_the_owner_of_a_mine_hears_it_go_off_out_of_sight():
    battle = geared("A . . B", own=NOISY, items={"A": {"mine": 1}}, facing={"B": "w"})
    battle.A.uses("mine", "B1")
    battle.A.turns("w")
    battle.A.ends_turn()

    battle.B.moves("B1")

    assert heard(battle.A) == [("blast", "e")]


@pytest.mark.parametrize(("own", "gun"), [(NOISY, "hushed"), (GUNS, "ak")])
def test_nothing_is_heard_of_a_quiet_gun_or_in_a_set_without_noise(own, gun):
    battle = geared(ROOMS, own=own, guns={"A": gun}, dice=MISS)
    before = battle.C.view

    battle.A.snaps_at("B")

    assert battle.C.view == before


def test_a_knife_and_smoke_make_no_noise():
    battle = geared("A B # C", own=NOISY, items={"A": {"smoke": 1}}, dice=MISS)

    battle.A.knifes("B")
    battle.A.uses("smoke", "A1")

    assert heard(battle.C) == []
