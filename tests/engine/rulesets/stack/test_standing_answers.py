"""Answers that are left in advance for the questions that come out of turn."""

import pytest

from tests.support.rulesets.stack_melees import melee


def present(character, name):
    return next(option for option in character.view.anytime if option.action == name).params[0].default


def declared(battle, seat):
    declaration = battle.referee.state.melee.round.declared[seat]
    return declaration.deed, declaration.stance, declaration.target


@pytest.mark.parametrize(
    ("answer", "declaration"),
    [("strike_back", ("attack", 2, 0)), ("strike_hard", ("attack", 5, 0)), ("defend", ("block", 2, None))],
)
def test_one_who_is_attacked_answers_without_being_asked(answer, declaration):
    battle = melee(B={"attack": 3, "block": 1})
    battle.B.does("when_attacked", answer=answer)

    battle.A.attacks("B", 18, then=[3])

    assert declared(battle, 1) == declaration
    assert (battle.asked, battle.A.view.prompt.budget) == ("A", "margin")


def test_it_answers_a_question_that_is_open_already():
    battle = melee()
    battle.A.attacks("B", 18)

    battle.B.does("when_attacked", then=[3], answer="defend")

    assert battle.asked == "A"


def test_it_never_declares_in_ones_own_turn():
    battle = melee()

    battle.A.does("when_attacked", answer="strike_back")

    assert battle.asked == "A"
    assert battle.referee.state.melee.round.declared == {}


def test_one_who_may_not_defend_is_asked_after_all():
    battle = melee()
    battle.B.does("when_attacked", answer="defend")
    battle.A.dodges()
    battle.B.dodges()

    battle.A.attacks("B")

    assert battle.asked == "B"


def test_only_its_author_sees_it_and_they_can_withdraw_it():
    battle = melee()
    before = battle.A.view, battle.public.view

    battle.B.does("when_attacked", answer="strike_back")
    assert (present(battle.B, "when_attacked"), present(battle.B, "when_winning")) == ("strike_back", "ask")
    assert (battle.A.view, battle.public.view) == before

    battle.B.does("when_attacked", answer="ask")
    battle.A.attacks("B")
    assert battle.asked == "B"


def test_a_waiter_who_never_interrupts_declares_last():
    battle = melee("A B C")
    battle.A.does("when_waiting", answer="let_pass")
    battle.A.waits()

    battle.B.dodges()
    assert battle.asked == "C"
    battle.C.dodges()

    assert battle.A.view.prompt.title.key == "stack-prompt-last"


def test_a_waiter_who_strikes_first_lets_a_friend_pass_and_attacks_an_enemy():
    battle = melee("AB C")
    battle.A.does("when_waiting", answer="strike_first")
    battle.A.waits()
    battle.B.dodges()

    battle.C.dodges(3, then=[18])

    assert declared(battle, 0) == ("attack", 2, 2)


@pytest.mark.parametrize(
    ("answer", "roll", "armour", "health", "status"),
    [
        ("damage", 15, 0, 25, None),
        ("damage", 15, 5, 30, "stack-status-carried"),
        ("knockdown", 15, 0, 28, "stack-status-down"),
        ("knockdown", 12, 0, 28, None),
        ("grapple", 15, 0, 29, "stack-status-held"),
        ("disarm", 15, 0, 30, "stack-status-disarmed"),
    ],
)
def test_a_margin_is_spent_without_asking(answer, roll, armour, health, status):
    battle = melee(B={"armour": armour})
    battle.A.does("when_winning", answer=answer)
    battle.A.attacks("B", roll)

    battle.B.dodges(10)

    assert (battle.round, battle.B.hp) == (2, health)
    statuses = [text.key for name in "AB" for text in battle.A.unit(name).statuses]
    assert statuses == ([status] if status else [])


def test_a_blow_that_would_finish_them_comes_before_any_effect():
    battle = melee(numbers={"health": 5})
    battle.A.does("when_winning", answer="knockdown")
    battle.A.attacks("B", 15)

    battle.B.dodges(10)

    assert battle.winners == "A"


def test_an_undo_takes_back_an_attack_with_the_answer_that_it_drew():
    battle = melee(gm=True)
    battle.B.does("when_attacked", answer="strike_back")
    battle.A.attacks("B", 18, then=[3])

    battle.gm.commands("undo")

    assert (battle.asked, battle.referee.state.melee.round.declared) == ("A", {})
    assert present(battle.B, "when_attacked") == "strike_back"
