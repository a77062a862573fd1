"""What a winner does with the margin."""

import pytest

from engine.protocol.prompt import Action
from tests.support.rulesets.stack_melees import melee


def won_by(margin, **terms):
    """A has beaten B, whose defence cancels A's stance."""
    battle = melee(**terms)
    battle.A.attacks("B", 3 + margin)
    battle.B.dodges(3)
    return battle


@pytest.mark.parametrize(("margin", "kills"), [(10, True), (9, False)])
def test_a_margin_of_10_kills_an_unarmoured_ordinary_man(margin, kills):
    battle = melee("A", against_gm=True)
    battle.gm.commands("spawn", kit="commoner", rolls=[3])
    battle.gm.commands("resume")
    battle.A.attacks("B", 4 + margin)
    battle.B.dodges(3)

    assert battle.A.margin == margin
    battle.A.spends_on("damage")

    assert battle.public.unit("B").out == kills


@pytest.mark.parametrize(("margin", "damage"), [(8, 7), (3, 0), (1, 0)])
def test_damage_is_the_margin_less_armour_times_the_multiplier_rounded_down_and_never_below_0(margin, damage):
    battle = won_by(margin, A={"weapon": "sword"}, B={"armour": 3})

    battle.A.spends_on("damage")

    assert battle.B.hp == 30 - damage


def test_each_option_shows_its_exact_effect_before_it_is_taken():
    battle = won_by(8, A={"weapon": "sword"}, B={"armour": 3})

    assert battle.A.hint("damage") == "B: 30 → 23 health. (8 − 3 armour) × 1.5 = 7."
    assert battle.A.hint("knockdown") == ("−3 to them next round, and no moving. Plus 3 damage.")
    assert battle.A.previews(Action(action="knockdown")).left == 5
    battle.A.spends_on("knockdown")
    assert battle.B.hp == 27


@pytest.mark.parametrize(("effect", "price"), [("knockdown", 3), ("grapple", 4), ("disarm", 5)])
def test_an_effect_has_its_price_and_the_rest_is_damage(effect, price):
    short, enough = won_by(price - 1), won_by(price + 2)

    with short.refuses("stack-refusal-margin"):
        short.A.spends_on(effect)
    enough.A.spends_on(effect)

    assert (enough.B.hp, enough.round) == (28, 2)


def test_an_option_that_would_kill_says_so():
    battle = won_by(8, B={"health": 5})

    assert battle.A.hint("damage").startswith("B falls.")
    assert battle.A.hint("knockdown") == "B falls: the rest deals 5 damage."
    assert battle.A.hint("grapple").endswith("Plus 4 damage.")


def test_a_carried_margin_adds_to_the_next_rounds_after_the_floor():
    battle = won_by(4, B={"block": 5})
    battle.A.spends_on("carry")
    assert (battle.B.hp, battle.A.statuses) == (30, ["Margin +4 over B"])

    battle.A.attacks("B", 16)
    battle.B.does("block", 10, stance=7)

    assert battle.A.margin == 0 + 4


def test_a_carried_margin_is_lost_unless_the_same_opponent_is_beaten_next_round():
    battle = won_by(4, sides="A B C")
    battle.A.spends_on("carry")
    battle.C.dodges()
    battle.A.attacks("C", 11)
    battle.C.dodges(10)
    assert battle.A.margin == 1
    battle.A.spends_on("damage")
    battle.B.dodges()

    battle.B.dodges(10)
    battle.A.attacks("B", 11)

    assert battle.A.margin == 1


def test_a_knockdown_is_minus_3_and_no_moving_for_the_next_round_only():
    battle = won_by(3, scene="gate", places=[1])
    battle.A.spends_on("knockdown")

    battle.A.attacks("B", 7)
    with battle.refuses("stack-refusal-down"):
        battle.B.moves(2)
    battle.B.dodges(10)

    assert battle.public.working == [({}, 7), ({"knockdown": -3}, 7)]
    assert battle.B.statuses == []


def test_the_grappled_cannot_move_and_fight_unarmed_until_they_beat_the_holder():
    battle = won_by(4, B={"weapon": "axe"}, scene="gate", places=[2])
    battle.A.spends_on("grapple")

    battle.A.attacks("B", 9)
    with battle.refuses("stack-refusal-held"):
        battle.B.moves(1)
    battle.B.attacks("A", 10)
    battle.B.spends_on("damage")

    assert battle.A.hp == 30 - (1 + 2 + 2)
    assert battle.B.statuses == []


def test_a_grapple_ends_when_the_holder_moves():
    battle = won_by(4, scene="gate", places=[1])
    battle.A.spends_on("grapple")

    battle.A.moves(2)
    assert battle.B.statuses == ["Held by A"]
    battle.B.dodges()

    assert battle.B.statuses == []


def test_the_disarmed_deal_plain_damage_until_they_spend_a_declaration_on_the_weapon():
    battle = won_by(5, B={"weapon": "axe"})
    battle.A.spends_on("disarm")

    battle.A.attacks("B", 8)
    battle.B.does("pick_up", 10)
    battle.B.spends_on("damage")
    assert battle.A.hp == 30 - 4

    battle.B.attacks("A", 14)
    battle.A.dodges(10)
    battle.B.spends_on("damage")
    assert battle.A.hp == 30 - 4 - 10


def test_bare_hands_cannot_be_disarmed():
    battle = won_by(9, B={"weapon": "unarmed"})

    with battle.refuses("stack-refusal-no-weapon"):
        battle.A.spends_on("disarm")


def test_a_winner_may_move_only_if_they_won_with_a_defence_skill():
    attacker, defender = won_by(5, scene="gate", places=[1]), melee(scene="gate", places=[1])
    defender.A.attacks("B", 5)
    defender.B.dodges(10)

    with attacker.refuses("stack-refusal-won-by-attack"):
        attacker.A.spends_on("withdraw", place="2")
    defender.B.spends_on("withdraw", place="2")

    assert (defender.B.place, defender.A.place, defender.A.hp) == ("Gateway", "Square", 30 - 4)


def test_a_margin_that_armour_would_stop_is_carried_by_default():
    assert won_by(3, B={"armour": 3}).A.view.prompt.default == Action(action="carry")
    assert won_by(4, B={"armour": 3}).A.view.prompt.default == Action(action="damage")


def test_the_held_who_beat_their_holder_with_a_defence_skill_are_free_to_step_away():
    battle = won_by(4, scene="gate", places=[1])
    battle.A.spends_on("grapple")
    battle.A.attacks("B", 5)
    battle.B.dodges(10)

    battle.B.spends_on("withdraw", place="2")

    assert (battle.B.place, battle.B.statuses) == ("Gateway", [])


@pytest.mark.parametrize(
    ("armour", "hint"), [(0, "B: 30 → 28 health. 2 × 1 = 2."), (3, "Their armour of 3 stops all of it.")]
)
def test_the_working_of_a_blow_has_no_armour_of_0_and_nothing_below_0(armour, hint):
    assert won_by(2, B={"armour": armour}).A.hint("damage") == hint
