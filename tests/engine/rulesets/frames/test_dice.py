"""The dice that a frame rolls, and what it may do with them: moving and spotting."""

import pytest

from tests.support.rulesets.frames_scenes import at, drawn, refused

ROW = "11 . . 21"
WALLED = "11 2 . . . 21"


def rolled(battle):
    return " ".join(f"{die.colour}{die.sides}" for die in battle.position.turn.dice[2:])


def taps(battle):
    return [[tap.die.mark for tap in row.taps] for row in battle.prompt.slates[0].rows]


@pytest.mark.parametrize(
    ("systems", "way", "dice"),
    [
        ("defence movement spotting direct", "direct", "blue6 green6 red6 red6 yellow6"),
        ("defence defence direct direct", "direct", "blue6 blue6 red6 red6 red8"),
        ("direct direct artillery", "artillery", "red6 red6"),
        ("direct", "melee", ""),
        ("melee melee", "melee", "green8 red6 red6 red8"),
        ("movement movement spotting spotting", "melee", "green6 green6 green8 yellow6 yellow6"),
        ("direct", "rockets1", "red6 red6 red8"),
        ("artillery", "rockets3", "red8 red8 red8"),
    ],
)
def test_a_frame_rolls_two_white_dice_and_those_of_its_systems_for_the_named_range(systems, way, dice):
    battle = drawn(ROW, systems={"11": systems})

    battle.attacks("11", "21", range=way)

    assert [die[:2] for die in battle.position.turn.dice[:2]] == [("white", 6)] * 2
    assert rolled(battle) == dice


def test_a_rocket_is_fired_once_and_a_company_has_three():
    battle = drawn("11 12 . . 21", acted={"21": 6})
    battle.attacks("11", "21", range="rockets2")
    battle.does("stay")

    with refused("refusal-bad-argument"):
        battle.attacks("12", "21", range="rockets2")
    battle.attacks("12", "21", range="rockets1")

    assert battle.position.companies[0].rockets == 0


@pytest.mark.parametrize(
    ("systems", "way", "colours"),
    [
        ("artillery", "melee", ["white", "white"]),
        ("artillery", "direct", []),
        ("artillery", "rockets1", ["red"]),
        ("direct", "direct", ["white", "white", "red", "red"]),
    ],
)
def test_white_dice_attack_in_melee_and_at_range_only_with_such_a_weapon(systems, way, colours):
    battle = drawn(ROW, systems={"11": systems})

    battle.attacks("11", "21", range=way)

    assert taps(battle)[2] == colours


@pytest.mark.parametrize(("gap", "way"), [(0, "melee"), (1, "direct"), (6, "direct"), (7, "artillery")])
def test_melee_is_1_direct_fire_2_to_7_and_artillery_8_or_more(gap, way):
    for named in ("melee", "direct", "artillery"):
        battle = drawn(f"11 {'. ' * gap} 21", systems={"11": "melee direct artillery"})
        battle.attacks("11", "21", range=named)

        assert battle.option("fire").enabled == (named == way)


def test_with_no_range_named_the_most_promising_is_taken_and_no_rocket_is_spent():
    battle = drawn("11 . . . 21", systems={"11": "melee melee"})

    battle.attacks("11", "21")

    assert battle.position.turn.aim == ("21", "melee", 0)


def test_a_turn_is_two_taps_a_frame_with_its_target_and_then_the_offered_dice_and_move():
    battle = drawn("11 . . . 21\n. . . . 22", systems={"11": "melee"}, acted={"21": 0}, points={"A": 20})
    tap = battle.prompt.slates[0].rows[0].taps[0]

    battle.does(tap.action, [1, 1, 5, 2, 1], **tap.args)
    battle.does("accept", [4, 1])

    assert "Raider 11 attacks Sentry 21: 1 hit." in battle.log
    assert battle.asked == ("B", "pick")


def test_a_white_die_is_offered_to_the_move_when_nothing_else_would_bring_the_target_in_range():
    battle = drawn(f"11 {'. ' * 11} 21")

    battle.attacks("11", "21", [1, 5, 4, 2])

    assert [row.value for row in battle.prompt.slates[0].rows][1:3] == [5, 4]


def test_tapping_a_white_die_moves_it_and_the_slot_that_had_it_takes_its_next_best():
    battle = drawn(ROW, systems={"11": "defence direct"})
    battle.attacks("11", "21", [6, 1, 2, 3, 1])
    battle.does("die_defence", die="0")

    battle.does("die_attack", die="0")

    defence, _, attack, _ = battle.prompt.slates[0].rows
    assert (defence.value, attack.value) == (2, 6)
    assert [tap.chosen for tap in attack.taps] == [True, False, False, False]
    assert battle.option("die_attack").draft


def test_a_slot_with_no_die_is_0_and_with_none_on_the_attack_there_is_no_attack():
    battle = drawn(ROW)
    battle.attacks("11", "21", [6, 6, 6, 6])
    for slot in ("attack", "defence", "move"):
        battle.does(f"die_{slot}", die="none")

    with refused("frames-refusal-stuck"):
        battle.does("move", path="B1")
    battle.does("stay")

    assert (battle["11"].defence, battle.asked) == (0, ("B", "pick"))


def moving(picture, cells, systems="direct"):
    battle = drawn(picture, systems={"11": systems}, points={"A": 20})
    battle.does("activate", [cells, 1], frame="11")
    battle.does("die_move", die="0")
    return battle


def test_a_frame_moves_up_to_its_die_and_a_diagonal_step_is_one_cell():
    battle = moving("11 . . .\n. . . .\n. . . .\n. . . 21", 2)

    assert battle.cells("move") == {(x, y) for x in range(3) for y in range(3)} - {(0, 0)}
    with refused("frames-refusal-too-far"):
        battle.does("move", path="C1 A3")
    battle.does("move", path="C3")
    assert battle.where("11") == "C3"


def test_a_barricade_stops_a_frame_with_a_ranged_weapon_and_no_thrusters():
    assert not moving(WALLED, 3).option("move").enabled


@pytest.mark.parametrize("systems", ["direct movement", "melee", ""])
def test_thrusters_or_having_no_ranged_weapon_cross_a_barricade_but_nobody_stops_on_one(systems):
    battle = moving(WALLED, 3, systems)

    assert battle.cells("move") == {at("C1"), at("D1")}
    with refused("frames-refusal-taken"):
        battle.does("move", path="B1")


@pytest.mark.parametrize("obstacle", ["12", "22", "a"])
def test_frames_and_bases_block_the_way(obstacle):
    with refused("frames-refusal-no-way"):
        moving(f"11 . {obstacle} . . 21", 4, "movement").does("move", path="D1")


def test_a_frame_may_move_into_range_and_then_attack():
    battle = drawn(f"11 {'. ' * 8} 21", acted={"21": 0})
    battle.attacks("11", "21", [2, 1, 1, 1])

    battle.does("move", [5], path="C1")

    assert battle.log[1:3] == ["Sentry 11 moves to C1.", "Sentry 11 attacks Sentry 21: 1 hit."]


def test_a_move_out_of_range_comes_after_the_attack_even_across_a_combat_order():
    battle = drawn(f". . 11 {'. ' * 6} 21")
    battle.attacks("11", "21", [2, 1, 3, 1])
    battle.does("die_move", die="0")

    battle.does("move", path="A1")
    assert (battle.where("11"), battle.asked) == ("C1", ("B", "aim"))
    battle.does("activate")
    battle.does("accept")

    assert (battle.where("11"), battle.asked) == ("A1", ("B", "dice"))


def test_a_frame_that_is_sent_somewhere_is_offered_as_much_of_the_way_as_it_rolls():
    battle = drawn(". . . . . . 11 . 21")

    battle.does("activate", [1, 4], frame="11", goal="A1")
    battle.does("accept")

    assert battle.where("11") == "C1"


def spotting(picture, systems="direct", value=4, spot=0):
    battle = drawn(picture, systems={"11": systems})
    battle["21"].spot = spot
    battle.does("activate", [value, 1], frame="11")
    battle.does("die_spot", die="0")
    battle.does("stay")
    return battle["21"].spot


@pytest.mark.parametrize(("sensors", "spots"), [(0, [4, 0, 0]), (1, [4, 4, 0]), (2, [4, 4, 4])])
def test_sensors_spot_in_the_open_within_7_then_into_cover_and_then_anywhere(sensors, spots):
    pictures = ["11 . . . . . . 21", "11 . . . . . 2 21", "11 . . . . . . . 21"]

    assert [spotting(picture, "direct" + " spotting" * sensors) for picture in pictures] == spots


def test_a_spot_replaces_only_a_lower_one():
    assert [spotting(ROW, spot=earlier) for earlier in (3, 5)] == [4, 5]


def test_the_spot_comes_last_from_where_the_move_ends_and_goes_to_the_frame_that_was_named():
    battle = drawn("11 . . . 21 . . . . 22", points={"A": 20})
    battle.does("activate", [2, 5], frame="11")
    battle.does("die_move", die="0")
    battle.does("die_spot", die="1")
    battle.does("spot", target="22")

    battle.does("move", path="C1")

    assert (battle["21"].spot, battle["22"].spot) == (0, 5)
