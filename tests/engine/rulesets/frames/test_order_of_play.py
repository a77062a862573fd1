"""Tactical order and combat order, clause by clause."""

from collections import Counter
from random import Random

import pytest

from engine.protocol.prompt import checked
from engine.rules.context import ActionContext
from tests.support.playing import random_action
from tests.support.rulesets.frames_scenes import RULES, drawn, opened, refused

THREE = """
    11 . . 21 . . 31
    12 . . 22 . . 32
"""
ARMOURED = dict.fromkeys(("11", "12", "21", "22", "31", "32"), "defence direct")
GUARD_2 = [1, 1, 2, 4, 1]
"""An armoured frame's roll: defence 2, attack 4."""


def cascade(battle):
    return [(row.unit, row.depth, row.state) for slate in battle.scene().slates for row in slate.rows]


def test_a_round_begins_in_tactical_order_with_the_highest_score_and_goes_down():
    battle = drawn(THREE, points={"B": 7, "C": 6})
    order = []

    for frame in ("21", "31", "11", "22", "32", "12"):
        order.append(battle.asked)
        battle.idles(frame)

    assert order == [(player, "pick") for player in "BCABCA"]
    assert battle.asked == ("B", "clock")


def test_the_order_is_that_of_the_scores_when_the_phase_began():
    battle = drawn("11 . . o . 31 21\n12 . . . . 32 22", points={"A": 7, "B": 6})
    battle.idles("11", "21")

    battle.does("activate", [6, 6], frame="31")
    battle.does("move", path="E1")

    assert battle.scores == [14, 12, 15]
    assert battle.asked == ("A", "pick")


def test_a_player_may_pass_and_act_later():
    battle = drawn(THREE)

    battle.does("pass")
    battle.idles("21", "31")

    assert battle.asked == ("A", "pick")
    assert battle.option("attack").params[0].choices == ["11", "12"]


def test_a_player_whose_frames_have_all_acted_passes_unasked():
    battle = drawn(THREE, acted={"21": 0, "22": 0})

    battle.idles("11")

    assert battle.asked == ("C", "pick")


def test_the_only_player_with_frames_left_must_act_with_them_all():
    battle = drawn(THREE, acted={"21": 0, "22": 0, "31": 0, "32": 0})

    for frame in ("11", "12"):
        with refused("frames-refusal-only-you"):
            battle.does("pass")
        battle.idles(frame)

    assert battle.asked == ("A", "clock")


def test_when_all_the_others_have_passed_in_a_row_the_last_may_not():
    battle = drawn(THREE)
    battle.does("pass")
    battle.does("pass")

    with refused("frames-refusal-all-passed"):
        battle.does("pass")

    battle.idles("31")
    assert battle.option("pass").enabled


def test_a_frame_that_has_acted_cannot_be_picked_again():
    battle = drawn(THREE, acted={"11": 0})

    with refused("refusal-bad-argument"):
        battle.does("activate", frame="11")


def test_combat_order_begins_not_when_a_target_is_named_but_when_it_is_about_to_be_attacked():
    battle = drawn(THREE)

    battle.attacks("11", "21")
    assert (battle.asked, cascade(battle)) == (("A", "dice"), [])
    battle.does("stay")

    assert battle.rolls == []
    assert battle.asked == ("B", "aim")
    assert cascade(battle) == [("11", 0, "waiting"), ("21", 1, "active")]
    assert battle.say(battle.scene().slates[0].rows[0].note) == "paused, waiting for Sentry 21"


def test_the_target_acts_up_to_its_defence_then_the_attacker_finishes_and_then_the_target():
    battle = drawn(THREE)
    battle.attacks("11", "21", [2, 1, 6, 1])
    battle.does("fire")

    battle.does("activate", [4, 3])
    assert battle.asked == ("B", "guard")
    assert [option.action for option in battle.prompt.options if not option.draft] == ["accept"]
    battle.does("accept")
    assert (battle["21"].defence, len(battle.rolls)) == (4, 6 - 4)

    assert battle.asked == ("A", "move")
    assert cascade(battle) == [("11", 0, "active"), ("21", 1, "waiting")]
    battle.does("move", path="B1")

    assert battle.asked == ("B", "dice")
    assert cascade(battle) == [("11", 0, "done"), ("21", 1, "active")]


def test_a_defence_once_set_cannot_be_changed_nor_its_die_used_again():
    battle = drawn(THREE)
    battle.attacks("11", "21")
    battle.does("stay")
    battle.does("activate", [4, 3])
    battle.does("accept")

    with refused("refusal-unknown-action"):
        battle.does("die_defence", die="1")
    with refused("refusal-bad-argument"):
        battle.does("die_move", die="0")


def test_nobody_is_asked_for_a_defence_when_no_white_die_beats_the_blue():
    battle = drawn(THREE, systems=ARMOURED)
    battle.attacks("11", "21")
    battle.does("stay")

    battle.does("activate", [3, 1, 3])

    assert (battle["21"].defence, battle.asked) == (3, ("B", "dice"))


def test_a_cascade_through_three_players_resolves_in_the_stated_order():
    battle = drawn(THREE, systems=ARMOURED)
    battle.attacks("11", "21", GUARD_2)
    battle.does("stay")
    battle.attacks("21", "31", GUARD_2)
    battle.does("stay")
    assert battle.asked == ("C", "aim")
    assert cascade(battle) == [("11", 0, "done"), ("21", 1, "waiting"), ("31", 2, "active")]
    battle.attacks("31", "21", GUARD_2)
    battle.does("stay")

    assert [line for line in battle.log if "attacks" in line or "its defence at" in line] == [
        "Sentry 21 sets its defence at 2.",
        "Sentry 11 attacks Sentry 21: no hits.",
        "Sentry 31 sets its defence at 2.",
        "Sentry 21 attacks Sentry 31: no hits.",
        "Sentry 31 attacks Sentry 21: no hits.",
    ]
    assert [unit.tag for unit in battle.scene().units if unit.spent] == ["11", "21", "31"]
    assert cascade(battle) == []


def test_any_frame_that_has_not_acted_carries_a_cascade_on():
    battle = drawn(THREE, systems=ARMOURED)
    battle.attacks("11", "21", GUARD_2)
    battle.does("stay")
    battle.attacks("21", "12", GUARD_2)

    battle.does("stay")

    assert (battle.asked, battle.position.turn.tag) == (("A", "aim"), "12")


def test_a_paused_frame_that_is_destroyed_does_nothing_more():
    battle = drawn(THREE, systems=ARMOURED)
    battle.attacks("11", "21", [1, 1, 1, 6, 1])
    battle.does("stay")

    battle.attacks("21", "31", [*GUARD_2, 6, 6, 5, 5])

    assert battle.log.count("Sentry 21 is destroyed.") == 1
    assert not battle["31"].acted
    assert battle.asked == ("A", "pick")


def test_a_frame_hit_in_a_cascade_keeps_the_dice_that_it_rolled():
    battle = drawn(THREE, systems=ARMOURED)
    battle.attacks("11", "21", [1, 1, 1, 4, 1])
    battle.does("die_spot", die="none")
    battle.does("stay")
    battle.attacks("21", "11", [1, 1, 2, 6, 1, 6, 6])
    assert battle.systems("21") == ""

    battle.does("stay")

    assert len(battle.rolls) == 6 - 1


def test_an_attack_on_a_frame_that_has_acted_starts_no_combat_order():
    battle = drawn(THREE, acted={"21": 1})
    battle.attacks("11", "21", [1, 1, 3, 1])

    battle.does("stay")

    assert (len(battle.rolls), battle.asked) == (2, ("B", "pick"))


def test_an_attack_out_of_range_is_lost_and_calls_nobody():
    battle = drawn("11 . . . . . . . 21")
    battle.attacks("11", "21", range="direct")

    battle.does("stay")

    assert "Sentry 11 makes no attack." in battle.log
    assert (battle["21"].acted, battle.asked) == (False, ("B", "pick"))


def test_after_a_combat_order_a_new_tactical_phase_begins_ranked_afresh():
    battle = drawn("11 . . 21 . o . 31\n12 . . 22 . . . 32", points={"A": 7, "C": 6})
    battle.attacks("11", "21")
    battle.does("stay")
    battle.does("activate", [1, 1])
    battle.does("accept")

    battle.does("move", path="E1")

    assert battle.scores == [14, 15, 12]
    assert [place.seat for place in battle.scene().order] == [1, 0, 2]
    assert battle.asked == ("B", "pick")


def test_the_round_ends_when_every_frame_has_acted_and_the_next_clears_defences_and_spots():
    battle = drawn("11 . . 21", acted={"21": 4})
    battle.does("activate", [3, 3], frame="11")
    battle.does("die_spot", die="0")
    battle.does("stay")
    assert battle["21"].spot == 3

    battle.does("wait")
    battle.does("wait")

    assert (battle.position.round, battle.asked) == (2, ("A", "pick"))
    assert [(frame.acted, frame.defence, frame.spot) for frame in battle.position.frames] == [
        (False, 0, 0)
    ] * 2


def test_whoever_resigns_in_a_cascade_leaves_the_others_to_finish_it():
    battle = drawn(THREE)
    battle.attacks("11", "21")
    battle.does("stay")

    battle.resigns("A")
    battle.does("activate")
    battle.does("stay")

    assert battle.asked == ("B", "pick")


def test_everybody_is_told_whose_move_it_is_and_what_for():
    battle = drawn(THREE)
    battle.attacks("11", "21")
    battle.does("stay")

    assert battle.say(battle.scene("B").headline) == "Round 1 · Your move"
    assert battle.say(battle.scene("C").headline) == "Round 1 · Boris is answering an attack"
    assert [place.seat for place in battle.scene().order if place.active] == [1]
    assert [unit.tag for unit in battle.scene().units if unit.active] == ["21"]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_living_frame_acts_exactly_once_a_round(players):
    rng = Random(players)
    battle = opened(*rng.choices(list(RULES.content.kits), k=players), seed=players, clock=3)
    state, position, turns, rounds = battle.state, battle.position, Counter(), 0
    dice = type("Dice", (), {"roll": lambda _, sides: rng.randint(1, sides)})()

    while question := position.question:
        scene, context = RULES.scene(state, question.seat), ActionContext(dice, players)
        known = RULES.knowledge(state, question.seat)
        action = RULES.decide(known, "normal", rng) if rng.random() < 0.6 else random_action(scene, rng)
        RULES.act(state, question.seat, checked(action, scene.prompt.options), context)
        for text in (event.line.text for event in context.events if event.line):
            if text.key in ("frames-log-aims", "frames-log-acts"):
                turns[text.args["frame"].args["tag"]] += 1
            elif text.key == "frames-log-round-over":
                assert set(turns.values()) == {1}
                assert turns.keys() >= {frame.tag for frame in position.fielded}
                turns, rounds = Counter(), rounds + 1

    assert rounds == position.round
