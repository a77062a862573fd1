"""Conditions under the rulesets in which an attack waits for an answer, or has no cue."""

import pytest

from engine.battle import plans
from engine.protocol.order import ANY_WALK, Order, Step
from tests.support.plans import Planner
from tests.support.rulesets import energy_scenes, rollkeep_scenes, stack_melees

BLOW = Step("weapon_attack", {"target": "u2"})
BACK_OFF = Step(ANY_WALK, way="away", most_cells=1)


def deeds(battle, seat=0):
    return [entry.action for entry in battle.referee.written if entry.seat == seat]


def plan_of(player):
    return player.battle.referee.view(player.viewer).plan


@pytest.mark.parametrize(("answer", "then"), [("take_hit", "move"), ("dodge", "end_turn")])
def test_in_energy_a_hit_or_a_miss_waits_for_the_targets_answer(answer, then):
    battle = energy_scenes.scene(". A B", tp={"B": 30}, dice=[1] if answer == "take_hit" else [6])
    blow = Step(BLOW.action, BLOW.args, on_hit=[BACK_OFF], on_miss=[Step("end_turn")])

    Planner(battle.A).gives(Order([blow]))
    assert (deeds(battle), plan_of(battle.A).status) == (["weapon_attack"], "waiting")
    Planner(battle.B).does(answer)

    assert (deeds(battle), plan_of(battle.A).status) == (["weapon_attack", then], "done")


def test_in_energy_if_attacked_answers_every_blow_and_the_order_still_takes_its_turn():
    battle = energy_scenes.scene("A . B .", tp={"B": 50}, dice=[6, 6])
    Planner(battle.B).keeps(Order([BACK_OFF], on_attacked=[Step("dodge")]))

    battle.A.orders("move B1; weapon_attack B; weapon_attack B; end_turn")
    Planner(battle.B).follow()

    assert (deeds(battle, 1), battle.B.at) == (["dodge", "dodge", "move"], "D1")


def test_in_energy_a_declared_attack_drops_an_order_ahead_before_it_lands():
    battle = energy_scenes.scene("A B .", tp={"B": 30})
    Planner(battle.B).keeps(Order([BACK_OFF]))

    Planner(battle.A).does("weapon_attack B")

    assert (battle.asked, plan_of(battle.B).reason.key) == ("B", "plan-stopped-by-attacked")


@pytest.mark.parametrize("blow", [BLOW, Step("weapon_attack", whom="enemy")])
def test_in_energy_a_repeated_blow_spares_an_enemy_who_has_fainted(blow):
    battle = energy_scenes.scene("A B . . . C", hp={"B": 20}, dice=[5])

    Planner(battle.A).gives(Order([Step(blow.action, blow.args, blow.whom, repeat=True)]))

    assert (deeds(battle), battle.B.conscious, battle.B.fate) == (["weapon_attack"], False, None)


@pytest.mark.parametrize("sure", [False, True])
def test_in_energy_a_step_that_would_make_its_author_faint_needs_their_word(sure):
    battle = energy_scenes.scene("A . B", kits={"A": "adept"}, energy={"A": 25}, dice=[1])
    spell = Step("medium_magic", whom="enemy", sure=sure)

    Planner(battle.A).gives(Order([Step("move", {"path": [[1, 0]]}), spell]))

    assert ("medium_magic" in deeds(battle)) == sure
    assert sure or plan_of(battle.A).reason.key == "plan-harmful"


@pytest.mark.parametrize(("rolls", "then"), [((15, 3), "damage"), ((3, 15), "flee")])
def test_in_stack_a_declared_attack_is_judged_when_it_has_been_fought(rolls, then):
    battle = stack_melees.melee()
    attack = Step("attack", {"target": "u2"}, on_hit=[Step("damage")], on_miss=[Step("flee", sure=True)])
    battle.will_roll(rolls[0])
    Planner(battle.A).gives(Order([attack]))

    battle.B.dodges(rolls[1])
    battle.will_roll(10, 10)
    Planner(battle.A).follow()
    while battle.asked == "B":
        battle.referee.act(1, battle.B.view.prompt.default, 0)
        Planner(battle.A).follow()

    assert deeds(battle)[:2] == ["attack", then]


def test_in_stack_a_target_who_strikes_back_does_not_stop_the_order():
    battle = stack_melees.melee()
    battle.will_roll(15)
    Planner(battle.A).gives(Order([Step("attack", {"target": "u2"}, on_hit=[Step("damage")])]))

    battle.B.attacks("A", 3)
    Planner(battle.A).follow()

    assert deeds(battle) == ["attack", "damage"]


def test_in_stack_a_harmless_hit_counts_though_standing_answers_end_the_round_at_once():
    battle = stack_melees.melee(B={"armour": 3})
    battle.A.does("when_winning", answer="damage")
    battle.B.does("when_attacked", answer="defend")
    battle.will_roll(5, 3, 10, 10)

    Planner(battle.A).gives(
        Order([Step("attack", {"target": "u2"}, on_hit=[Step("wait")], on_miss=[Step("dodge")])])
    )

    assert deeds(battle)[1:] == ["attack", "wait"]


def test_in_stack_an_attack_that_a_standing_answer_beats_off_still_drops_an_order_ahead():
    battle = stack_melees.melee()
    battle.B.does("when_attacked", answer="defend")
    battle.B.does("when_winning", answer="knockdown")
    Planner(battle.B).keeps(Order([Step("wait")]))

    battle.A.does("attack", 3, then=[18], target="u2")
    Planner(battle.B).follow()

    assert plan_of(battle.B).reason.key == "plan-stopped-by-attacked"


def test_in_stack_two_plans_answer_each_other_and_then_a_player_is_asked():
    battle = stack_melees.melee()
    Planner(battle.B).keeps(Order([Step("dodge")], on_attacked=[Step("attack", whom="attacker")]))
    battle.will_roll(9, 9)

    Planner(battle.A).gives(
        Order([Step("attack", whom="enemy")], on_attacked=[Step("attack", whom="attacker")])
    )

    assert (deeds(battle)[0], deeds(battle, 1)) == ("attack", ["attack"])
    assert battle.referee.view(next(iter(battle.referee.battle.clocks.running))).prompt


def test_in_roll_and_keep_one_order_ahead_answers_a_run_of_prompts():
    battle = rollkeep_scenes.fight(squads=[("thugs", "B")], dice=None)
    order = Order(
        [Step("footwork"), Step("attack", whom="enemy"), Step("charge", whom="enemy", optional=True)]
    )
    Planner(battle.B).keeps(order)

    Planner(battle.A).does("pass")

    assert deeds(battle, 1) == ["footwork", "attack", "charge"]


def test_in_roll_and_keep_a_trick_counts_as_an_attack():
    battle = rollkeep_scenes.fight(A={"beat": 3}, C={}, dice=[9, 9, 9, 1, 1, 1])
    plans.keep(battle.referee, 2, Order([Step("parry")]))

    battle.A.tries("beat", "C")
    Planner(battle.C).follow()

    assert plan_of(battle.C).reason.key == "plan-stopped-by-attacked"
