"""Refereed play: each order waits for the GM, and the wait gives nothing away."""

import pytest

from engine.battle import waits
from engine.battle.gm import overrides, rulings
from engine.battle.log import lines_for
from engine.protocol.codec import to_json
from engine.protocol.prompt import Action
from tests.support.playing import GM_ID, PACE
from tests.support.scenes import mastered


def refereed(picture, **terms):
    return mastered(picture, refereed=True, dice=None, **terms)


def rolled(battle):
    return battle.referee.battle.dice.rolled


def test_an_order_is_held_alike_whether_or_not_it_finds_anybody():
    finds, misses = refereed("B . . A # ."), refereed(". . . A # B")

    for battle in (finds, misses):
        battle.A.moves("B1")

    assert finds.A.view == misses.A.view
    assert (finds.A.cell, finds.A.log, finds.A.view.prompt) == ("D1", ["Sent to the GM: Move: B1"], None)
    assert finds.gm.shown == ["Move: B1", "→ A: Contact! You stop on C1 and see B on A1. 11 AP left."]
    assert misses.gm.shown == ["Move: B1", "By the rules, nobody is seen and nobody is hit."]
    with finds.refuses("refusal-held"):
        finds.A.ends_turn()


def test_other_seats_cannot_tell_that_an_order_was_held_sent_back_or_approved():
    battle = refereed("A . # B # C", teams="AC B")

    def watched(*viewers):
        return [to_json(viewer.view) for viewer in viewers]

    before = watched(battle.B, battle.public, battle.C)
    battle.now = 10
    battle.A.moves("B1")
    assert watched(battle.B, battle.public, battle.C) == before

    battle.now = 20
    battle.gm.commands("refuse")
    battle.A.does("attempt", words="I listen")
    battle.gm.commands("approve", words="Silence.")
    assert watched(battle.B, battle.public, battle.C) == before

    battle.A.moves("B1")
    battle.gm.commands("approve")
    assert watched(battle.B, battle.public) == before[:2]


def test_the_movers_clock_stands_while_the_gm_thinks():
    battle = refereed("A # B")
    battle.now = 30
    battle.A.turns("n")
    battle.now = 100

    battle.gm.commands("approve")

    assert (battle.A.facing, battle.A.view.clock.deadline) == ("n", 100 + PACE - 30)
    assert (battle.referee.battle.overrides, battle.referee.battle.altered) == (0, False)


def test_approval_gives_exactly_what_was_shown():
    battle = refereed("A . B")
    battle.gm.commands("hp", "B", value=900)
    rulings.give_order(battle.referee, 0, [battle.A.order("aimed_shot", target="B")] * 2, now=0)
    shown = [it for it in battle.gm.view.prompt.detail if battle.say(it.text).startswith("→ B: ")]
    assert (rolled(battle), battle.B.hp, len(shown)) == (0, 900, 2)

    battle.gm.commands("approve")

    told = lines_for(1, battle.referee.written)[-2:]
    assert [(it.text, it.dice) for it in told] == [(it.text.args["text"], it.dice) for it in shown]


def test_a_path_may_be_one_bare_cell():
    battle = refereed("A . # B")

    battle.A.does("move", path=[1, 0])

    assert battle.gm.shown[0] == "Move: B1"


def test_an_illegal_order_is_refused_at_once():
    battle = refereed("A . # B")

    with battle.refuses("arena-refusal-obstacle"):
        battle.A.moves("C1")


def test_an_edit_amends_the_outcome_and_can_be_taken_back_while_the_order_waits():
    battle = refereed("B . . A")
    battle.A.moves("B1")
    by_the_rules = battle.gm.shown

    battle.gm.commands("wall", cell="C1")
    assert battle.gm.shown[1].startswith("The order can no longer be carried out.")
    battle.gm.commands("undo")
    assert battle.gm.shown == by_the_rules
    battle.gm.commands("hide", "B", player="A")
    assert battle.gm.shown[1] == "By the rules, nobody is seen and nobody is hit."

    battle.gm.commands("approve")
    assert (battle.A.cell, battle.A.sees("B")) == ("B1", None)


def test_a_ruling_on_an_outcome_that_has_since_changed_is_stale():
    battle = refereed("B . . A")
    battle.A.moves("B1")
    seq = battle.gm.view.seq
    battle.gm.commands("hide", "B", player="A")

    with battle.refuses("refusal-stale"):
        overrides.command(battle.referee, GM_ID, Action(action="gm_approve"), 0, seq)


def test_an_order_that_is_sent_back_costs_nothing():
    battle = refereed("A # B")
    battle.A.turns("n")

    battle.gm.commands("refuse", words="Think again.")

    assert battle.A.log[1:] == ["The GM sends that back. Give another order.", "GM, to you: Think again."]
    assert (battle.A.ap, battle.A.facing, battle.turn) == (12, "e", "A")
    assert (battle.referee.battle.overrides, battle.referee.battle.altered) == (1, False)


@pytest.mark.parametrize(
    "commands",
    [
        [("refuse", {})],
        [("skip", {})],
        [("undo", {})],
        [("kick", {"player": "A"})],
        [("hp", {"unit": "A", "value": 0})],
        [("set", {"unit": "A", "gauge": "ap", "value": 0})],
        [("wall", {"cell": "B1"}), ("approve", {})],
        [("roll", {"dice": "1 1"}), ("approve", {})],
    ],
    ids=lambda commands: commands[0][0],
)
def test_dice_that_the_gm_has_seen_are_burned_however_the_order_comes_to_nothing(commands):
    battle = refereed("A . B # C")
    battle.gm.commands("face", "C", facing="n")
    battle.A.snaps_at("B")

    for name, args in commands:
        battle.gm.commands(name, **args)

    assert (rolled(battle), battle.referee.battle.held, battle.B.damage_taken) == (2, [], 0)
    assert len(battle.referee.written[-1].dice) == 2


def test_they_are_burned_too_if_the_mover_resigns_and_the_gm_may_not_throw_them():
    battle = refereed("A . B # C")
    battle.A.snaps_at("B")
    with battle.refuses("gm-refusal-order-waits"):
        battle.gm.commands("dice", dice="2d6")

    battle.A.resigns()

    assert (rolled(battle), battle.gm.view.prompt, battle.turn) == (2, None, "B")


def test_sending_back_an_order_whose_dice_were_seen_alters_the_battle():
    battle = refereed("A . B")
    battle.A.snaps_at("B")

    battle.gm.commands("refuse")

    assert battle.referee.battle.altered


def test_an_attempt_is_answered_with_a_throw_edits_and_a_cost():
    battle = refereed("A . B")
    battle.A.does("attempt", words="бросаю дымовую шашку")
    assert battle.gm.shown == ["“бросаю дымовую шашку”"]
    battle.gm.commands("dice", dice="2d6")
    battle.gm.commands("hide", "B", player="A")
    with battle.refuses("refusal-bad-argument"):
        battle.gm.commands("approve", cost=13)

    battle.gm.commands("approve", cost=4, words="Smoke everywhere.")

    assert battle.A.log[1:] == ["The GM allows it, at a cost of 4.", "GM, to you: Smoke everywhere."]
    assert (battle.A.ap, battle.A.sees("B"), battle.B.log) == (8, None, [])
    assert battle.gm.audit.startswith("GM Gleb — allows A “бросаю дымовую шашку” at a cost of 4")


def test_an_attempt_may_cost_the_whole_turn():
    battle = refereed("A # B")
    battle.A.does("attempt", words="I dig in")

    battle.gm.commands("approve", cost=12)

    assert battle.turn == "B"


def test_an_attempt_needs_refereed_play_and_ones_own_turn():
    plain, battle = mastered("A # B"), refereed("A # B")

    with plain.refuses("refusal-not-refereed"):
        plain.A.does("attempt", words="I dig in")
    with battle.refuses("refusal-not-your-turn"):
        battle.B.does("attempt", words="I dig in")


def test_after_the_gms_deadline_the_rules_answer_stands_and_an_attempt_comes_to_nothing():
    battle = refereed("A # B")
    battle.A.turns("n")

    battle.waits()
    assert (battle.now, battle.A.facing, battle.turn) == (PACE, "n", "A")

    battle.A.does("attempt", words="I dig in")
    battle.waits()
    assert battle.A.log[-1] == "The GM did not answer in time, so nothing comes of your attempt."
    assert (battle.A.ap, battle.referee.battle.overrides) == (11, 0)


def test_a_pause_stops_the_gms_deadline_too():
    battle = refereed("A # B")
    battle.A.turns("n")
    battle.gm.commands("pause")
    battle.now = 5000
    waits.tick(battle.referee, battle.now)

    battle.gm.commands("resume")

    assert (battle.A.facing, battle.gm.view.clock.deadline) == ("e", 5000 + PACE)


def test_the_gms_own_fighters_need_no_ruling_and_are_named_in_one():
    battle = refereed("A . . # B")
    battle.gm.commands("spawn", kit="scout", cell="C1", name="Guard")
    battle.gm.commands("skip")
    battle.gm.commands("skip")

    battle.gm.ends_turn()
    battle.A.snaps_at("C")

    assert battle.gm.shown[2].startswith("→ Guard: A takes a snap shot at you")
