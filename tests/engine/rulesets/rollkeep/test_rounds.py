"""Initiative, first defences, and the defence that stands until one's next turn."""

from tests.support.rulesets.rollkeep_scenes import fight, opening


def order_of(battle):
    return "".join(battle.names[place.seat] for place in battle.public.view.order)


def test_everyone_rolls_initiative_then_a_defence_and_they_act_in_that_order():
    battle = opening(dice=[3, 4, 10, 2])
    assert (order_of(battle), battle.asked) == ("BA", "AB")
    assert [lot.throws for lot in battle.public.view.lottery] == [[[10, 2]], [[4, 3]]]

    battle.rolls(9, 9, 9, 1, 1, 7, 2, 2)
    battle.A.does("footwork")
    battle.B.does("parry")

    assert (battle.B.tn, battle.A.tn, battle.asked) == (27, 7, "B")


def test_a_tie_in_initiative_goes_to_panache_and_then_by_lot():
    assert order_of(opening(kits=["fencer", "acrobat"], dice=[3, 3, 2, 2, 2])) == "BA"
    assert [order_of(opening(dice=[3, 3, 3, 3, lot])) for lot in (1, 2)] == ["BA", "AB"]


def test_a_first_defence_is_secret_until_all_have_chosen():
    seen = []
    for choice in ("parry", "all_out"):
        battle = opening()
        battle.A.does(choice)
        seen.append((battle.B.view, battle.public.view))

    assert seen[0] == seen[1]


def test_the_first_defence_lasts_until_ones_turn_in_round_two_and_so_does_giving_it_up():
    battle = opening(dice=[9, 9, 1, 1, 5, 5, 5, 1, 1])
    battle.A.does("all_out")
    battle.B.does("parry")
    assert battle.A.pools == ["10k3"]
    with battle.refuses("refusal-unknown-action"):
        battle.A.does("parry")

    battle.A.does("pass")
    battle.B.does("pass")

    assert (battle.round, battle.A.tn, battle.B.tn) == (2, 5, 15)
    assert battle.A.option("parry").primary
    assert battle.A.me.gauges["dice"].value == 7


def test_a_defence_is_the_tn_of_every_attack_until_ones_next_turn():
    battle = fight(A={"wits": 2, "parry": 3}, C={}, defended=False, dice=[9, 9, 9, 1, 1])
    battle.A.does("parry")
    battle.A.does("pass")

    for attacker in (battle.B, battle.C):
        battle.rolls(1, 1, 9, 9, 8, 1, 1, 1)
        attacker.does("attack", "A")

    assert battle.public.sums.count(("Attack 6k3, TN 27", 26)) == 2
    battle.rolls(8, 1, 1)
    battle.A.does("footwork")
    assert battle.A.tn == 8


def test_a_defence_is_never_below_five():
    battle = fight(defended=False, dice=[2, 1])

    battle.A.does("parry")

    assert battle.A.tn == 5


def test_to_attack_at_once_rolls_the_better_defence_first():
    battle = fight(A={"footwork": 2}, defended=False, dice=[6, 6, 1, *[1] * 6])

    battle.A.does("attack", "B")

    assert battle.public.sums == [("Footwork 3k2", 12), ("Attack 6k3, TN 20", 3)]


def test_a_split_defence_shares_the_better_skills_dice_and_the_higher_roll_counts():
    battle = fight(A={"wits": 2, "parry": 3}, defended=False, dice=[5, 4, 3, 9, 8])
    splits = [battle.say(choice.label) for choice in battle.A.option("split").params[0].choices]
    assert splits == ["Parry 2k3 + Footwork 3k1", "Parry 3k3 + Footwork 2k1", "Parry 4k3 + Footwork 1k1"]

    battle.A.does("split", share="3")

    assert [figure.value for figure in battle.B.unit("A").figures] == [12, 9]
    assert battle.B.unit("A").figures[1].dice[1].mark == "dropped"
