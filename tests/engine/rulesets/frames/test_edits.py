"""A GM's edits, and a scene against the GM's company."""

import pytest

from tests.support.rulesets.frames_scenes import at, drawn, opened, refused

FIELD = """
    11 . . 21 b
    12 . 2 22 .
"""
FULL = {"21": "defence movement spotting direct"}


@pytest.fixture
def battle():
    return drawn(FIELD, systems=FULL, points={"A": 20})


def test_toughness_takes_the_least_missed_systems_and_repair_brings_them_back(battle):
    amendment = battle.gm("hp", unit="21", value="-3")
    assert battle.systems("21") == "direct"
    assert battle.say(amendment.public) == "The GM’s edit — Soldier 21: Toughness 6 → Toughness 3."

    battle.gm("hp", unit="21", value="+9")

    assert battle.systems("21") == FULL["21"]


def test_at_0_a_frame_is_destroyed_and_above_it_a_wreck_returns_to_a_free_cell(battle):
    battle.gm("hp", unit="21", value=0)
    with refused("frames-refusal-destroyed"):
        battle.gm("hp", unit="21", value=0)
    battle.gm("move", unit="22", cell="D1")

    battle.gm("hp", unit="21", value=1)

    assert (battle["21"].whites, battle.where("21")) == (1, "C1")


def test_destroying_the_frame_that_a_cascade_waits_for_lets_the_attacker_go_on(battle):
    battle.attacks("11", "21")
    battle.does("stay")

    battle.gm("hp", unit="21", value=0)

    assert battle.asked == ("A", "pick")
    assert "Sentry 11 makes no attack." in battle.log


def test_systems_are_set_within_the_limits_of_a_frame(battle):
    battle.gm("set", unit="11", gauge="artillery", value=2)
    assert battle.systems("11") == "direct artillery artillery"
    assert battle.scene().units[0].gauges["hp"].max == 5

    with refused("frames-flaw-systems"):
        battle.gm("set", unit="11", gauge="defence", value=2)
    with refused("frames-refusal-too-much"):
        battle.gm("set", unit="12", gauge="defence", value=3)


def test_a_spot_and_a_companys_rockets_are_set(battle):
    battle.gm("set", unit="21", gauge="spot", value=5)
    battle.gm("set", unit="21", gauge="rockets", value="-2")

    assert (battle["21"].spot, battle.position.companies[1].rockets) == (5, 1)


def test_a_frame_is_moved_to_a_free_cell_and_bases_follow(battle):
    with refused("frames-refusal-taken"):
        battle.gm("move", unit="11", cell="C2")
    with refused("frames-refusal-off-the-map"):
        battle.gm("move", unit="11", cell="F1")

    for unit, cell in [("11", "E2"), ("21", "B1"), ("22", "B2")]:
        battle.gm("move", unit=unit, cell=cell)

    assert battle.owners == "a"


def test_a_base_is_built_handed_over_and_removed(battle):
    battle.gm("base", cell="B1")
    battle.gm("base", cell="E1", player="0")
    assert battle.owners == "ao"

    battle.gm("raze", cell="E1")

    assert (battle.owners, battle.scores) == ("o", [40, 10])
    with refused("frames-refusal-not-a-base"):
        battle.gm("raze", cell="E1")


def test_a_barricade_is_built_weakened_and_cleared_and_cover_changes_with_it(battle):
    battle.attacks("11", "21")

    battle.gm("barricade", cell="C1", value=3)
    battle.gm("barricade", cell="C1", value="-1")
    battle.gm("barricade", cell="C2", value=0)

    assert battle.position.ground.strengths == {at("C1"): 2}
    assert battle.scene().rays[0].cover == at("C1")
    with refused("frames-refusal-taken"):
        battle.gm("barricade", cell="A1", value=1)


def test_the_clock_is_set_and_at_0_ends_the_battle(battle):
    battle.gm("clock", value="+4")
    assert (battle.scene().tracks[1].value, battle.scene().tracks[1].max) == (15, 15)

    battle.gm("clock", value=0)

    assert battle.outcome.winners == [0]


def test_a_spawned_frame_joins_the_gms_company_or_a_players(battle):
    battle.gm("spawn", kit="brawler", cell="B1", name="Goliath")
    battle.gm("spawn", kit="scout", cell="B2", side="1")

    assert [(battle.say(unit.name), unit.seat) for unit in battle.scene().units[-2:]] == [
        ("Goliath 31", 2),
        ("Scout 13", 0),
    ]
    battle.idles("11", "21")
    assert battle.asked == ("C", "pick")


def test_a_party_starts_deployed_as_allies_with_no_clock_and_only_the_gm_ends_it():
    battle = opened("veterans", "veterans", against_gm=True, clock=3)
    assert all(unit.friendly and unit.cell for unit in battle.scene("A").units)
    with refused("frames-refusal-no-enemies"):
        battle.attacks("11", "21")
    with refused("frames-refusal-no-clock"):
        battle.gm("clock", value=0)

    battle.gm("spawn", kit="guard", cell="A1")
    assert battle.option("attack").params[1].choices == ["31"]
    battle.gm("hp", unit="31", value=0)
    while battle.position.round == 1:
        battle.idles(battle.option("activate").params[0].choices[0])

    assert (battle.outcome, battle.asked[1]) == (None, "pick")


def test_a_scene_with_no_frames_left_waits_for_the_gm():
    battle = drawn("11 . .", against_gm=True)

    battle.gm("hp", unit="11", value=0)
    assert (battle.asked, battle.outcome) == (None, None)
    battle.gm("spawn", kit="guard", cell="C1")

    assert battle.asked == ("B", "pick")
