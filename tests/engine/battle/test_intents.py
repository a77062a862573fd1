"""A walk that is told by its purpose ends where a GM would put it."""

from functools import partial

from engine.battle.intents import Reach, enemy_cells, fall_back
from tests.support.scenes import scene

CORNER = """
    . . . . . .
    . . A . . B
    . . . # # #
    . . . . . .
"""


def reach(battle, steps):
    return Reach.of(battle.A.view, battle.A.me.cell, steps)


def falls_back_to(battle, *before):
    walk = fall_back(battle.A.view, partial(battle.referee.preview, 0), before)
    return walk and battle.label(walk.args["path"][-1])


def test_away_is_straight_back_and_never_nearer():
    battle = scene(CORNER)
    cells = reach(battle, 2).away_from(enemy_cells(battle.A.view))

    assert battle.label(cells[0]) == "A2"
    assert {battle.label(cell)[0] for cell in cells} == {"A", "B"}


def test_towards_stops_beside_the_enemy_or_where_the_points_end():
    battle = scene(CORNER)

    assert [battle.label(reach(battle, steps).towards((5, 1))[0]) for steps in (1, 9)] == ["D2", "E2"]


def test_towards_goes_round_a_wall_though_that_first_leads_away():
    battle = scene(". A # B\n. # # .\n. . . .")

    assert battle.label(reach(battle, 1).towards((3, 0))[0]) == "A2"


def test_a_straight_line_ends_at_the_first_obstacle():
    battle = scene("A . . # .\n. . . . B")

    assert [battle.label(cell) for cell in reach(battle, 9).along("e")] == ["C1", "B1"]


def test_falling_back_takes_the_nearest_cover():
    assert falls_back_to(scene(CORNER)) == "C3"


def test_with_no_cover_it_goes_as_far_as_the_points_left_allow():
    battle = scene(". . . . . . A . B")
    shots = [battle.A.order("snap_shot", target="B")] * 3

    assert (falls_back_to(battle), falls_back_to(battle, *shots)) == ("A1", "D1")


def test_there_is_no_falling_back_from_a_corner_or_from_someone_never_seen():
    assert falls_back_to(scene("A . B")) is None
    assert falls_back_to(scene(". . A # B")) is None
