"""Attack, Defend and Wait, and the order in which people are asked."""

import pytest

from engine.protocol.prompt import Action
from tests.support.rulesets.stack_melees import melee


def test_the_target_declares_at_once_out_of_turn():
    battle = melee("A B C")

    battle.A.attacks("C")

    assert battle.asked == "C"
    assert battle.say(battle.C.view.prompt.title) == "A attacks you. Declare your answer"


def test_one_roll_stands_for_every_clash_of_the_round_and_a_target_declares_only_once():
    battle = melee("A B C")
    battle.A.dodges(11)

    battle.B.attacks("A", 9)
    battle.A.spends_on("carry")
    battle.C.attacks("A", 15)

    assert [line for line in battle.public.log if "beats" in line and "Margin" in line] == [
        "A beats B, 11 to 9. Margin: 2.",
        "C beats A, 15 to 11. Margin: 4.",
    ]


def test_a_target_who_attacks_a_third_makes_them_declare_too_and_the_clashes_go_in_the_order_declared():
    battle = melee("A B C")
    battle.A.attacks("B", 14)
    battle.B.attacks("C", 12)
    assert battle.asked == "C"

    battle.C.dodges(8)

    assert battle.asked == "A"
    battle.A.spends_on("damage")
    assert battle.asked == "B"


def test_after_a_round_with_no_clash_nobody_may_defend_until_there_has_been_one():
    battle = melee()
    battle.A.dodges()
    battle.B.dodges()

    for skill in ("dodge", "block"):
        with battle.refuses("stack-refusal-lull"):
            battle.A.does(skill)
    battle.A.attacks("B", 10)
    with battle.refuses("stack-refusal-lull"):
        battle.B.dodges()
    battle.B.attacks("A", 10)

    assert battle.A.option("dodge").enabled


def test_one_who_can_neither_attack_nor_defend_may_stand_by():
    battle = melee(scene="forest", places=[1, 3])
    with battle.refuses("refusal-unknown-action"):
        battle.A.does("stand")
    battle.A.dodges()
    battle.B.dodges()

    assert battle.A.view.prompt.default == Action(action="stand")
    battle.A.does("stand", 10)
    assert battle.asked == "B"


@pytest.mark.parametrize(("action", "most"), [("attack", 5), ("dodge", 6), ("block", 3)])
def test_a_stance_is_2_and_may_be_raised_by_up_to_the_skill_used(action, most):
    battle = melee(A={"attack": 3, "dodge": 4, "block": 1})
    target = {"target": "u2"} if action == "attack" else {}

    for stance in (1, most + 1):
        with battle.refuses("refusal-bad-argument"):
            battle.A.does(action, stance=stance, **target)
    assert battle.A.option(action).params[-1].default == 2
    battle.A.does(action, 10, stance=most, **target)

    assert battle.public.log[-1].endswith(f"stance {most}.")


def test_a_teammate_cannot_be_attacked():
    battle = melee("AB C")

    with battle.refuses("refusal-bad-argument"):
        battle.A.attacks("B")


def test_a_waiter_hears_the_next_declaration_and_may_let_it_happen_and_hear_the_next():
    battle = melee("A B C")
    battle.A.waits()
    battle.B.dodges()

    assert battle.asked == "A"
    assert [battle.say(line.text) for line in battle.A.view.prompt.detail] == [
        "B defends with Dodge, stance 2."
    ]
    battle.A.lets_it_happen()
    battle.C.dodges()
    assert battle.say(battle.A.view.prompt.title) == "C has declared. Interrupt, or let it happen?"


def test_an_interruption_does_not_cancel_the_declaration():
    battle = melee("A B C")
    battle.A.waits()
    battle.B.attacks("C", 12)

    battle.A.attacks("B", 15)
    battle.C.dodges(7)

    assert (battle.asked, battle.B.margin) == ("B", 5)
    battle.B.spends_on("damage")
    assert (battle.asked, battle.A.margin) == ("A", 3 + 2 + 2)


def test_waiters_are_asked_from_the_top_down_and_neither_a_wait_nor_an_interruption_can_be_interrupted():
    battle = melee("A B C D")
    battle.A.waits()
    battle.B.waits()
    assert battle.asked == "C"
    battle.C.dodges()

    assert battle.asked == "A"
    battle.A.dodges()
    assert battle.say(battle.B.view.prompt.title).startswith("C has declared")
    battle.B.lets_it_happen()
    assert battle.asked == "D"


def test_a_waiter_who_is_attacked_must_declare():
    battle = melee("A B C")
    battle.A.waits()

    battle.B.attacks("A")

    with battle.refuses("stack-refusal-attacked"):
        battle.A.waits()
    with battle.refuses("refusal-unknown-action"):
        battle.A.lets_it_happen()


def test_those_still_waiting_declare_at_the_rounds_end_cannot_wait_again_and_are_not_interrupted():
    battle = melee("A B C")
    for name in "ABC":
        getattr(battle, name).waits()

    with battle.refuses("stack-refusal-nobody-to-hear"):
        battle.A.waits()
    battle.A.attacks("B", 10)
    battle.B.dodges(10)

    assert battle.say(battle.C.view.prompt.title) == "The round is ending. Declare now"


def test_the_stack_shows_who_waits_attacks_and_defends():
    battle = melee("A B C D", C={"block": 2})
    battle.A.waits()
    battle.B.attacks("C")
    battle.A.lets_it_happen()
    battle.C.does("block", 10, stance=4)
    battle.A.lets_it_happen()

    now, following = battle.public.view.slates

    assert (now.narrow, following.narrow) == (True, True)
    assert [(row.state, row.note and battle.say(row.note)) for row in now.rows] == [
        ("waiting", "waits"),
        ("done", "attack +2 → C"),
        ("done", "blocks −4"),
        ("active", None),
    ]


def test_a_preview_gives_the_odds_and_the_stances_effect_and_takes_one_action_at_a_time():
    battle = melee(A={"attack": 3}, B={"attack": 1, "block": 3})
    attack = Action(action="attack", args={"target": "u2", "stance": 4})

    preview = battle.A.previews(attack)

    assert preview.odds == (46656 - 4332) / 2 / 46656
    assert battle.say(preview.effect).startswith("+4 to your margin")
    assert battle.A.previews(attack, Action(action="damage")).refusal.key == "stack-refusal-one-at-a-time"
