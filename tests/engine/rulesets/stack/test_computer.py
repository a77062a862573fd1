"""How the computer player behaves."""

import pytest

from engine.protocol.prompt import Action
from engine.rules.computer import LEVELS
from tests.support.rulesets.stack_melees import melee


def won_by(margin, **terms):
    battle = melee(**terms)
    battle.A.attacks("B", 3 + margin)
    battle.B.dodges(3)
    return battle


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_finishes_off_whom_it_can(level):
    assert won_by(8, B={"health": 8}).A.would(level) == Action(action="damage")


def test_it_does_not_waste_a_margin_on_armour():
    assert won_by(2, B={"armour": 3}).A.would("normal") == Action(action="carry")


@pytest.mark.parametrize(("health", "stance"), [(30, 2), (1, 7)])
def test_it_keeps_its_stance_low_when_far_ahead_and_stakes_all_when_any_blow_would_kill_it(health, stance):
    battle = melee(B={"attack": 5, "health": health})

    battle.A.attacks("B")

    assert battle.B.would("normal") == Action(action="attack", args={"target": "u1", "stance": stance})


def test_it_defends_when_that_is_its_far_better_skill():
    battle = melee(A={"attack": 4}, B={"block": 5})

    battle.A.attacks("B")

    assert battle.B.would("normal").action == "block"


@pytest.mark.parametrize("level", LEVELS)
def test_it_walks_towards_an_enemy_who_is_out_of_reach(level):
    battle = melee(scene="ruins", places=[3, 1])

    assert battle.A.would(level) == Action(action="move", args={"place": "2"})


def test_it_picks_up_a_weapon_that_is_worth_a_round():
    battle = won_by(5, B={"weapon": "axe"})
    battle.A.spends_on("disarm")

    battle.A.dodges()

    assert battle.B.would("normal") == Action(action="pick_up")


def test_a_hard_player_waits_to_hear_the_enemy_and_then_interrupts():
    battle = melee()
    assert battle.A.would("hard") == Action(action="wait")
    battle.A.waits()

    battle.B.does("distract", 10)

    assert battle.A.would("hard").action == "attack"


def test_a_hard_player_lets_a_round_go_by_so_that_a_better_defender_has_to_attack():
    battle = melee(A={"attack": 1, "block": 5}, B={"attack": 3})

    battle.A.does("block", 10, stance=7)

    assert (battle.B.would("normal").action, battle.B.would("hard").action) == ("attack", "dodge")


def test_a_hard_player_knows_that_a_disarmed_enemy_picks_the_weapon_up():
    battle = won_by(6, B={"weapon": "axe"})

    assert (battle.A.would("normal").action, battle.A.would("hard").action) == ("disarm", "knockdown")


def test_a_hard_player_allows_for_what_its_stance_would_let_the_winner_buy():
    battle = melee(A="berserker", B="berserker")

    battle.A.attacks("B")

    assert (battle.B.would("normal").args["stance"], battle.B.would("hard").args["stance"]) == (6, 3)
