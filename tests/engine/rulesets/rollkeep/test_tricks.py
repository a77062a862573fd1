"""Beat, Bind, Disarm and Trip."""

import pytest

from tests.support.rulesets.rollkeep_scenes import fight

TRICKSTER = {"beat": 3, "bind": 3, "disarm": 3, "trip": 3}
LANDS = [9, 9, 9, 1, 1, 1]
GUARD = [9, 1]


def tricked(trick, **victim):
    """C acts between A's trick and B's turn, if B is the last."""
    battle = fight(A=TRICKSTER, B=victim, dice=LANDS)
    battle.A.tries(trick, "B")
    return battle


def passes(battle, *players):
    for player in players:
        battle.rolls(*GUARD)
        player.does("pass")


@pytest.mark.parametrize(("trick", "tn"), [("beat", 10), ("bind", 25), ("disarm", 20), ("trip", 20)])
def test_a_trick_rolls_against_a_fixed_tn_whatever_the_defence(trick, tn):
    battle = tricked(trick, brawn=2, finesse=4, tn=40)

    assert battle.public.sums == [(f"{trick.title()} 6k3, TN {tn}", 27)]


@pytest.mark.parametrize(
    ("trick", "guards", "tn"),
    [
        ("beat", {"parry": 27}, 15),
        ("bind", {"parry": 27}, 15),
        ("disarm", {"parry": 27}, 15),
        ("trip", {"footwork": 27}, 15),
        ("beat", {"parry": 12}, 12),
        ("beat", {"footwork": 27}, 27),
        ("trip", {"parry": 27}, 27),
        ("beat", {"parry": 27, "footwork": 19}, 19),
        ("beat", {"parry": 27, "footwork": 8}, 15),
    ],
)
def test_a_spoiled_defence_counts_as_fifteen_or_its_roll_if_lower(trick, guards, tn):
    battle = fight(A=TRICKSTER, C={"guards": guards}, dice=LANDS)

    battle.A.tries(trick, "C")

    assert battle.C.tn == tn


def test_a_defence_stays_spoiled_for_everybody_until_its_owners_next_turn():
    battle = fight(A=TRICKSTER, C={"tn": 27}, in_round=1, dice=[*LANDS, *[1] * 6])
    battle.A.tries("beat", "C")
    assert battle.B.unit("C").figures[0].spoiled

    battle.B.does("attack", "C")

    assert battle.public.sums[-1] == ("Attack 6k3, TN 15", 3)
    assert (battle.C.tn, battle.C.me.figures[0].spoiled) == (27, False)


def test_the_bound_attack_bare_handed_for_one_turn():
    battle = tricked("bind")
    with battle.refuses("rollkeep-refusal-unarmed"):
        battle.B.does("beat", "A")
    battle.rolls(*GUARD, *LANDS, 3, 2, 9, 9)

    battle.B.does("attack", "A")

    assert ("Damage 2k1", 3) in battle.public.sums
    assert battle.B.statuses == ["Firm grip"]


def test_the_disarmed_cannot_parry_until_they_spend_an_attack_on_picking_the_weapon_up():
    battle = tricked("disarm")
    passes(battle, battle.B, battle.A)
    with battle.refuses("rollkeep-refusal-no-parry"):
        battle.B.does("parry")

    battle.rolls(*GUARD)
    battle.B.does("pick_up")

    assert (battle.asked, battle.public.sums[-1][0]) == ("A", "Footwork 2k1")
    passes(battle, battle.A)
    assert battle.B.option("parry").enabled


def test_a_first_parry_does_not_come_back_to_the_disarmed():
    battle = fight(A=TRICKSTER, B={"tn": 27}, in_round=1, dice=LANDS)

    battle.A.tries("disarm", "B")

    assert (battle.asked, battle.B.tn) == ("B", 15)


@pytest.mark.parametrize(("trick", "lost_turn"), [("bind", "pass"), ("disarm", "pick_up")])
def test_nobody_is_locked_again_until_the_end_of_the_turn_after_the_one_they_lost(trick, lost_turn):
    battle = tricked(trick)
    battle.rolls(*GUARD)
    battle.B.does(lost_turn)
    for lock in ("bind", "disarm"):
        with battle.refuses("rollkeep-refusal-wary"):
            battle.A.does(lock, "B")

    passes(battle, battle.A, battle.B)

    assert battle.A.option("bind").enabled
    assert battle.A.option("disarm").enabled


def test_a_disarm_straight_after_a_bind_that_held_is_lost():
    battle = fight(A=TRICKSTER, dice=[9, 9, 9])
    battle.A.does("bind", "B")
    battle.A.does("disarm", "B")
    assert battle.A.rows[1].odds == pytest.approx((1 - 0.3658) * 0.3658)

    battle.A.does("roll")

    assert battle.B.statuses == ["Blade bound"]
