"""Totals, margins and the weapon table."""

from fractions import Fraction

import pytest

from engine.rulesets.stack.arithmetic import LEADS, odds_to_win
from tests.support.rulesets.stack_melees import melee

SKILLED = {"attack": 3, "dodge": 3}


def test_two_rolls_of_3d6_tie_4332_times_in_46656():
    assert Fraction(LEADS[0], LEADS.total()) == Fraction(4332, 46656)
    assert odds_to_win(1) - odds_to_win(0) == pytest.approx(4332 / 46656)


def test_a_total_is_the_roll_plus_attack_against_the_target_or_else_the_declared_defence():
    battle = melee(A={"attack": 4, "dodge": 5}, B={"attack": 5, "dodge": 3, "block": 1})

    battle.A.attacks("B", 10)
    battle.B.does("block", 9)

    assert battle.public.working[:2] == [({"Attack": 4}, 14), ({"Armour": 1}, 10)]


def test_one_who_declared_no_defence_uses_the_better_one():
    battle = melee("A B C", B={"attack": 5, "dodge": 1, "block": 2})

    battle.A.attacks("B", 15)
    battle.B.attacks("C", 10)
    battle.C.dodges()

    assert battle.public.working[1] == ({"Armour": 2}, 12)


def test_a_tie_does_nothing_and_a_pair_clashes_once_a_round():
    battle = melee()

    battle.A.attacks("B", 10)
    battle.B.attacks("A", 10)

    assert battle.public.log.count("A and B tie at 10. Nothing comes of it.") == 1
    assert (battle.round, battle.stack, battle.A.hp, battle.B.hp) == (2, "AB", 30, 30)


def test_an_attackers_stance_adds_to_their_margin_and_to_that_of_whoever_beats_them():
    battle = melee(A=SKILLED, B=SKILLED)

    battle.A.attacks("B", 11, stance=5)
    battle.B.attacks("A", 10, stance=3)

    assert battle.public.working[2] == ({"difference": 1, "A’s attack": 5, "B’s attack": 3}, 9)


def test_an_attackers_stance_does_not_help_against_anyone_but_their_target():
    battle = melee("A B C", B=SKILLED)

    battle.A.attacks("B", 10)
    battle.B.attacks("C", 10, stance=5)
    battle.C.dodges()

    assert battle.public.working[2] == ({"difference": 3, "A’s attack": 2}, 5)


@pytest.mark.parametrize(("attack", "defence", "winner"), [(15, 9, "A"), (9, 15, "B")])
def test_a_defenders_stance_comes_off_the_margin_whoever_wins(attack, defence, winner):
    battle = melee(A=SKILLED, B=SKILLED)

    battle.A.attacks("B", attack)
    battle.B.dodges(defence, stance=5)

    assert (battle.asked, getattr(battle, winner).margin) == (winner, 6 + 2 - 5)


def test_any_other_declaration_has_a_stance_of_0():
    battle = melee()

    battle.A.attacks("B", 12)
    battle.B.does("distract", 9)

    assert battle.A.margin == 3 + 2


def test_a_margin_is_never_below_0_and_yet_the_loser_drops():
    battle = melee(A=SKILLED, B=SKILLED)

    battle.A.attacks("B", 9)
    battle.B.dodges(10, stance=5)

    assert battle.public.working[2] == (
        {"difference": 1, "B’s defence": -5, "A’s attack": 2, "never below 0": 2},
        0,
    )
    assert (battle.round, battle.stack) == (2, "BA")


def test_the_clashes_of_someone_who_is_out_are_cancelled():
    battle = melee("A B C", B={"health": 5})
    battle.A.attacks("B", 15)
    battle.B.attacks("C", 12)
    battle.C.dodges(3)

    battle.A.spends_on("damage")

    assert (battle.round, battle.stack, battle.C.hp) == (2, "AC", 30)


@pytest.mark.parametrize(
    ("shield", "place", "modifier"),
    [(False, 1, {"weapon": 5}), (True, 1, {"weapon": -2}), (True, 2, {"weapon": 1})],
)
def test_in_the_open_a_spear_has_plus_5_against_a_sword_and_minus_2_against_sword_and_shield(
    shield, place, modifier
):
    battle = melee(
        A={"weapon": "spear"}, B={"weapon": "sword", "shield": shield}, scene="gate", places=[place]
    )

    battle.A.attacks("B", 10)
    battle.B.attacks("A", 10)

    assert [terms for terms, _ in battle.public.working[:2]] == [{**modifier}, {}]


def test_a_clash_has_the_terrain_of_the_place_that_was_attacked():
    battle = melee(A={"weapon": "spear"}, scene="forest", places=[1, 2])

    battle.A.attacks("B")
    battle.B.dodges()

    assert battle.public.working[0] == ({"weapon": -1}, 9)
