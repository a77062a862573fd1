"""A roll stays hidden from an opponent who has yet to declare."""

from tests.support.rulesets.stack_melees import melee


def shown_to(onlooker):
    """All but what comes from the log's hash or the seed."""
    return onlooker.view.model_dump_json(), onlooker.lines


def test_a_roll_is_known_to_its_side_and_the_gm_but_not_to_an_undeclared_opponent_or_the_public():
    battle = melee("AC B", gm=True)

    battle.A.attacks("B", 13)

    assert [it.roll_of("A") for it in (battle.A, battle.C, battle.gm)] == [13, 13, 13]
    assert [it.roll_of("A") for it in (battle.B, battle.public)] == [None, None]
    assert battle.A.log[-1] == "A attacks B, stance 2. Roll: 13."
    assert battle.B.log[-1] == "A attacks B, stance 2."


def test_an_opponent_learns_it_by_declaring_and_the_public_when_every_opponent_has():
    battle = melee("A BC D")
    battle.A.dodges(13)

    battle.B.dodges()
    assert [it.roll_of("A") for it in (battle.B, battle.C, battle.public)] == [13, None, None]
    battle.C.attacks("D", 15)
    battle.D.dodges(5)

    assert battle.public.roll_of("A") == 13


def test_to_wait_is_not_yet_to_declare():
    battle = melee()
    battle.A.waits()

    battle.B.dodges(13)

    assert battle.A.roll_of("B") is None


def test_nothing_shown_to_an_undeclared_opponent_depends_on_the_roll():
    low, high = melee(), melee()

    low.A.attacks("B", 3)
    high.A.attacks("B", 18)

    assert shown_to(low.B) == shown_to(high.B)
    assert shown_to(low.public) == shown_to(high.public)
    assert shown_to(low.A) != shown_to(high.A)


def test_neither_a_margin_nor_a_wound_betrays_a_roll_to_one_who_knows_the_other():
    low, high = melee("AC B D"), melee("AC B D")

    for battle, roll in ((low, 3), (high, 11)):
        battle.A.attacks("B", 15)
        battle.B.dodges(roll)
    assert shown_to(low.C) == shown_to(high.C)
    for battle in (low, high):
        battle.A.spends_on("damage")

    assert shown_to(low.C) == shown_to(high.C)
    assert (low.C.health_of("B"), low.A.health_of("B")) == (30, 18)
    assert "Hit: the damage is not shown yet" in low.C.statuses_of("B")


def test_the_figures_of_an_earlier_clash_are_told_on_declaring():
    battle = melee("A B C D")
    battle.A.attacks("B", 15)
    battle.B.dodges(5)
    battle.A.spends_on("damage")
    assert battle.C.log[-2:] == [
        "A beats B. The figures are hidden from those yet to declare.",
        "A strikes B.",
    ]

    battle.C.dodges(9)

    assert battle.C.log[-3:-1] == ["A beats B, 15 to 5. Margin: 10.", "A strikes B. Damage: 10."]
    assert (battle.C.health_of("B"), battle.D.health_of("B")) == (20, 30)


def test_by_the_rounds_end_everyone_has_been_told_every_roll():
    battle = melee()

    battle.A.dodges(13)
    battle.B.dodges(7)

    assert battle.public.log[-3:-1] == ["B defends with Dodge, stance 2. Roll: 7.", "A had rolled 13."]


def test_a_roll_comes_out_when_the_last_undeclared_opponent_leaves():
    battle = melee("AD B C")
    battle.A.dodges(13)
    battle.B.dodges(7)

    battle.C.does("resign")

    assert (battle.public.roll_of("A"), battle.public.roll_of("B")) == (13, None)
