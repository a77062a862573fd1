"""Damage dice, cover, and what hits cost."""

from itertools import product

import pytest

from engine.rulesets.frames.odds import CLOSE, OPEN, SCREENED, Exposure, forecast, hits_of
from tests.support.rulesets.frames_scenes import at, drawn, refused

FULL = "defence movement spotting direct"


def aimed(picture, attack, systems=None, defence=0, spot=0, way=None):
    """Frame 11 has that attack on frame 21, which has acted."""
    battle = drawn(
        picture,
        systems={"11": "direct direct", "21": FULL} | (systems or {}),
        acted={"21": defence},
        points={"A": 20},
    )
    battle["21"].spot = spot
    battle.attacks("11", "21", [attack, 1] if way else [1, 1, 1, 1, attack], range=way or "direct")
    battle.does("die_spot", die="none")
    return battle


def shot(picture, faces, **terms):
    battle = aimed(picture, len(faces), **terms)
    battle.does("stay", faces)
    return battle


def hits(battle):
    return [(wound.tag, wound.hits) for wound in battle.position.wounds]


@pytest.mark.parametrize(("attack", "spot", "defence", "dice"), [(6, 4, 5, 5), (3, 1, 6, 0), (8, 6, 2, 12)])
def test_the_damage_dice_are_attack_plus_spot_less_defence(attack, spot, defence, dice):
    battle = aimed("11 . . 21", attack, spot=spot, defence=defence)

    battle.does("stay")

    assert battle.rolls == [6] * dice
    [working] = [total for event in battle.events if event.line for total in event.line.sums]
    assert ([term.value for term in working.terms], working.total) == ([attack, spot, -defence], dice)


@pytest.mark.parametrize(("defence", "left"), [(4, 0), (5, 3)])
def test_using_a_spot_removes_it_unless_it_adds_no_die(defence, left):
    battle = aimed("11 . . 21 22", 2, spot=3, defence=defence)

    battle.does("stay")

    assert battle["21"].spot == left


def test_in_melee_4_to_6_hit():
    assert hits(shot("11 21", [1, 2, 3, 4, 5, 6], way="melee")) == [("21", 3)]


def test_at_range_in_the_open_5_and_6_hit():
    assert hits(shot("11 . . 21", [1, 2, 3, 4, 5, 6])) == [("21", 2)]


@pytest.mark.parametrize(("faces", "left"), [([3, 4, 1], 2), ([5, 6, 2], 1), ([4, 5, 6, 6], None)])
def test_a_barricade_itself_is_hit_by_4_to_6(faces, left):
    battle = drawn("11 . 3 . 21")
    battle.does("demolish", [1, 1, len(faces), 1], frame="11", cell="C1")

    battle.does("stay", faces)

    assert battle.position.ground.strengths.get(at("C1")) == left
    assert [marker.value for marker in battle.scene().markers] == ([left] if left else [])


@pytest.mark.parametrize(
    ("strength", "faces", "on_target", "left"),
    [
        (3, [4, 5, 6], 1, 1),
        (2, [5, 5, 4, 4], 2, None),
        (2, [5, 5, 4], 1, None),
        (1, [4, 4, 4, 6], 1, None),
    ],
)
def test_behind_a_barricade_4s_hit_it_first_then_5s_and_once_it_is_gone_5s_hit_the_target(
    strength, faces, on_target, left
):
    battle = shot(f"11 . {strength} 21", faces)

    assert hits(battle) == [("21", on_target)]
    assert battle.position.ground.strengths.get(at("C1")) == left


def test_behind_a_frame_5_hits_that_frame_and_6_the_target():
    battle = shot("11 . 12 21", [4, 5, 5, 6], systems={"12": FULL})

    assert hits(battle) == [("21", 1), ("12", 2)]


def test_a_frame_with_two_armours_gives_cover_and_takes_no_harm_by_it():
    assert hits(shot("11 . 22 21", [5, 5, 6], systems={"22": "defence defence direct"})) == [("21", 1)]


@pytest.mark.parametrize(
    ("picture", "cover"),
    [
        ("11 . 2 21", "C1"),
        ("11 2 . 21", None),
        ("11 . . 21 2", None),
        ("11 . b 21", None),
        ("11 . .\n. 2 .\n. . 21", "B2"),
        ("11 . .\n. . 2\n. 2 21", None),
        ("11 . . . .\n. . . 22 .\n. . . 1 21", "D3"),
    ],
)
def test_cover_is_a_barricade_or_frame_next_to_the_target_that_the_line_crosses(picture, cover):
    [ray] = aimed(picture, 4).scene().rays

    assert ray.cover == (cover and at(cover))


@pytest.mark.parametrize("exposure", [CLOSE, OPEN, SCREENED, Exposure(6, 1), Exposure(6, 2)])
def test_the_odds_are_those_of_counting_every_throw(exposure):
    results = [hits_of(faces, exposure)[0] for faces in product(range(1, 7), repeat=4)]

    expected = [sum(map(of, results)) / len(results) for of in (bool, lambda n: min(n, 3), lambda n: n >= 3)]

    assert forecast(5, 1, 2, exposure, 3) == pytest.approx(expected)


def test_the_odds_of_damage_are_shown_before_committing():
    battle = aimed("11 . . 21", 5, defence=3)

    assert (
        battle.option("stay").odds == battle.prompt.slates[0].rows[2].odds == pytest.approx(5 / 9, abs=1e-4)
    )


def test_each_hit_removes_a_system_of_the_owners_choice():
    battle = shot("11 . . 21", [5, 6])

    assert battle.asked == ("B", "wound")
    battle.does("lose", system="direct")
    battle.does("lose", system="defence")

    assert (battle.systems("21"), battle["21"].whites) == ("movement spotting", 2)


def test_one_tap_takes_every_hit_on_what_is_missed_least():
    battle = shot("11 . . 21", [5, 6])

    assert battle.say(battle.option("suffer").label) == "Lose Sensors, Thrusters"
    battle.does("suffer")

    assert battle.systems("21") == "defence direct"


def test_after_the_systems_goes_a_white_die_and_nobody_is_asked_when_there_is_no_choice():
    battle = shot("11 . . 21", [6] * 5)

    assert (battle.systems("21"), battle["21"].whites, battle.asked) == ("", 1, ("A", "clock"))
    battle.does("wait")
    battle.does("wait")
    battle.does("pass")
    battle.does("activate", frame="21")
    assert battle.rolls == [6, 8]


def test_losing_both_white_dice_destroys_the_frame():
    battle = shot("11 . . 21 22", [6] * 6)

    assert [(unit.tag, unit.cell) for unit in battle.scene().units if unit.out] == [("21", None)]
    assert battle.scores[1] == 5


def test_next_to_its_own_base_a_frame_may_step_away_once_to_cancel_one_hit():
    battle = shot("11 . . . 21 b\n. . b . . .", [6, 6, 6])

    assert battle.cells("step") == {at("D1"), at("D2")}
    battle.does("step", cell="D1")

    assert (battle.where("21"), hits(battle)) == ("D1", [("21", 2)])
    with refused("frames-refusal-no-retreat"):
        battle.does("step", cell="E1")


def test_nobody_gives_ground_from_a_base_that_is_not_theirs():
    with refused("frames-refusal-no-retreat"):
        shot("11 . . . 21 a", [6]).does("step", cell="D1")


def test_an_attacker_whose_way_is_blocked_by_a_retreat_is_asked_to_move_again():
    battle = drawn(". . . . .\n. 11 21 b .", systems={"11": "melee"}, acted={"21": 0}, points={"A": 20})
    battle.attacks("11", "21", [1, 1, 4, 1, 1], range="melee")
    battle.does("move", [6], path="B1 A1")

    battle.does("step", cell="B1")

    assert (battle.where("11"), battle.asked) == ("B2", ("A", "move"))


@pytest.mark.parametrize(
    ("answer", "kept"), [("weapons", "direct"), ("defence", "defence"), ("movement", "movement")]
)
def test_a_standing_answer_chooses_the_losses_even_for_the_hits_that_are_waiting(answer, kept):
    battle = shot("11 . . 21", [6, 6, 6])

    battle.does("losses", answer=answer)

    assert (battle.systems("21"), hits(battle)) == (kept, [])
    assert battle.anytime("B")["losses"].params[0].default == answer
    assert battle.anytime("A")["losses"].params[0].default == "ask"


@pytest.mark.parametrize(("count", "cell"), [(5, "E1"), (6, "D1")])
def test_with_a_standing_answer_a_frame_gives_ground_only_to_survive(count, cell):
    battle = aimed("11 . . . 21 b", count)
    battle.does("losses", by="B", answer="weapons")

    battle.does("stay", [6] * count)

    assert (battle.where("21"), battle["21"].toughness) == (cell, 1)
