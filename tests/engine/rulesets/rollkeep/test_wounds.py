"""Damage, the check against flesh wounds, and being crippled or out."""

import pytest

from tests.support.rulesets.rollkeep_scenes import fight

HIT = [9, 9, 9, 1, 1, 1]


@pytest.mark.parametrize(
    ("hero", "raises", "pool"),
    [
        ({"weapon": "sword"}, 0, "4k2"),
        ({"weapon": "dagger"}, 0, "3k2"),
        ({"weapon": "heavy", "brawn": 3}, 0, "6k2"),
        ({"weapon": "sword"}, 2, "6k2"),
        ({"disarmed": True}, 1, "3k1"),
    ],
)
def test_a_hit_rolls_the_weapons_dice_with_brawn_and_raises_unkept(hero, raises, pool):
    battle = fight(A=hero, B={"tn": 10}, dice=[*HIT, *[2] * int(pool[0]), 9, 9])

    battle.A.tries("strike", "B", raises=raises)

    assert battle.public.sums[1][0] == f"Damage {pool}"
    assert battle.B.statuses == [f"{2 * int(pool[2])} flesh wounds"]


@pytest.mark.parametrize(
    ("flesh", "health", "statuses"),
    [(0, 4, ["10 flesh wounds"]), (1, 3, []), (19, 3, []), (20, 2, ["Crippled"]), (40, 1, ["Crippled"])],
)
def test_a_failed_check_clears_flesh_wounds_for_a_dramatic_one_and_another_for_each_twenty_short(
    flesh, health, statuses
):
    battle = fight(B={"flesh": flesh}, dice=[*HIT, 5, 5, 1, 1, 6, 4])

    battle.A.does("attack", "B")

    assert battle.public.sums[-1] == (f"Brawn 2k2, TN {flesh + 10}", 10)
    assert (battle.B.health, battle.B.statuses) == (health, statuses)


def test_the_crippled_roll_no_tens_again_except_to_bear_wounds():
    battle = fight(A={"dramatic": 2}, B={"dramatic": 2}, dice=[10, 10, 10, 1, 1, 1, 10, 10, 1, 1, 10, 9, 1])

    battle.A.does("attack", "B")

    assert [total for _, total in battle.public.sums] == [30, 20, 20]
    assert battle.B.health == 2


def test_at_twice_resolve_a_hero_is_out_and_the_last_side_standing_wins():
    battle = fight(B={"resolve": 3, "dramatic": 5}, dice=[*HIT, 5, 5, 1, 1, 1, 1])

    battle.A.does("attack", "B")

    assert battle.winners == "A"
    assert [cue.kind for cue in battle.public.view.events] == ["strike", "fall"]
