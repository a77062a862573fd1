"""A first defence that is left in advance by a hero who has yet to join the fight."""

import pytest

from tests.support.rulesets.rollkeep_scenes import fight

UNAWARE = {"awareness": "unaware"}


def left_by(player):
    return [option.params[0].default for option in player.view.anytime if option.action == "first_defence"]


def joined(*answers, **particulars):
    """B leaves the answers, is attacked, and so joins the fight when the round ends."""
    battle = fight(B=UNAWARE | {"gait": "sprinting", "parry": 3} | particulars, dice=[1] * 20)
    for answer in answers:
        battle.B.does("first_defence", answer=answer)
    battle.A.does("attack", "B")
    return battle


@pytest.mark.parametrize(
    ("answer", "disarmed", "guard"),
    [
        ("better", False, "parry"),
        ("footwork", False, "footwork"),
        ("parry", False, "parry"),
        ("parry", True, "footwork"),
    ],
)
def test_a_newcomer_who_left_a_first_defence_holds_nobody_up(answer, disarmed, guard):
    battle = joined(answer, disarmed=disarmed)

    assert battle.asked == "A"
    assert [figure.label.key for figure in battle.B.me.figures] == [f"rollkeep-tn-of-{guard}"]


def test_one_who_withdrew_it_is_asked():
    assert joined("footwork", "ask").asked == "B"


def test_only_its_author_sees_it_and_it_is_offered_only_to_those_outside_the_fight():
    battle = fight(B=UNAWARE)
    before = battle.A.view, battle.public.view

    battle.B.does("first_defence", answer="footwork")

    assert (left_by(battle.A), left_by(battle.B)) == ([], ["footwork"])
    assert (battle.A.view, battle.public.view) == before
