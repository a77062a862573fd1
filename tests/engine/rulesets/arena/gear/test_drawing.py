"""What a view gives the front ends to draw gear with, and to act on it by a tap."""

import pytest

from engine.protocol.prompt import Action
from tests.support.gear import FIELD, geared


def noises(battle, player):
    markers = [marker for marker in player.view.markers if marker.bearing]
    return [(battle.label(marker.cell), marker.bearing, battle.say(marker.label)) for marker in markers]


def test_a_marker_names_the_action_that_deals_with_it():
    battle = geared("A | / $ ! * > # B", goal="extract")

    assert {marker.icon: marker.action or None for marker in battle.A.view.markers} == {
        "door_shut": Action("open_door"),
        "door_open": Action("close_door"),
        "crate": Action("search"),
        "artefact": Action("take_artefact"),
        "hazard": None,
        "exit": None,
    }


def test_a_noise_stays_on_the_map_for_the_listeners_next_turn_and_no_longer():
    battle = geared("A . B # C", facing={"A": "e"}, dice=[1, 2], own={"noise": FIELD.content.noise})
    battle.A.snaps_at("B")
    battle.passes(2)

    assert noises(battle, battle.C) == [("E1", "w", "A shot to the west")]

    battle.passes(3)
    assert noises(battle, battle.C) == []


@pytest.mark.parametrize(
    ("effect", "look"),
    [
        ({"damage": 5}, "fire"),
        ({"smoke": 1}, "smoke"),
        ({"status": "stunned"}, "flash"),
        ({"heal": 5}, "mist"),
    ],
)
def test_a_blast_looks_like_what_it_does_whatever_the_items_icon(effect, look):
    flask = {"name": "Flask", "icon": "bottle", "aim": "cell", "range": 3, "effects": [effect]}
    battle = geared(
        "A . . # B", facing={"A": "e"}, own={"items": {"flask": flask}}, items={"A": {"flask": 1}}
    )

    battle.A.uses("flask", "C1")

    assert [cue.icon for cue in battle.A.cues("blast")] == [look]


def test_a_walk_says_what_it_goes_round_if_that_costs_anything():
    battle = geared("""
        A ! . # B
        . ! . # #
        . . . # #
    """)

    def effect(*path):
        said = battle.A.previews(battle.A.order("move", *path)).effect
        return said and battle.say(said)

    assert effect("C1") == "It goes round B1, for 2 AP more. To go through, put that cell in the path."
    assert effect("B1", "C1") is None
    assert effect("A3") is None


@pytest.mark.parametrize("facing", ["e", "w"])
@pytest.mark.parametrize("by_gm", [False, True])
def test_the_gm_is_shown_each_cell_and_victim_of_a_blast_once_whatever_the_thrower_sees(facing, by_gm):
    battle = geared(
        "A . . B . .", facing={"A": facing}, items={"A": {"grenade": 1}}, dice=[6, 6], gm="overseer"
    )

    if by_gm:
        battle.gm.commands("blast", item="grenade", cell="D1")
    else:
        battle.A.uses("grenade", "D1")

    assert sorted(battle.label(cell) for cue in battle.gm.cues("blast") for cell in cue.cells) == [
        "C1",
        "D1",
        "E1",
    ]
    assert [cue.target for cue in battle.gm.cues("harm")] == [battle.B.me.id]


def test_a_detectors_preview_shows_how_far_it_reaches():
    own = {"items": {"probe": {"name": "Probe", "aim": "self", "effects": [{"detect": 2}]}}}
    battle = geared("A . . . # B", own=own, items={"A": {"probe": 1}})

    overlays = battle.A.previews(battle.A.order("use_probe")).overlays

    assert [battle.marked(overlay.rows) for overlay in overlays if overlay.kind == "blast"] == [
        {"A1", "B1", "C1"}
    ]
