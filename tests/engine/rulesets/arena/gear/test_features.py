"""Doors, crates and hazards, and what a side knows of them."""

from random import Random

import pytest

from engine.protocol.events import GM
from engine.rules.setup import Entrant, Setup
from tests.support.gear import ARENA, geared
from tests.support.playing import begin
from tests.support.scenes import HIT


def test_a_door_is_a_wall_until_a_neighbour_opens_it_for_1_ap_and_can_be_shut_again():
    battle = geared("A . | . B", facing={"B": "w"})
    assert (battle.A.sees("B"), battle.A.reach) == (None, {"B1"})
    with battle.refuses("arena-refusal-door-shut"):
        battle.A.moves("C1")
    assert battle.A.previews(battle.A.order("open_door")).refusal.key == "arena-refusal-no-shut-door"
    battle.A.moves("B1")

    battle.A.does("open_door")
    assert (battle.A.ap, battle.A.sees("B"), battle.B.sees("A")) == (10, "E1", "B1")
    assert (battle.B.marked("door_open"), battle.B.cues("door")[0].icon) == ({"C1"}, "door_open")

    battle.A.does("close_door", cell="C1")
    assert (battle.A.ap, battle.B.sees("A"), battle.B.marked("door_shut")) == (9, None, {"C1"})
    assert battle.A.option("snap_shot").reason.key == "arena-refusal-no-line"


def test_a_plan_may_open_a_door_and_walk_through_it():
    battle = geared("A | . . # B")

    plan = battle.A.previews(battle.A.order("open_door"), battle.A.order("move", "D1"))

    assert (plan.costs, plan.refusal) == ([1, 3], None)


def test_with_two_doors_at_hand_one_must_be_named():
    battle = geared("| A | # B")

    with battle.refuses("refusal-missing-argument"):
        battle.A.does("open_door")


def test_a_shut_door_stops_a_blast():
    battle = geared("A . . | B", items={"A": {"flash": 1}}, dice=HIT)

    battle.A.uses("flash", "C1")

    assert (battle.A.badges, battle.B.badges) == (["blinded"], [])


def test_a_door_is_known_as_it_was_last_seen():
    battle = geared("A . | B", facing={"A": "w"}, turn="B")

    battle.B.does("open_door")
    battle.B.ends_turn()
    assert (battle.A.marked("door_shut"), battle.public.marked("door_shut")) == ({"C1"}, {"C1"})
    assert battle.A.reach == {"B1"}

    battle.A.turns("e")
    assert battle.A.marked("door_open") == {"C1"}


def test_a_walk_stops_as_soon_as_a_door_on_its_way_is_seen_to_be_shut():
    picture = """
        A # # # # #
        . . . / B .
        # # # # . .
    """
    battle = geared(picture, facing={"A": "n"}, turn="B")
    battle.B.does("close_door")
    battle.B.ends_turn()

    battle.A.moves("F3")

    assert (battle.A.cell, battle.A.ap, battle.A.marked("door_shut")) == ("B2", 11, {"D2"})
    assert battle.A.log[-1] == "A shut door bars the way. You stop on B2 with 11 AP left."


def test_a_step_into_a_door_that_was_shut_unseen_costs_its_ap_and_turns_the_mover():
    battle = geared("A / B .", facing={"A": "w"}, turn="B")
    battle.B.does("close_door")
    battle.B.ends_turn()

    battle.A.moves("B1")

    assert (battle.A.cell, battle.A.facing, battle.A.ap, battle.A.marked("door_shut")) == (
        "A1",
        "e",
        11,
        {"B1"},
    )


def test_a_shot_at_a_door_that_was_shut_unseen_only_turns_the_shooter():
    battle = geared("A . / B", facing={"A": "w"}, turn="B", items={"A": {"detector": 1}})
    battle.B.does("close_door")
    battle.B.ends_turn()
    battle.A.uses("detector")

    battle.A.aims_at("B")

    assert (battle.A.ap, battle.A.in_hand[1], battle.A.marked("door_shut")) == (8, 5, {"C1"})


def test_a_shot_that_two_such_doors_would_stop_tells_only_of_the_nearer():
    battle = geared("A / B / C", facing={"A": "w"}, turn="B", teams="A BC", items={"A": {"detector": 1}})
    for door in ("B1", "D1"):
        battle.B.does("close_door", cell=door)
    battle.passes(2)
    battle.A.uses("detector")

    battle.A.aims_at("C")

    assert (battle.A.marked("door_shut"), battle.A.marked("door_open")) == ({"B1"}, {"D1"})


def test_a_mine_is_not_spent_on_a_door_that_was_shut_unseen():
    battle = geared("A / B", facing={"A": "w"}, turn="B", items={"A": {"mine": 1}})
    battle.B.does("close_door")
    battle.B.ends_turn()

    battle.A.uses("mine", "B1")

    assert (battle.A.ap, battle.A.belt, battle.A.marked("door_shut")) == (11, {"mine": 1}, {"B1"})


def test_a_door_will_not_shut_on_somebody():
    battle = geared("A / B", facing={"A": "w"}, turn="B")
    battle.B.moves("B1")
    battle.B.ends_turn()

    battle.A.does("close_door")

    assert (battle.A.marked("door_open"), battle.A.sees("B")) == ({"B1"}, "B1")
    assert "close_door" not in battle.A.open_actions


def test_a_door_that_is_seen_through_is_known_to_be_open_though_its_centre_is_out_of_sight():
    picture = """
        A # .
        | B .
        . . .
    """
    battle = geared(picture, facing={"A": "n"}, turn="B")
    battle.B.does("open_door")
    battle.B.moves("C3")
    battle.B.ends_turn()
    assert battle.A.marked("door_open") == set()

    battle.A.turns("e")

    assert (battle.A.sees("B"), battle.A.marked("door_open")) == ("C3", {"A2"})
    assert "aimed_shot" in battle.A.open_actions


def test_a_crate_is_searched_once_for_2_ap_and_the_dice_draw_its_items_from_the_loot():
    battle = geared("A $ . B", own={"loot": ["medkit", "mine", "mine"]}, dice=[3, 1])
    battle.A.moves("B1")

    battle.A.does("search")

    assert (battle.A.belt, battle.A.ap, battle.A.marked("crate_empty")) == (
        {"mine": 1, "medkit": 1},
        9,
        {"B1"},
    )
    assert "search" not in battle.A.open_actions
    battle.A.ends_turn()
    assert battle.B.marked("crate") == {"B1"}
    battle.B.turns("w")
    assert battle.B.marked("crate_empty") == {"B1"}


def test_a_set_with_no_loot_has_empty_crates():
    battle = geared("A $ # B", own={"loot": []})
    battle.A.moves("B1")

    battle.A.does("search")

    assert battle.A.log[-1] == "A searches a crate, and it is empty."


HAZARD = """
    A . ! . . # B
    . . . . . # .
"""


def test_a_path_goes_round_a_known_hazard():
    battle = geared(HAZARD)

    battle.A.moves("E1")

    assert (battle.A.cell, battle.A.damage_taken, battle.public.marked("hazard")) == ("E1", 0, {"C1"})


def test_a_hazard_that_is_named_costs_20_and_does_not_stop_the_walk():
    battle = geared(HAZARD)
    plan = battle.A.previews(battle.A.order("move", "C1", "E1"))
    assert (battle.say(plan.warning), plan.confirm) == ("A hazard on C1 will cost you 20 health.", None)

    battle.A.moves("C1", "E1")

    assert (battle.A.cell, battle.A.damage_taken, battle.A.ap) == ("E1", 20, 8)


def test_what_lies_only_beyond_a_hazard_is_out_of_reach_until_that_is_named():
    battle = geared("A . ! . # B", hp={"A": 20})

    assert battle.A.reach == {"B1", "C1"}
    with battle.refuses("arena-refusal-no-safe-way"):
        battle.A.moves("D1")
    assert battle.A.previews(battle.A.order("move", "C1", "D1")).confirm.key == "arena-confirm-hazard"


def test_a_walk_is_cut_short_when_a_hazard_leaves_the_mover_badly_hurt():
    battle = geared("A ! . . . . . # B", hp={"A": 60})

    battle.A.moves("B1", "G1")

    assert (battle.A.cell, battle.turn) == ("E1", "B")


@pytest.mark.parametrize(("hp", "steps", "left"), [(61, 6, 6), (60, 4, 0), (60, 2, 2)])
def test_a_preview_knows_how_far_a_hazard_lets_the_mover_go(hp, steps, left):
    battle = geared("A ! . . . . . # B", hp={"A": hp})
    walk = "B1", "C1" if steps == 2 else "G1"

    preview = battle.A.previews(battle.A.order("move", *walk))
    battle.A.moves(*walk)

    assert (preview.costs, preview.left, preview.path[-1]) == ([steps], left, battle.A.me.cell)
    assert ("at most 3 AP" in battle.say(preview.warning)) == (hp == 60)


def test_a_hidden_hazard_shows_as_floor_until_it_stops_somebody_and_then_only_their_side_knows_it():
    battle = geared("A . ? . . B \n . . . . . .", facing={"B": "w"})
    assert battle.A.view.markers == []

    battle.A.moves("C1", "E1")
    assert (battle.A.cell, battle.A.damage_taken, battle.A.marked("hazard")) == ("C1", 20, {"C1"})

    battle.A.moves("B1")
    battle.A.moves("D1")
    assert (battle.A.damage_taken, battle.B.view.markers) == (20, [])


def test_an_ambush_fires_at_a_step_onto_a_hazard():
    battle = geared("A ! . B", facing={"B": "w"}, frozen="B", dice=HIT)

    battle.A.moves("B1", "C1")

    assert (battle.A.cell, battle.A.damage_taken) == ("B1", 65)


def marsh(seed):
    entrants = [Entrant("rifleman", side) for side in (0, 1)]
    return begin(ARENA, Setup("marsh", entrants, {}), Random(seed), gm="overseer")


def test_the_dice_make_half_of_the_places_for_hidden_hazards_real():
    places = set(ARENA.content.maps["marsh"].marked("?"))

    drawn = [{marker.cell for marker in marsh(seed).view(GM).markers} & places for seed in range(3)]

    assert [len(real) for real in drawn] == [len(places) // 2] * 3
    assert drawn[0] != drawn[1] != drawn[2]


@pytest.mark.parametrize("shown", [lambda: marsh(0).view(0).board, lambda: ARENA.catalogue.maps[5]])
def test_neither_a_players_map_nor_the_lobbys_shows_the_places(shown):
    arena = ARENA.content.maps["marsh"]

    assert {shown().rows[row][column] for column, row in arena.marked("?")} == {"."}
    for markers in (marsh(0).view(0).markers, ARENA.catalogue.maps[5].markers):
        assert {marker.cell for marker in markers if marker.icon == "hazard"} == set(arena.marked("!"))
