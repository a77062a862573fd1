"""Hold and Extract."""

from random import Random

import pytest

from engine.protocol.events import PUBLIC
from engine.rules.content_overlay import extended
from engine.rules.setup import Entrant, Setup
from tests.support.gear import ARENA, geared
from tests.support.playing import begin
from tests.support.scenes import HIT

WAY_OUT = "> A * . . # B"


def score(viewer):
    return [(track.value, track.max) for track in viewer.view.tracks[1:]]


def with_artefact(picture=WAY_OUT, **terms):
    battle = geared(picture, goal="extract", in_round=3, **terms)
    battle.A.moves("C1")
    battle.A.does("take_artefact")
    return battle


def test_a_side_alone_on_or_beside_the_objective_scores_in_public_and_three_points_win():
    battle = geared("A * . B", goal="hold")

    battle.passes(1)
    assert score(battle.public) == [(0, 3), (0, 3)]
    battle.passes(1)
    assert score(battle.public) == score(battle.B) == [(1, 3), (0, 3)]
    assert "Round 2. The objective is held by A: 1 of 3." in battle.public.log

    battle.passes(4)
    assert (battle.winners, battle.public.result[0]) == ("A", "A wins by holding the objective.")


def test_nobody_scores_while_an_enemy_is_beside_the_objective_too():
    battle = geared("A * B", goal="hold")

    battle.passes(2)

    assert score(battle.public) == [(0, 3), (0, 3)]


def test_a_team_scores_once_and_wins_together_and_a_round_ends_with_its_last_fighter_standing():
    battle = geared("A * C . B D", goal="hold", teams="AC BD")
    battle.D.resigns()

    battle.passes(9)

    assert battle.winners == "AC"


def test_with_many_sides_the_score_lists_ones_own_and_those_that_have_points():
    battle = geared("A * . B C", goal="hold")

    battle.passes(3)

    assert [track.side for track in battle.C.view.tracks[1:]] == [0, 2]


@pytest.mark.parametrize("goal", ["hold", "extract"])
def test_the_last_side_standing_still_wins(goal):
    battle = geared("A . B * >", goal=goal, hp={"B": 1}, dice=HIT)

    battle.A.snaps_at("B")

    assert battle.public.result[0] == "A wins."


def test_in_hold_the_ring_closes_on_the_objective_and_then_takes_it_too():
    rings = [geared("A . . * B", goal="hold", in_round=n).public.overlay("danger") for n in range(9, 14)]

    assert rings == [set(), {"A1"}, {"A1", "B1"}, {"A1", "B1", "C1", "E1"}, {"A1", "B1", "C1", "D1", "E1"}]


def test_the_artefact_cannot_be_taken_before_round_3():
    battle = geared(WAY_OUT, goal="extract", in_round=2)
    battle.A.moves("C1")

    with battle.refuses("arena-refusal-artefact-early"):
        battle.A.does("take_artefact")


def test_taking_the_artefact_is_public_and_ends_the_turn():
    battle = with_artefact()

    assert battle.turn == "B"
    assert "Turn 5. A takes the artefact!" in battle.public.log
    assert (battle.B.marked("artefact"), battle.B.unit("A").badges, battle.B.sees("A")) == (
        set(),
        ["artefact"],
        None,
    )


def test_the_bearer_has_at_most_6_ap_whatever_they_use():
    battle = with_artefact(items={"A": {"stimulant": 1}})
    battle.passes(1)

    assert battle.A.ap == 6
    with battle.refuses("arena-refusal-no-more-ap"):
        battle.A.uses("stimulant")


def test_the_bearer_wins_by_ending_a_turn_on_an_exit_and_not_by_passing_one():
    battle = with_artefact()
    battle.passes(1)
    battle.A.moves("A1", "B1")
    battle.passes(2)
    battle.A.moves("A1")
    assert battle.winners is None

    battle.A.ends_turn()

    assert battle.public.result[0] == "A wins by getting the artefact out."


def test_an_exit_does_nothing_for_one_without_the_artefact():
    battle = geared(WAY_OUT, goal="extract", in_round=3)
    battle.A.moves("A1")

    battle.A.ends_turn()

    assert battle.winners is None


def test_the_bearer_drops_it_on_falling_and_those_who_did_not_see_learn_only_of_the_fall():
    battle = with_artefact("> A * . B # C", facing={"B": "w"}, hp={"A": 45}, dice=HIT)

    battle.B.snaps_at("A")
    assert (battle.B.marked("artefact"), battle.C.unit("A").badges) == ({"C1"}, ["artefact"])
    battle.B.ends_turn()
    assert (battle.C.marked("artefact"), bool(battle.C.unit("A").badges)) == (set(), False)

    battle.passes(1)
    battle.B.moves("C1")
    battle.B.does("take_artefact")
    assert battle.C.unit("B").badges == ["artefact"]


def test_in_extract_the_ring_spares_the_exits_and_so_round_40_is_a_draw():
    battle = geared("> A * B >", goal="extract", in_round=40)
    assert battle.public.overlay("danger") == {"B1", "C1", "D1"}

    battle.passes(2)

    assert battle.winners == ""


ROWS = ["S......S", "........", "..S#....", "...#O...", "...#....", "........", ".....S..", "........"]


def opened(rows, goal, scene=False):
    rules = extended(ARENA, {"maps": {"own": {"name": "Own", "rows": rows}}})
    setup = Setup("own", [Entrant("rifleman", side) for side in (0, 1)], {"goal": goal}, scene)
    return begin(rules, setup, Random(0), gm="overseer").view(PUBLIC)


def test_every_start_is_an_exit_but_the_one_that_is_the_shortest_walk_from_the_objective():
    rows = [row.replace("..S#", "..S.") for row in ROWS]

    exits = {marker.cell for marker in opened(rows, "extract").markers if marker.icon == "exit"}

    assert exits == {(0, 0), (7, 0), (5, 6)}


@pytest.mark.parametrize(
    ("rows", "goal", "scene"),
    [
        (ROWS, "last_standing", False),
        (ROWS, "hold", True),
        ([row.replace("O", ".") for row in ROWS], "extract", False),
    ],
)
def test_nothing_is_fought_over_unless_the_map_and_the_lobby_both_say_so(rows, goal, scene):
    view = opened(rows, goal, scene)

    assert (view.markers, len(view.tracks)) == ([], 1)
