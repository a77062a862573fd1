"""Conditions and orders ahead, on small Arena scenes."""

import pytest

from engine.battle import plans
from engine.protocol.order import ANY_ATTACK, ANY_WALK, GO_ON, Order, Step
from tests.support.gear import geared
from tests.support.plans import Planner
from tests.support.scenes import BODY, HIT, MISS, mastered, scene

CORNER = """
    A . . . . .
    # # # . # #
    . . . . . .
    . . . . . .
    . . . B . .
"""
FIELD = """
    . . . . . . . .
    A . . . B . . .
    . . . . . . . .
"""
WALL = """
    A . . .
    # # # .
    B . . .
"""
SNAP, AWAY = Step("snap_shot", whom="enemy"), Step(ANY_WALK, way="away")


def walk(player, *labels):
    return Step.of(player.order("move", *labels))


def deeds(battle, seat=0):
    return [entry.action for entry in battle.referee.written if entry.seat == seat]


def test_on_contact_the_walker_fires_and_falls_back_with_no_second_order():
    battle = scene(CORNER, dice=MISS)
    anna = Planner(battle.A)

    anna.gives(Order([walk(battle.A, "D3")], on_contact=[SNAP, AWAY]))

    assert deeds(battle) == ["move", "snap_shot", "move"]
    assert (battle.A.cell, anna.plan) == ("D1", None)


def test_with_no_contact_the_condition_does_nothing():
    battle = scene(CORNER)

    Planner(battle.A).gives(Order([walk(battle.A, "B1")], on_contact=[SNAP, AWAY]))

    assert (deeds(battle), battle.turn, battle.A.view.plan) == (["move"], "A", None)


def test_a_condition_can_go_back_to_the_walk():
    battle = scene(CORNER, dice=MISS)

    Planner(battle.A).gives(Order([walk(battle.A, "D3", "B3")], on_contact=[SNAP, Step(GO_ON)]))

    assert (deeds(battle), battle.A.cell) == (["move", "snap_shot", "move"], "B3")


def test_a_step_that_cannot_be_done_stops_the_order_and_leaves_the_turn_open():
    battle = scene(CORNER, unarmed="A")
    anna = Planner(battle.A)

    anna.gives(Order([walk(battle.A, "D3")], on_contact=[SNAP, AWAY], whole_turn=True))

    assert (deeds(battle), battle.turn) == (["move"], "A")
    assert anna.plan.reason == battle.A.option("snap_shot").reason
    anna.does("end_turn")
    assert anna.plan is None


def test_what_is_left_when_the_points_run_out_is_not_done_in_the_next_turn():
    battle = scene(FIELD, dice=MISS * 9)
    anna = Planner(battle.A)

    anna.gives(Order([Step("freeze"), AWAY]))
    Planner(battle.B).does("end_turn")

    assert (deeds(battle), anna.reason) == (["freeze"], "Your turn ended first.")


@pytest.mark.parametrize(("dice", "then"), [(HIT, "move"), (MISS * 2, "snap_shot")])
def test_a_hit_or_a_miss_picks_the_next_step_and_the_order_goes_on(dice, then):
    battle = scene(FIELD, dice=dice)
    shot = Step("snap_shot", {"target": "u2"}, on_hit=[walk(battle.A, "A1")], on_miss=[SNAP])

    Planner(battle.A).gives(Order([shot, Step("turn", {"facing": "s"})]))

    assert deeds(battle) == ["snap_shot", then, "turn"]


def test_a_step_repeats_until_the_enemy_falls():
    battle = scene(FIELD + "    . . . . . . . C", hp={"B": 1}, dice=MISS + HIT)
    volley = Step("snap_shot", {"target": "u2"}, repeat=True)

    Planner(battle.A).gives(Order([volley], on_fall=[walk(battle.A, "A1")]))

    assert (deeds(battle), battle.A.cell) == (["snap_shot", "snap_shot", "move"], "A1")


def test_any_attack_takes_the_best_odds():
    battle = scene(FIELD, dice=HIT + BODY)

    Planner(battle.A).gives(Order([Step(ANY_ATTACK)]))

    assert deeds(battle) == ["aimed_shot"]


def test_walking_up_to_an_enemy_who_is_beside_takes_no_step():
    battle = scene("A B .", dice=MISS)

    Planner(battle.A).gives(Order([Step(ANY_WALK, way="towards"), Step("knife")]))

    assert deeds(battle) == ["knife"]


def test_an_order_whose_first_step_cannot_be_done_is_refused():
    battle = scene(WALL)

    with battle.refuses("plan-impossible"):
        Planner(battle.A).gives(Order([SNAP, AWAY]))


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        (Order(), "plan-no-steps"),
        (Order([Step("resign")]), "refusal-unknown-action"),
        (Order([Step(GO_ON)]), "plan-go-on-last"),
        (Order([SNAP] * 65), "plan-too-long"),
        (Order([AWAY], on_fall=[Step("move", {"path": [[0, 99]]})]), "refusal-bad-argument"),
        (Order([AWAY], on_fall=[Step("move", {"path": [{}]})]), "refusal-bad-argument"),
        (Order([Step(ANY_WALK, way="away", most_cells=0)]), "refusal-bad-argument"),
        (Order([Step("snap_shot", {"target": "u1"})]), "arena-refusal-no-target"),
    ],
)
def test_a_senseless_order_is_not_kept(order, refusal):
    battle = scene(WALL)

    with battle.refuses(refusal):
        Planner(battle.B).keeps(order)


def test_an_order_ahead_runs_at_the_next_prompt_and_its_author_is_told():
    battle = scene(WALL)
    boris = Planner(battle.B)
    boris.keeps(Order([walk(battle.B, "B3")], whole_turn=True))
    assert (boris.plan.status, battle.say(boris.plan.text)) == ("waiting", "Move: B3. The turn then ends")

    Planner(battle.A).does("end_turn")

    assert (battle.B.cell, battle.turn, boris.plan.status) == ("B3", "A", "done")
    assert boris.plan.notice


def test_a_hidden_move_does_not_drop_it_but_one_that_is_seen_does():
    battle = scene(WALL)
    anna, boris = Planner(battle.A), Planner(battle.B)
    boris.keeps(Order([walk(battle.B, "B3")]))

    anna.does("move", "B1")
    assert boris.plan.status == "waiting"
    anna.does("move", "D3")

    assert boris.reason == "You saw an enemy appear or move."
    anna.does("end_turn")
    assert (deeds(battle, 1), battle.turn) == ([], "B")


def test_even_a_miss_drops_it():
    battle = scene(FIELD, dice=MISS)
    boris = Planner(battle.B)
    boris.keeps(Order([walk(battle.B, "H1")], on_contact=[SNAP]))

    Planner(battle.A).does("snap_shot", target="B")

    assert boris.reason == "You were attacked."


@pytest.mark.parametrize(
    ("then", "done"), [(Step(GO_ON), "move"), (Step("snap_shot", whom="attacker"), "snap_shot")]
)
def test_if_attacked_says_otherwise_and_adds_no_reaction_fire(then, done):
    battle = scene(FIELD, facing={"B": "w"}, dice=MISS * 2)
    anna = Planner(battle.A)
    Planner(battle.B).keeps(Order([walk(battle.B, "H1")], on_attacked=[then]))

    anna.does("move", "B2")
    anna.does("snap_shot", target="B")
    assert deeds(battle, 1) == []
    anna.does("end_turn")

    assert deeds(battle, 1) == [done]


@pytest.mark.parametrize("is_attacked", [True, False])
def test_if_attacked_in_ones_own_turn_holds_until_the_next(is_attacked):
    battle = scene(FIELD, facing={"B": "w"}, dice=MISS * 2)
    anna, boris = Planner(battle.A), Planner(battle.B)
    anna.gives(Order([walk(battle.A, "B2")], on_attacked=[SNAP]))
    anna.does("end_turn")

    if is_attacked:
        boris.does("snap_shot", target="A")
    boris.does("end_turn")

    assert deeds(battle)[2:] == (["snap_shot"] if is_attacked else [])
    assert anna.plan.status != "waiting"


def test_it_can_be_replaced_and_withdrawn():
    battle = scene(WALL)
    boris = Planner(battle.B)
    boris.keeps(Order([walk(battle.B, "B3")]))
    boris.keeps(Order([walk(battle.B, "C3")]))
    assert battle.say(boris.plan.text) == "Move: C3"

    battle.B.does("withdraw_order")
    Planner(battle.A).does("end_turn")

    assert (boris.plan, deeds(battle, 1)) == (None, [])
    with battle.refuses("plan-none"):
        battle.B.does("withdraw_order")


def test_it_is_not_kept_from_a_view_that_has_since_changed():
    battle = scene(WALL)
    seq = battle.B.view.seq
    battle.A.moves("D3")

    with battle.refuses("refusal-stale"):
        plans.keep(battle.referee, 1, Order([walk(battle.B, "B3")]), seq)


def test_it_follows_a_time_out_and_waits_out_a_pause():
    battle = mastered(WALL)
    boris = Planner(battle.B)
    battle.time_runs_out()
    battle.gm.commands("pause")
    boris.keeps(Order([walk(battle.B, "B3")]))
    assert battle.B.cell == "A3"

    battle.gm.commands("resume")
    boris.follow()

    assert battle.B.cell == "B3"


def test_an_undo_takes_back_what_it_did_and_does_not_run_it_again():
    battle = mastered(WALL)
    boris = Planner(battle.B)
    boris.keeps(Order([walk(battle.B, "B3")]))
    Planner(battle.A).does("end_turn")

    battle.gm.commands("undo")
    boris.follow()

    assert (battle.B.cell, battle.turn, boris.plan) == ("A3", "B", None)


def test_only_an_undo_that_its_author_could_notice_drops_it():
    battle = mastered(WALL, turn="B")
    anna, boris = Planner(battle.A), Planner(battle.B)
    boris.does("end_turn")
    anna.does("move", "B1")
    boris.keeps(Order([walk(battle.B, "B3")]))

    battle.gm.commands("undo")
    boris.follow()
    assert boris.plan.status == "waiting"
    battle.gm.commands("undo")
    boris.follow()

    assert (boris.reason, battle.B.cell) == ("The GM has taken play back.", "A3")


def test_a_substitute_is_not_left_the_plan():
    battle = mastered(WALL)
    Planner(battle.B).keeps(Order([walk(battle.B, "B3")]))

    battle.referee.battle.note_substitution(1, 1)

    assert battle.B.view.plan is None


def test_a_plan_does_not_show_that_its_author_is_back():
    battle = scene(WALL)
    Planner(battle.B).keeps(Order([walk(battle.B, "B3")], whole_turn=True))
    battle.referee.battle.clocks.note_long_break(0)

    Planner(battle.A).does("end_turn")

    assert (battle.B.cell, battle.referee.battle.clocks.back) == ("B3", [0])


def test_the_gm_rules_once_on_an_order_with_its_conditions():
    battle = mastered(CORNER, refereed=True, dice=None)
    anna = Planner(battle.A)

    anna.gives(Order([walk(battle.A, "D3")], on_contact=[SNAP, AWAY]))
    assert battle.A.cell == "A1"
    assert any("snap" in line.lower() for line in battle.gm.shown)
    with battle.refuses("refusal-held"):
        battle.A.does("withdraw_order")
    battle.gm.commands("approve")
    anna.follow()

    assert [deed for deed in deeds(battle) if deed != "ruled"] == [
        "hold",
        "gm_approve",
        "move",
        "snap_shot",
        "move",
    ]


def test_an_order_ahead_reaches_the_gm_only_when_its_time_comes_and_may_be_refused():
    battle = mastered(WALL, refereed=True)
    boris, before = Planner(battle.B), battle.gm.view
    boris.keeps(Order([walk(battle.B, "B3")]))
    assert battle.gm.view == before

    battle.gm.commands("skip")
    boris.follow()
    assert "Move: B3" in battle.say(battle.gm.view.prompt.title) + "".join(battle.gm.log)
    battle.gm.commands("refuse")
    boris.follow()

    assert (battle.B.cell, battle.turn, boris.plan.status) == ("A3", "B", "dropped")


def test_a_long_plan_is_put_off_in_parts_and_its_author_is_not_called_meanwhile():
    battle = scene(WALL)
    boris = Planner(battle.B)
    boris.keeps(Order([walk(battle.B, cell) for cell in ["B3", "A3"] * 5], whole_turn=True))
    battle.A.ends_turn()

    plans.follow(battle.referee, 0)

    assert len(deeds(battle, 1)) == plans.MOST_AT_ONCE
    assert (battle.B.view.prompt, battle.B.view.call, battle.referee.battle.next_alarm()) == (None, None, 0)
    boris.follow()
    assert (len(deeds(battle, 1)), battle.turn) == (11, "A")


@pytest.mark.parametrize("refereed", [False, True])
@pytest.mark.parametrize("on_contact", [[], [SNAP]])
def test_words_said_aloud_are_heard_once_the_order_is_carried_out(refereed, on_contact):
    battle = mastered(WALL, refereed=refereed)
    anna = Planner(battle.A)

    anna.gives(Order([walk(battle.A, "B1"), walk(battle.A, "C1")], on_contact, aloud="Come out!"))
    if refereed:
        assert "Come out!" not in "".join(battle.B.log + battle.gm.log + battle.gm.shown)
        battle.gm.commands("approve")

    assert "".join(battle.B.log).count("Come out!") == 1


def test_a_blast_counts_as_an_attack_and_as_a_hit():
    battle = geared(FIELD, items={"A": {"grenade": 1}}, facing={"B": "w"}, dice=HIT + MISS)
    boris = Planner(battle.B)
    boris.keeps(Order([Step("turn", {"facing": "n"})], on_attacked=[SNAP]))

    Planner(battle.A).gives(Order([Step("use_grenade", {"cell": (4, 1)}, on_hit=[Step("end_turn")])]))

    assert (deeds(battle), deeds(battle, 1)) == (["use_grenade", "end_turn"], ["snap_shot"])


def test_the_attack_with_the_best_odds_uses_up_no_item():
    dart = {"name": "Dart", "aim": "enemy", "range": 6, "to_hit": 3, "effects": [{"damage": 5}]}
    battle = geared(FIELD, items={"A": {"dart": 1}}, own={"items": {"dart": dart}}, dice=MISS)

    Planner(battle.A).gives(Order([Step(ANY_ATTACK)]))

    assert deeds(battle) == ["aimed_shot"]
