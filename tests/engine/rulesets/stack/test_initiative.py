"""The stack: how it is made, and what moves people in it."""

from tests.support.rulesets.stack_melees import melee


def test_initiative_is_3d6_plus_reaction_plus_wits():
    battle = melee(B={"reaction": 2, "wits": 3}, initiative=[14, 10])

    assert battle.stack == "BA"
    assert battle.public.working == [({"Reaction": 2, "Wits": 3}, 15), ({}, 14)]
    assert [(lot.throws, lot.bonus) for lot in battle.public.view.lottery] == [
        ([[4, 3, 3]], 5),
        ([[5, 5, 4]], 0),
    ]


def test_a_tie_goes_to_reaction_then_wits_then_a_roll():
    battle = melee("A B C D", C={"wits": 2}, D={"reaction": 1}, initiative=[12, 12, 10, 11, 9, 9, 5, 6])

    assert battle.stack == "DCBA"


def test_declarations_are_taken_from_the_top_down_and_initiative_is_rolled_only_once():
    battle = melee("A B C", initiative=[5, 15, 10])

    for name in "BCA":
        assert battle.asked == name
        getattr(battle, name).dodges()

    assert (battle.round, battle.stack, battle.asked) == (2, "BCA", "B")


def test_an_attacker_drops_at_once_to_just_above_the_target():
    battle = melee("A B C D")

    battle.A.attacks("C")

    assert (battle.stack, battle.next_stack) == ("BACD", "BACD")


def test_an_attacker_never_rises():
    battle = melee("A B C")
    battle.A.dodges(10)
    battle.B.dodges()

    battle.C.attacks("A", 10)

    assert battle.stack == "ABC"


def test_the_loser_goes_just_below_the_winner_but_only_next_round():
    battle = melee("A B C")
    battle.A.attacks("B", 8)
    battle.B.attacks("A", 9)
    battle.B.spends_on("damage")

    assert (battle.stack, battle.next_stack) == ("ABC", "BAC")
    assert [row.note and battle.say(row.note) for row in battle.public.view.slates[1].rows] == [
        "↑1",
        "↓1",
        None,
    ]

    battle.C.dodges()

    assert (battle.round, battle.stack, battle.asked) == (2, "BAC", "B")


def test_a_loser_who_is_already_lower_stays_put():
    battle = melee("A B C")
    battle.A.dodges(15)
    battle.B.dodges()

    battle.C.attacks("A", 5)

    assert battle.next_stack == "ABC"


def test_a_distraction_of_14_with_wits_has_everyone_roll_initiative_again_for_the_next_round():
    battle = melee(A={"wits": 3})
    assert battle.A.option("distract").odds == 0.5

    battle.A.does("distract", 11)
    assert battle.next_stack == "AB"
    battle.B.dodges(then=[3, 18])

    assert (battle.round, battle.stack) == (2, "BA")


def test_a_distraction_of_13_fails_and_cannot_be_tried_again():
    battle = melee(A={"wits": 3})

    battle.A.does("distract", 10)
    battle.B.dodges()

    assert battle.stack == "AB"
    assert "A distracts nobody: 13, with 14 needed." in battle.public.log
    with battle.refuses("stack-refusal-distracted"):
        battle.A.does("distract")
