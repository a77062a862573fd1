"""The GM gives, takes and places gear."""

import pytest

from tests.support.gear import geared
from tests.support.scenes import mastered

ROOMS = """
    A . . . .
    # # # # #
    B . . . .
"""


def with_gm(picture=ROOMS, **terms):
    return geared(picture, gm="overseer", **terms)


def test_a_battle_without_gear_has_none_of_these_edits():
    plain, with_gear = (
        {option.action for option in made(ROOMS).gm.view.desk} for made in (mastered, with_gm)
    )

    added = ["seize", "status", "put", "drop", "trap", "blast", "clear", "score"]
    assert with_gear - plain == {f"gm_{name}" for name in added}


@pytest.mark.parametrize(
    ("edit", "args"),
    [("give", {"unit": "A", "item": "grenade"}), ("blast", {"item": "grenade", "cell": "A1"})],
)
def test_there_they_are_refused_with_the_way_to_get_gear(edit, args):
    battle = mastered(ROOMS)

    with battle.refuses("arena-refusal-no-gear"):
        battle.gm.commands(edit, **args)


def test_items_are_given_and_taken_and_only_that_side_learns_which():
    battle = with_gm()

    battle.gm.commands("give", "A", item="grenade", count=3)
    battle.gm.commands("seize", "A", item="grenade")

    assert battle.A.belt == {"grenade": 2}
    assert "The GM’s edit — A: Grenade ×3 → Grenade ×2." in battle.A.log
    assert not [line for line in battle.B.log if "Grenade" in line]
    with battle.refuses("arena-refusal-carries-none"):
        battle.gm.commands("seize", "B", item="grenade")


def test_a_weapon_is_still_given_even_one_that_has_an_items_id():
    battle = with_gm(own={"weapons": {"mine": {"name": "Mine thrower", "damage": 9, "magazine": 2}}})

    battle.gm.commands("give", "A", item="mine")
    battle.gm.commands("give", "A", item="item_mine")

    assert (battle.A.in_hand[1], battle.A.belt) == (2, {"mine": 1})


def test_a_status_is_set_and_cured():
    battle = with_gm(frozen="B")

    battle.gm.commands("status", "B", status="blinded", turns=3)
    assert (battle.B.badges, battle.B.in_ambush) == (["blinded"], False)

    battle.gm.commands("status", "B", status="blinded", turns=0)
    assert battle.B.badges == []


@pytest.mark.parametrize(
    ("feature", "icon", "known_to"),
    [
        ("door_shut", "door_shut", "AB"),
        ("door_open", "door_open", "AB"),
        ("hazard", "hazard", "AB"),
        ("crate", "crate", "A"),
        ("hidden_hazard", "hazard", ""),
    ],
)
def test_a_feature_is_put_down_for_those_who_would_know_of_it_and_is_cleared_again(feature, icon, known_to):
    battle = with_gm()

    battle.gm.commands("put", feature=feature, cell="C1")
    assert battle.gm.marked(icon) == {"C1"}
    assert "".join(name for name in "AB" if getattr(battle, name).marked(icon)) == known_to
    with battle.refuses("arena-refusal-clear-first"):
        battle.gm.commands("wall", cell="C1")

    battle.gm.commands("clear", cell="C1")
    assert battle.gm.view.markers == battle.A.view.markers == battle.B.view.markers == []
    assert "E1" in battle.A.reach


def test_a_door_that_is_there_already_is_swung_unseen():
    battle = with_gm(ROOMS.replace("A . .", "A . |"))

    battle.gm.commands("put", feature="door_open", cell="C1")

    assert (battle.A.marked("door_open"), battle.B.marked("door_shut")) == ({"C1"}, {"C1"})


def test_smoke_items_and_traps_are_placed_and_work_as_a_fighters_would():
    battle = with_gm()
    battle.gm.commands("put", feature="smoke", cell="E1")
    battle.gm.commands("drop", item="medkit", cell="B1", count=2)
    battle.gm.commands("trap", item="mine", cell="C1")
    assert (battle.A.overlay("smoke"), battle.A.marked("cross"), battle.A.marked("trap")) == (
        {"E1"},
        {"B1"},
        set(),
    )

    battle.A.moves("D1")
    battle.A.ends_turn()

    assert "Turn 3. Mine goes off on C1. A: 60 damage." in battle.public.log


def test_a_grenade_is_ruled_with_one_command():
    battle = with_gm()

    battle.gm.commands("blast", item="grenade", cell="B3")

    assert (battle.B.damage_taken, battle.A.damage_taken) == (50, 0)


@pytest.mark.parametrize(
    ("edit", "args", "why"),
    [
        ("put", {"feature": "door_shut", "cell": "A1"}, "taken"),
        ("put", {"feature": "crate", "cell": "A2"}, "obstacle"),
        ("drop", {"item": "mine", "cell": (9, 9)}, "off-the-map"),
        ("clear", {"cell": "C1"}, "nothing-to-clear"),
        ("score", {"unit": "A", "value": 1}, "no-score"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(edit, args, why):
    battle = with_gm()

    with battle.refuses(f"arena-refusal-{why}"):
        battle.gm.commands(edit, **args)


def test_the_objective_is_moved_and_the_score_set_short_of_a_win():
    battle = with_gm(ROOMS.replace("A .", "A *"), goal="hold")

    battle.gm.commands("put", feature="objective", cell="B3")
    battle.gm.commands("score", "B", value="+9")
    assert battle.winners is None
    battle.passes(2)

    assert battle.referee.state.victor == 1


def test_the_artefact_is_put_back_and_its_bearer_loses_it():
    battle = with_gm(ROOMS.replace("A . .", "A * >"), goal="extract", in_round=3)
    battle.A.moves("B1")
    battle.A.does("take_artefact")

    battle.gm.commands("put", feature="artefact", cell="E3")

    assert (battle.A.badges, battle.A.marked("artefact")) == ([], {"E3"})
