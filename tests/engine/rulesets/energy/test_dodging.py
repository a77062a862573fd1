"""The question that is put out of turn, its standing answers and its clock."""

import pytest

from tests.support.playing import PACE
from tests.support.rulesets.energy_scenes import scene


def attacked(attack="weapon_attack", **options):
    battle = scene(**{"tp": {"B": 10}, "kits": {"B": "adept"}} | options)
    battle.A.does(f"{attack} B")
    return battle


def test_the_target_is_asked_before_any_damage_is_rolled():
    battle = attacked()

    assert (battle.asked, battle.A.scene.prompt) == ("B", None)
    assert battle.say(battle.B.scene.prompt.title) == "A attacks you: weapon attack, 10–15 damage. Dodge?"
    assert [(option.action, option.odds) for option in battle.B.scene.prompt.options] == [
        ("dodge", 0.5),
        ("magic_dodge", 0.667),
        ("take_hit", None),
    ]


@pytest.mark.parametrize(("dodge", "energy", "needs"), [("dodge", 5, 4), ("magic_dodge", 10, 3)])
def test_a_dodge_costs_5_leftover_tp_and_its_energy_whether_or_not_it_works(dodge, energy, needs):
    battle = attacked(dice=[needs, needs - 1, 1])

    battle.B.does(dodge)
    assert (battle.B.hp, battle.B.tp, battle.B.energy, battle.asked) == (100, 5, 100 - energy, "A")
    battle.A.does("weapon_attack B")
    battle.B.does(dodge)

    assert (battle.B.hp, battle.B.tp, battle.B.energy) == (90, 0, 100 - 2 * energy)


def test_an_attack_that_is_not_dodged_hits():
    battle = attacked(dice=[6])

    battle.B.does("take_hit")

    assert (battle.B.hp, battle.B.tp, battle.B.energy) == (85, 10, 100)


def test_a_magical_dodge_needs_knowing_it():
    assert attacked(kits={}).B.open_actions == {"dodge", "take_hit"}


@pytest.mark.parametrize("short", [{"tp": {"B": 4}}, {"energy": {"B": 15}}])
def test_nobody_is_asked_who_cannot_pay_without_fainting(short):
    battle = attacked(dice=[1], **short)

    assert (battle.asked, battle.B.hp) == ("A", 90)


def test_the_tired_can_dodge_but_not_so_as_to_faint():
    assert attacked(energy={"B": 16}).B.open_actions == {"dodge", "take_hit"}


def test_leftover_tp_stay_for_dodges_and_lapse_at_the_next_turn():
    battle = scene("A . . B")

    battle.A.does("move B1; end_turn")
    assert battle.A.tp == 49
    battle.B.ends_turn()

    assert battle.A.tp == 50


def test_an_attack_shows_its_odds_against_the_best_dodge_that_the_target_can_pay_for():
    battle = scene("B A C\n. D .", kits={"B": "adept"}, tp={"B": 5, "C": 5})

    assert [choice.odds for choice in battle.A.option("weapon_attack").params[0].choices] == [0.333, 0.5, 1]


@pytest.mark.parametrize(
    ("answer", "attack", "energy", "left"),
    [
        ("dodge", "ordinary_attack", 100, 95),
        ("magic_dodge", "weapon_attack", 100, 90),
        ("magic_dodge", "weapon_attack", 18, 13),
        ("take_hit", "weapon_attack", 100, 100),
        ("sensible", "weapon_attack", 100, 95),
        ("sensible", "ordinary_attack", 100, 100),
        ("sensible", "weapon_attack", 25, 25),
    ],
)
def test_a_standing_answer_is_given_without_asking(answer, attack, energy, left):
    battle = scene(tp={"B": 5}, kits={"B": "adept"}, energy={"B": energy}, dice=[1, 1])

    battle.B.does(f"standing_answer {answer}")
    battle.A.does(f"{attack} B")

    assert (battle.asked, battle.B.energy) == ("A", left)
    assert [viewer.scene.anytime[0].params[0].default for viewer in (battle.A, battle.B)] == ["ask", answer]


def test_a_standing_answer_also_answers_the_question_that_is_open():
    battle = attacked(dice=[6])

    battle.B.does("standing_answer dodge")

    assert (battle.asked, battle.log[-1]) == ("A", "A → B, weapon attack: dodged.")


def test_a_blow_that_could_fell_is_flagged_and_gets_the_surest_dodge_by_default():
    battle = attacked("ordinary_attack", hp={"B": 12})

    assert battle.say(battle.B.option("take_hit").warning) == "You may faint"
    assert battle.B.scene.prompt.default.action == "magic_dodge"


def test_each_question_has_a_fresh_clock_while_the_attackers_stands_still():
    battle = scene(tp={"B": 10}, dice=[6])
    clocks = battle.referee.battle.clocks
    battle.now = 20
    battle.A.does("weapon_attack B")

    battle.now = 70
    battle.B.does("dodge")
    assert clocks.running[0].deadline == 70 + PACE - 20
    battle.A.does("weapon_attack B")

    assert clocks.running[1].deadline == 70 + PACE


def test_a_question_that_times_out_is_charged_to_the_target_once_a_turn():
    battle = attacked(dice=[6, 6])

    battle.time_runs_out()
    battle.A.does("weapon_attack B")

    assert (battle.asked, battle.B.hp, battle.B.energy) == ("A", 100, 90)
    assert (battle.A.time_outs, battle.B.time_outs) == (0, 1)


def test_a_third_time_out_in_a_row_forfeits_even_out_of_turn():
    battle = attacked(time_outs={"B": 2})

    battle.time_runs_out()

    assert battle.winners == "A"


@pytest.mark.parametrize(("leaver", "asked"), [("A", "B"), ("B", "A")])
def test_an_attack_comes_to_nothing_if_either_party_leaves(leaver, asked):
    battle = attacked(picture="A B C")

    getattr(battle, leaver).does("resign")

    assert (battle.asked, battle.state.threat, battle.B.hp) == (asked, None, 100)


def test_the_question_stays_open_when_a_bystander_leaves():
    battle = attacked(picture="A B C")

    battle.C.does("resign")

    assert battle.B.open_actions == {"dodge", "magic_dodge", "take_hit"}


def test_a_standing_answer_holds_at_once_for_one_who_had_let_a_question_time_out():
    battle = scene(tp={"B": 10}, dice=[6, 1])
    battle.A.does("weapon_attack B")
    battle.time_runs_out()

    battle.B.does("standing_answer take_hit")
    battle.A.does("weapon_attack B")

    assert (battle.B.tp, battle.B.hp) == (5, 90)


@pytest.mark.parametrize(
    ("energy", "hint"),
    [(100, "pays for 10 dodges"), (21, "pays for 2 dodges"), (15, "Too little is left to dodge with")],
)
def test_ending_the_turn_counts_only_the_dodges_that_the_energy_pays_for_too(energy, hint):
    battle = scene(energy={"A": energy})

    assert hint in battle.say(battle.A.option("end_turn").hint)
