"""Orders for a whole round, and standing answers to an attack."""

from random import Random

import pytest

from app.simulation.planned import hand_overs_with_plans
from app.simulation.schedule import Bout
from engine.battle import effects
from engine.battle.gm import overrides, rulings
from engine.protocol.events import PUBLIC
from engine.protocol.prompt import Action
from engine.rules.setup import Entrant, Setup
from tests.support.playing import GM_ID, begin
from tests.support.rulesets.frames_scenes import RULES, drawn, opened, refused

FIELD = """
    11 .  .  .  21 .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .
    12 .  .  .  22 .  .  .  .  .
"""
FAR = "11 . . . . . . . . . . . . . . . . . . . 21"


def deeds(battle):
    return [
        line for line in battle.log if " aims at " in line or ("no target" in line and "Order" not in line)
    ]


def test_orders_given_at_ones_own_prompt_wait_for_the_word_and_then_run_in_the_order_given():
    battle = drawn(FIELD, acted={"21": 0, "22": 0})
    battle.does("order", frame="12", target="21", range="rockets2")
    battle.does("order", frame="11", goal="A2")
    assert (deeds(battle), battle.prompt.default.action) == ([], "follow")

    battle.does("follow")

    assert deeds(battle) == [
        "Sentry 12 aims at Sentry 21 (with two rockets).",
        "Sentry 11 acts, with no target.",
    ]
    assert (battle.where("11"), battle.position.companies[0].rockets) == ("A2", 1)
    assert (battle.asked, battle.orders("A")) == (("A", "clock"), [])


def test_two_whole_rounds_play_each_other_out_with_nobody_asked():
    battle = drawn(FIELD)
    battle.does("order", by="B", frame="21", target="12")
    battle.does("order", by="B", frame="22", target="11")
    battle.does("order", frame="11", target="21")
    battle.does("order", frame="12", target="22")

    battle.does("follow")

    assert [line.split()[1] for line in deeds(battle)] == ["11", "21", "12", "22"]
    assert battle.asked == ("A", "clock")


def test_a_frame_with_no_order_is_asked_about():
    battle = drawn(FIELD)
    battle.does("order", frame="11", target="21")
    battle.does("follow")
    assert battle.asked == ("B", "aim")

    battle.does("order", frame="22")
    assert battle.prompt.default.action != "follow"
    battle.does("order", frame="21")
    battle.does("follow")

    assert battle.asked == ("A", "pick")
    battle.idles("12")
    assert battle["22"].acted


def test_what_another_player_sets_does_not_start_orders_that_wait_for_the_word():
    battle = drawn(FIELD)
    battle.does("order", frame="11", target="21")

    battle.does("losses", by="B", answer="weapons")

    assert (battle.asked, deeds(battle)) == (("A", "pick"), [])


def test_a_time_out_runs_the_orders_that_were_given():
    battle = drawn(FIELD, acted={"21": 0, "22": 0})
    battle.does("order", frame="12", goal="B3")

    battle.times_out()

    assert (battle.where("12"), battle["11"].acted) == ("B3", False)


@pytest.mark.parametrize(("slot", "line"), [("defence", None), ("move", "moves to G1"), ("spot", "+6")])
def test_the_best_die_goes_where_the_order_says(slot, line):
    battle = drawn("11 . . . . . . .\n21 . . . . . . .")
    battle.does("order", frame="11", goal="H1", best_die=slot)

    battle.does("follow", [6, 1])

    assert (battle["11"].defence == 6) == (slot == "defence")
    assert line is None or any(line in told for told in battle.log)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (("hp", {"unit": "11", "value": 0}), "its target is destroyed"),
        (("set", {"unit": "21", "gauge": "rockets", "value": 1}), "there are too few rockets left"),
        (("move", {"unit": "11", "cell": "Y1"}), "the target cannot be harmed"),
    ],
)
def test_an_order_that_can_come_to_nothing_is_dropped_with_a_private_notice(change, why):
    battle = drawn(f"11 . . 21 {'. ' * 21}\n12 {'. ' * 24}")
    battle.does("order", by="B", frame="21", target="11", range="rockets2")
    battle.gm(change[0], **change[1])
    rockets = battle.position.companies[1].rockets

    battle.idles("12")

    assert (battle.asked, battle.orders("B")) == (("B", "pick"), [f"21 dropped: {why}"])
    assert battle.log[-1] == f"The order for Sentry 21 is dropped: {why}."
    assert (battle.events[-1].audience, battle.position.companies[1].rockets) == ([1], rockets)
    battle.idles("21")
    assert battle.orders("B") == []


@pytest.mark.parametrize(("fallen", "shot"), [(None, "12"), ("12", "11")])
def test_at_will_is_the_named_target_while_it_can_be_harmed_and_then_the_best(fallen, shot):
    battle = drawn("11 . . 21 . . 12", acted={"12": 4})
    battle.does("order", by="B", frame="21", target="12", range="free")
    if fallen:
        battle.gm("hp", unit=fallen, value=0)

    battle.idles("11")

    assert deeds(battle)[-1] == f"Sentry 21 aims at Sentry {shot} (direct fire)."


def test_an_order_for_a_frame_that_has_acted_is_for_the_next_round():
    battle = drawn(FAR, acted={"21": 0}, points={"B": 9})
    battle.does("order", by="B", frame="21", goal="T1")
    assert battle.orders("B") == ["21 next round: no target, to T1"]

    battle.idles("11")
    battle.does("wait")
    battle.does("wait")

    assert (battle.position.round, battle.where("21"), battle.orders("B")) == (2, "T1", [])


def test_orders_are_seen_replaced_and_withdrawn_by_their_owner_and_shown_to_nobody_else():
    battle = drawn(FIELD)
    others = [battle.scene("A"), battle.scene()]
    battle.does("order", by="B", frame="21", target="11")
    battle.does("order", by="B", frame="22", range="free")
    battle.does("order", by="B", frame="21", target="12", range="rockets1", goal="C2", best_die="attack")
    battle.does("attacked", by="B", answer="return")
    assert battle.orders("B") == [
        "22 at will",
        "21 at 12, with a rocket, to C2, 🎲 attack",
    ]
    assert [battle.scene("A"), battle.scene()] == others

    battle.does("recall", by="B", frame="21")
    assert battle.orders("B") == ["22 at will"]
    battle.does("recall", by="B")

    assert (battle.orders("B"), "recall" in battle.anytime("B")) == ([], False)
    assert not any({0, PUBLIC} & set(event.audience) for event in battle.events)


def test_an_order_that_is_withdrawn_half_way_leaves_the_rest_to_be_asked():
    battle = drawn(FIELD, systems={"11": "direct spotting"})
    battle.attacks("11", "21", [1, 1, 6, 6, 1])
    battle.does("order", by="B", frame="21", target="11")
    battle.does("die_spot", die="none")
    battle.gm("set", unit="21", gauge="movement", value=1)
    battle.does("fire")
    assert battle.asked == ("A", "move")

    battle.does("recall", by="B")
    battle.does("stay")

    assert battle.asked == ("B", "dice")


def test_one_order_goes_to_all_the_rest_of_those_that_have_yet_to_act():
    battle = drawn("11 . 21 22 23 24", acted={"24": 0}, points={"A": 30})
    battle.does("order", by="B", frame="22", goal="B1")

    battle.does("order", by="B", frame="rest", target="11")

    assert battle.orders("B") == ["22 no target, to B1", "21 at 11", "23 at 11"]
    battle.does("order", by="B", frame="rest")
    assert (len(battle.orders("B")), battle.log[-1][:33]) == (3, "Every frame has an order already.")


def test_a_frame_that_its_owner_moves_by_hand_forgets_its_order():
    battle = drawn(FIELD)
    battle.does("order", frame="11", target="21")
    battle.does("order", frame="12", target="22")

    battle.does("activate", frame="11")

    assert battle.orders("A") == ["12 at 22"]


def test_the_order_of_a_destroyed_frame_goes_with_it():
    battle = drawn(FIELD)
    battle.does("order", by="B", frame="21")

    battle.gm("hp", unit="21", value=0)

    assert battle.orders("B") == []


def test_an_order_that_makes_no_sense_is_refused():
    battle = drawn(FIELD)
    with refused("frames-refusal-no-target"):
        battle.does("order", frame="11", range="rockets1")
    with refused("frames-refusal-off-the-map"):
        battle.does("order", frame="11", goal="Z9")
    with refused("refusal-bad-argument"):
        battle.does("order", frame="21")
    assert "order" not in opened("line", "line").anytime("A")


@pytest.mark.parametrize(
    ("answer", "deed"),
    [
        ("return", "Sentry 21 aims at Sentry 11 (direct fire)."),
        ("best", "Sentry 21 aims at Sentry 12 (direct fire)."),
        ("defend", "Sentry 21 acts, with no target."),
    ],
)
def test_a_standing_answer_to_an_attack_names_the_target_and_sets_the_defence(answer, deed):
    battle = drawn(FIELD, acted={"12": 0})
    battle.does("attacked", by="B", answer=answer)
    battle.attacks("11", "21", [5, 5, 5, 5])
    battle.does("die_defence", die="0")

    battle.does("stay", [2, 6])

    assert (deeds(battle)[-1], battle.asked) == (deed, ("B", "dice"))
    assert answer != "defend" or battle["21"].defence == 6


@pytest.mark.parametrize(("answer", "moves"), [("advance", True), ("stay", False)])
def test_a_standing_answer_ends_the_turn_of_a_frame_that_was_attacked_but_of_no_other(answer, moves):
    battle = drawn("11 . . . 21 . .\n. . . . . a .\n22 . . . . . .", points={"A": 20})
    battle.does("attacked", by="B", answer="defend")
    battle.does("afterwards", by="B", answer=answer)
    battle.gm("move", unit="21", cell="C1")
    battle.attacks("11", "21")

    battle.does("stay", [6, 5])

    assert (battle.asked, battle.where("21") != "C1") == (("B", "pick"), moves)
    battle.does("activate", frame="22")
    assert battle.asked == ("B", "dice")


def test_an_order_goes_before_the_standing_answers():
    battle = drawn(FIELD)
    battle.does("attacked", by="B", answer="defend")
    battle.does("afterwards", by="B", answer="stay")
    battle.does("order", by="B", frame="21", target="11", goal="E2")
    battle.attacks("11", "21")

    battle.does("stay")

    assert (deeds(battle)[-1], battle.where("21")) == ("Sentry 21 aims at Sentry 11 (direct fire).", "E2")


def deployed(**terms):
    """The referee of a duel in which seat 0 is the first to pick a frame."""
    setup = Setup("crossroads", [Entrant("veterans", 0), Entrant("line", 1)], {"clock": "11"})
    referee = begin(RULES, setup, Random(1), **terms)
    referee.act(0, Action("deploy"), 0)
    referee.act(1, Action("deploy"), 0)
    return referee


def orders_all(referee, seat):
    for frame in referee.state.position.living(seat):
        rulings.act(referee, seat, Action("order", {"frame": frame.tag, "range": "free"}), 0)


def test_twin_battles_show_the_others_the_same_while_one_has_a_round_waiting():
    twins = deployed(), deployed()
    orders_all(twins[0], 1)
    twins[0].act(1, Action("attacked", {"answer": "best"}), 0)

    for action in (Action("activate", {"frame": "11"}), Action("die_spot", {"die": "none"})):
        for viewer in (0, PUBLIC):
            assert twins[0].view(viewer) == twins[1].view(viewer)
        for twin in twins:
            twin.act(0, action, 1)

    assert twins[0].knowledge(0) == twins[1].knowledge(0)
    assert twins[0].view(1) != twins[1].view(1)


def test_an_undo_takes_a_whole_round_back_to_the_orders_that_waited_and_the_log_still_replays():
    referee = deployed(gm="overseer")
    for seat in (0, 1):
        orders_all(referee, seat)
        referee.act(seat, Action("losses", {"answer": "weapons"}), 0)
    before = referee.battle.state
    referee.act(0, Action("follow"), 1)
    assert referee.state.position.question.kind == "clock"

    overrides.command(referee, GM_ID, Action("gm_undo"), 2, log=list(referee.written))

    assert (referee.battle.state, referee.view(0).prompt.default.action) == (before, "follow")
    referee.act(0, Action("follow"), 3)
    *_, last = effects.rerun(RULES, referee.written)
    assert last.state == referee.state


def test_no_order_goes_past_a_gm_who_rules_on_every_move():
    referee = deployed(gm="overseer", refereed=True)

    with refused("refusal-not-your-turn"):
        orders_all(referee, 1)


def test_a_duel_with_orders_and_standing_answers_changes_hands_at_most_25_times():
    bout = Bout(1, 1, "crossroads", ("line", "fist"), ("normal", "normal"))

    assert 5 < hand_overs_with_plans(RULES, bout) <= 25
