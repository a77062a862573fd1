"""How a battle ends, and why it never stalls."""

import pytest

from tests.support.rulesets.stack_melees import melee


def asking(kind):
    """A battle of three at a question of that kind, and who is asked."""
    battle = melee("A B C")
    if kind == "answer":
        battle.A.attacks("C")
    elif kind == "interrupt":
        battle.A.waits()
        battle.B.dodges()
    elif kind == "last":
        for name in "ABC":
            getattr(battle, name).waits()
    elif kind == "spend":
        battle.A.attacks("B", 5)
        battle.B.dodges(10)
    assert battle.referee.state.melee.question.kind == kind
    return battle, getattr(battle, battle.asked)


def test_a_character_is_out_at_0_health_and_the_last_side_left_wins_with_its_fallen():
    battle = melee("AC B", A={"health": 4}, B={"health": 4})
    battle.A.attacks("B", 9)
    battle.B.attacks("A", 10)
    battle.B.spends_on("damage")
    assert (battle.A.hp, battle.winners) == (0, None)

    battle.C.attacks("B", 11)
    battle.C.spends_on("damage")

    assert battle.winners == "AC"
    assert [battle.say(standing.summary) for standing in battle.public.view.result.standings] == [
        "30 health left · 4 damage dealt",
        "Struck down by B, round 1 · 0 damage dealt",
        "Struck down by C, round 1 · 4 damage dealt",
    ]


@pytest.mark.parametrize(("health", "winners"), [(19, "AC"), (20, ""), (21, "B")])
def test_after_the_last_round_the_side_with_the_most_health_wins_or_it_is_a_draw(health, winners):
    battle = melee(
        "AC B", A={"health": 10}, B={"health": health}, C={"health": 10}, numbers={"last_round": 1}
    )

    for name in "ABC":
        getattr(battle, name).dodges()

    assert battle.winners == winners


def test_the_last_round_is_the_thirtieth():
    assert melee().public.view.tracks[0].max == 30


@pytest.mark.parametrize(
    ("kind", "rolls", "told"),
    [
        ("declare", [10], "A defends with Dodge, stance 2."),
        ("answer", [10], "C defends with Dodge, stance 2."),
        ("interrupt", [], "A lets it happen."),
        ("last", [10], "A defends with Dodge, stance 2."),
        ("spend", [], "B strikes A. Damage: 5."),
    ],
)
def test_a_time_out_at_any_prompt_gives_the_default_and_is_charged_to_the_one_asked(kind, rolls, told):
    battle, asked = asking(kind)

    battle.time_runs_out(*rolls)

    assert any(line.startswith(told) for line in asked.log)
    assert battle.referee.state.time_outs == {asked.viewer: 1}
    assert battle.asked not in (asked.name, None)


def test_three_time_outs_in_a_row_forfeit_and_an_answer_clears_the_count():
    battle = melee()
    for answers in (False, False, True, False, False):
        if answers:
            battle.A.attacks("B", 10)
        else:
            battle.time_runs_out(10)
        battle.B.attacks("A", 10)
    assert battle.winners is None

    battle.time_runs_out()

    assert battle.winners == "B"


@pytest.mark.parametrize("kind", ["declare", "answer", "interrupt", "last", "spend"])
@pytest.mark.parametrize("name", "ABC")
def test_whoever_resigns_at_any_prompt_somebody_else_is_asked(kind, name):
    battle, _ = asking(kind)

    getattr(battle, name).does("resign")

    assert battle.asked not in (name, None)
