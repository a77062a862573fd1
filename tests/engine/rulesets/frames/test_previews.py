"""What a player is shown of a plan before committing to it."""

import pytest

from tests.support.rulesets.frames_scenes import at, drawn, opened

FLANK = """
    11 .  .  2  21
    .  .  .  .  .
    .  .  .  .  .
    b  .  .  .  .
"""


def rolled():
    battle = drawn(FLANK, acted={"21": 2}, points={"A": 20})
    battle.attacks("11", "21", [4, 1, 4, 1])
    battle.does("die_move", die="0")
    return battle


def test_a_path_shows_the_line_of_fire_its_cover_and_the_odds_from_where_it_ends():
    battle = rolled()

    covered, flanking = (battle.preview(("move", {"path": cell})) for cell in ("B1", "E3"))

    assert [(ray.origin, ray.cover) for ray in covered.rays + flanking.rays] == [
        (at("B1"), at("D1")),
        (at("E3"), None),
    ]
    assert (covered.odds, flanking.odds) == pytest.approx((11 / 36, 5 / 9), abs=1e-4)
    assert battle.say(flanking.effect) == "56% to damage. No cover: hits on 5+."
    assert [overlay.kind for overlay in flanking.overlays] == ["near", "far"]
    assert battle.where("11") == "A1"


def test_a_path_tells_of_the_base_that_it_would_take():
    battle = rolled()

    assert "Takes the base on A4." in battle.say(battle.preview(("move", {"path": "B3"})).effect)


def test_a_path_that_ends_out_of_range_says_that_the_attack_comes_first():
    battle = rolled()

    preview = battle.preview(("move", {"path": "E2"}))

    assert battle.say(preview.effect).startswith("Attacks before moving: 31%")


def test_a_path_that_never_comes_in_range_warns_of_it():
    battle = drawn(f"11 {'. ' * 9} 21")
    battle.attacks("11", "21")
    battle.does("die_move", die="0")

    assert battle.say(battle.preview(("move", {"path": "B1"})).warning) == "The attack will be lost."


def test_the_mover_sees_the_bands_of_range_and_the_cells_that_reach_the_target():
    overlays = {overlay.kind: overlay.rows[1] for overlay in rolled().scene("A").overlays}

    assert overlays == {"near": "11000", "far": "00111", "good": "11100"}


def test_a_move_after_a_roll_to_come_is_refused_only_if_no_roll_could_allow_it():
    battle = drawn(f"11 {'. ' * 9} 21")
    attack = "attack", {"frame": "11", "target": "21"}

    assert battle.preview(attack, ("move", {"path": "G1"})).refusal is None
    assert battle.preview(attack, ("move", {"path": "H1"})).refusal.key == "frames-refusal-too-far"
    assert battle.preview(attack, ("stay",), attack).refusal.key == "frames-refusal-turn-over"


def test_each_placing_of_an_order_is_judged_by_those_before_it():
    battle = opened("line", "veterans")

    preview = battle.preview(*(("place", {"cell": cell}) for cell in ("C3", "F3", "T20")))

    assert (preview.costs, preview.refusal.key) == ([0, 0], "refusal-bad-argument")
