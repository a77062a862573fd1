"""A roll stays hidden from an opponent who has yet to declare."""

from engine.protocol.codec import to_json
from tests.support.rulesets.stack_melees import melee


def shown_to(onlooker):
    """All but what comes from the log's hash or the seed."""
    return to_json(onlooker.view), onlooker.lines


def test_a_roll_is_known_to_its_side_and_the_gm_but_not_to_an_undeclared_opponent_or_the_public():
    battle = melee("AC B", gm=True)

    battle.A.attacks("B", 13)

    assert [viewer.roll_of("A") for viewer in (battle.A, battle.C, battle.gm)] == [13, 13, 13]
    assert [viewer.roll_of("A") for viewer in (battle.B, battle.public)] == [None, None]
    assert battle.A.log[-1] == "A attacks B, stance 2. Roll: 13."
    assert battle.B.log[-1] == "A attacks B, stance 2."


def test_an_opponent_learns_it_by_declaring_and_the_public_when_every_opponent_has():
    battle = melee("A BC D")
    battle.A.dodges(13)

    battle.B.dodges()
    assert [viewer.roll_of("A") for viewer in (battle.B, battle.C, battle.public)] == [13, None, None]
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
    assert "May be wounded: hidden for now" in low.C.statuses_of("B")


def test_the_figures_of_an_earlier_clash_are_told_on_declaring():
    battle = melee("A B C D")
    battle.A.attacks("B", 15)
    battle.B.dodges(5)
    battle.A.spends_on("damage")
    assert battle.C.log[-2:] == [
        "A beats B. The figures are hidden from those yet to declare.",
        "A strikes B or carries the margin. That too is hidden for now.",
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


def test_a_tie_looks_like_a_margin_of_0_to_one_who_knows_the_other_roll():
    tied, won = melee("AC B", B={"dodge": 3}), melee("AC B", B={"dodge": 3})

    for battle, roll in ((tied, 9), (won, 7)):
        battle.A.attacks("B", 12)
        battle.B.dodges(roll, stance=5)

    assert shown_to(tied.C) == shown_to(won.C)
    assert tied.C.log[-1] == "A and B clash, and neither gains a margin."
    assert shown_to(tied.A) != shown_to(won.A)


def test_a_margin_that_is_carried_looks_like_damage_to_one_who_has_yet_to_declare():
    carried, dealt = melee("A B C"), melee("A B C")

    for battle, use in ((carried, "carry"), (dealt, "damage")):
        battle.A.attacks("B", 12)
        battle.B.dodges(7)
        battle.A.spends_on(use)

    assert shown_to(carried.C) == shown_to(dealt.C)
    assert shown_to(carried.public) == shown_to(dealt.public)
    assert "Carries a margin over B" in carried.B.statuses_of("A")


def test_an_effect_and_the_next_stack_are_shown_at_once_since_they_bear_on_a_declaration():
    battle = melee("A B C")
    battle.A.attacks("B", 5)
    battle.B.dodges(12)

    battle.B.spends_on("disarm")

    assert (battle.C.log[-1], battle.next_stack) == ("B disarms A.", "BAC")
    assert "Disarmed" in battle.C.statuses_of("A")


def test_the_gms_healing_does_not_betray_a_hidden_wound():
    light, heavy = melee("A B C", gm=True), melee("A B C", gm=True)

    for battle, roll in ((light, 6), (heavy, 15)):
        battle.A.attacks("B", roll)
        battle.B.dodges(5)
        battle.A.spends_on("damage")
        battle.gm.commands("hp", "B", value="+3")

    assert shown_to(light.C) == shown_to(heavy.C)
    assert light.C.log[-1] == "The GM’s edit — B: Health +3."
    for battle in (light, heavy):
        battle.C.dodges()
    assert [(battle.B.hp, battle.B.unit("B").gauges["hp"].max) for battle in (light, heavy)] == [
        (32, 32),
        (23, 30),
    ]
