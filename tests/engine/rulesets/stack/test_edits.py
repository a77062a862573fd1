"""The rulings that the system leaves to the GM."""

from tests.support.rulesets.stack_melees import melee


def spending(**terms):
    """A has a margin of 8 over B."""
    battle = melee(gm=True, **terms)
    battle.A.attacks("B", 13)
    battle.B.dodges(5)
    return battle


def test_a_distraction_has_everyone_roll_initiative_again_at_once():
    battle = melee("A B C", gm=True)
    battle.A.dodges()

    battle.gm.commands("distract", rolls=[10, 5, 15])

    assert (battle.stack, battle.next_stack, battle.asked) == ("CAB", "CAB", "C")


def test_a_situational_modifier_counts_in_every_clash_until_it_is_lifted():
    battle = melee(gm=True)

    battle.gm.commands("modifier", "B", modifier=-2)
    battle.A.attacks("B", 8)
    battle.B.dodges(10)

    assert battle.public.working[1] == ({"situation": -2}, 8)
    assert battle.B.statuses == ["Situation −2"]
    battle.gm.commands("modifier", "B", modifier=0)
    assert battle.B.statuses == []


def test_a_new_row_of_the_weapon_table_overrides_the_old_where_it_fits():
    battle = melee(A={"weapon": "spear"}, B={"weapon": "sword"}, gm=True)

    battle.gm.commands("row", weapon="spear", against="sword", modifier=1, shield="noshield", terrain="open")
    assert (
        "The GM adds to the weapon table. Spear +1 against: Sword, with no shield, open field."
        in battle.B.log
    )
    battle.gm.commands("row", weapon="spear", against="sword", modifier=9, terrain="thicket")
    battle.gm.commands("row", weapon="spear", against="sword", modifier=9, shield="shield")
    battle.A.attacks("B", 10)
    battle.B.dodges(11)

    assert battle.public.working == [({"weapon": 1}, 11), ({}, 11)]


def test_a_margin_may_be_spent_on_anything_else_at_the_gms_price_with_the_rest_as_damage():
    battle = spending()
    with battle.refuses("refusal-bad-argument"):
        battle.gm.commands("spend", price=9, effect="off the bridge")

    battle.gm.commands("spend", price=6, effect="off the bridge")

    assert (battle.B.hp, battle.round) == (28, 2)
    assert "The GM rules on the margin: off the bridge" in battle.public.log
    with battle.refuses("stack-refusal-no-margin"):
        battle.gm.commands("spend", price=0, effect="again")


def test_in_refereed_play_a_winner_may_attempt_anything_and_the_gm_names_its_price():
    battle = melee(refereed=True)
    battle.A.attacks("B", 13)
    battle.gm.commands("approve", rolls=[13])
    battle.B.dodges(5)
    battle.gm.commands("approve", rolls=[5])

    battle.A.does("attempt", words="I cut his belt")
    battle.gm.commands("approve", cost=3)

    assert (battle.B.hp, battle.round) == (25, 2)


def test_health_is_set_or_changed_on_top_of_this_rounds_wounds():
    battle = spending(sides="A B C")
    battle.A.spends_on("damage")

    battle.gm.commands("hp", "B", value="+3")
    battle.C.dodges()

    assert battle.B.hp == 30 - 8 + 3


def test_at_0_health_a_character_falls_with_their_margin_and_health_brings_them_back():
    battle = spending(sides="A B C")

    battle.gm.commands("hp", "A", value=0)
    assert (battle.stack, battle.asked) == ("BC", "C")
    with battle.refuses("stack-refusal-fallen"):
        battle.gm.commands("set", "A", gauge="attack", value=1)
    battle.gm.commands("hp", "A", value=40)

    assert (battle.stack, battle.asked, battle.A.hp, battle.B.hp) == ("ABC", "C", 40, 30)


def test_one_who_left_cannot_be_healed_back():
    battle = melee("A B C", gm=True)
    battle.gm.commands("kick", player="1")

    with battle.refuses("stack-refusal-has-left"):
        battle.gm.commands("hp", "B", value=5)


def test_a_skill_is_set_within_its_bounds():
    battle = melee(gm=True)

    with battle.refuses("stack-refusal-too-much"):
        battle.gm.commands("set", "A", gauge="attack", value=6)
    battle.gm.commands("set", "A", gauge="attack", value="+9")

    assert battle.A.option("attack").params[1].max == 2 + 5


def test_placing_a_character_breaks_a_grapple():
    battle = spending(scene="forest", places=[1])
    battle.A.spends_on("grapple")
    with battle.refuses("stack-refusal-already-there"):
        battle.gm.commands("move", "B", place="1")

    battle.gm.commands("move", "B", place="3")

    assert (battle.B.place, battle.B.statuses) == ("Road", [])


def test_taking_a_knights_shield_gives_the_spear_its_plus_5():
    battle = melee(A={"weapon": "spear"}, B="knight", initiative=[18, 3], gm=True)

    battle.gm.commands("give", "B", item="sword", shield="noshield")
    battle.A.attacks("B")
    battle.B.dodges()

    assert battle.public.working[0] == ({"weapon": 5}, 15)


def test_a_status_is_given_and_lifted():
    battle = melee(gm=True)

    for condition in ("down", "disarmed"):
        battle.gm.commands("status", "B", condition=condition)
    assert battle.B.statuses == ["Knocked down: −3 next round", "Disarmed"]
    battle.gm.commands("status", "B", condition="free")

    assert battle.B.statuses == []


def test_a_newcomer_rolls_initiative_declares_in_this_round_and_does_not_know_the_hidden_rolls():
    battle = melee(initiative=[15, 5], gm=True)
    battle.A.dodges(12)

    battle.gm.commands("spawn", kit="bandit", name="Wolf", rolls=[7])

    assert (battle.stack, battle.asked, battle.C.roll_of("A")) == ("ACB", "C", None)
    assert "The GM brings in Wolf (Bandit, Meadow, initiative 10)." in battle.public.log


def test_the_gm_runs_the_whole_opposing_side_and_only_the_gm_ends_the_scene():
    battle = melee("A B", against_gm=True, scene="gate")
    battle.gm.commands("spawn", kit="commoner", rolls=[18])
    battle.gm.commands("resume")
    assert (battle.A.place, battle.C.place, battle.public.view.tracks[0].max) == ("Square", "Gateway", None)

    battle.C.attacks("A", 3)
    battle.A.attacks("C", 18)
    battle.A.spends_on("damage")

    assert (battle.stack, battle.asked, battle.winners) == ("AB", "B", None)


def test_a_scene_with_nobody_standing_waits_for_the_gm():
    battle = melee("A", against_gm=True)

    battle.gm.commands("hp", "A", value=0)
    assert (battle.asked, battle.winners) == (None, None)
    battle.gm.commands("hp", "A", value=5)

    assert battle.asked == "A"


def test_a_move_that_the_gm_has_replaced_is_no_longer_there_to_hinder():
    battle = melee(scene="gate", places=[1], gm=True)
    battle.A.waits()
    battle.B.moves(2, 10)
    battle.gm.commands("move", "B", place="2")

    battle.A.dodges(18)

    assert (battle.round, battle.B.place) == (2, "Gateway")


def test_a_newcomers_odds_allow_for_a_roll_that_has_been_shown_to_all():
    battle = melee("AB", against_gm=True)
    battle.gm.commands("resume")
    battle.A.dodges(18)

    battle.gm.commands("spawn", kit="commoner", rolls=[18])

    [target, _] = battle.C.option("attack").params
    assert (battle.C.roll_of("A"), target.choices[0].odds) == (18, 1 / 216)


def test_a_loss_of_health_fells_one_whom_this_rounds_wounds_have_weakened():
    battle = spending(sides="A B C")
    battle.A.spends_on("damage")

    battle.gm.commands("hp", "B", value="-25")

    assert (battle.stack, battle.B.hp) == ("AC", 0)
