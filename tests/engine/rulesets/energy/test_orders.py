"""Orders of several actions: their previews, the questions that interrupt them, and overrunning the TP."""

import pytest
from msgspec.structs import replace

from engine.battle import effects
from engine.rules.contract import REST
from tests.support.rulesets.energy_scenes import mastered, scene

STRICT = {"strict": "on"}
TWO_BLOWS = "weapon_attack B; weapon_attack B"
FOUR_BLOWS = f"{TWO_BLOWS}; {TWO_BLOWS}"


def test_a_preview_follows_a_whole_order():
    battle = scene("A . . B", kits={"B": "knight"}, tp={"B": 5})

    preview = battle.A.previews(f"move C1; {TWO_BLOWS}; end_turn")

    assert (preview.costs, preview.left, preview.path, preview.odds) == (
        [2, 15, 15, 0],
        18,
        [(1, 0), (2, 0)],
        0.5,
    )
    assert battle.say(preview.effect) == "18–28 damage unless dodged. Energy left: 78."


@pytest.mark.parametrize(
    ("order", "energy", "why"),
    [
        (TWO_BLOWS, 30, "tired"),
        ("medium_magic B; energy_magic", 25, "fainted-by-then"),
        ("end_turn; weapon_attack B", 100, "turn-over"),
        ("energy_magic; energy_magic", 50, "once-a-turn"),
    ],
)
def test_a_preview_stops_at_the_first_refusal(order, energy, why):
    preview = scene(kits={"A": "adept"}, energy={"A": energy}).A.previews(order)

    assert (len(preview.costs), preview.refusal.key) == (1, f"energy-refusal-{why}")


def test_a_preview_warns_of_tiring():
    assert scene(energy={"A": 30}).A.previews("weapon_attack B").warning.key == "energy-caution-tired"


def test_the_rest_of_an_order_goes_on_after_each_answer():
    battle = scene(". A B", tp={"B": 10}, dice=[6, 1])

    assert battle.A.orders(f"{TWO_BLOWS}; move A1; end_turn") == 0
    battle.B.does("dodge")
    assert (battle.asked, battle.A.tp) == ("B", 20)
    battle.B.does("take_hit")

    assert (battle.A.at, battle.A.tp, battle.B.hp, battle.B.tp) == ("A1", 19, 90, 50)
    assert battle.replays_alike()


def test_the_target_cannot_tell_what_follows_nor_anybody_what_others_will_answer():
    plain, twin = (scene("A B C", tp={"B": 5}) for _ in range(2))

    plain.A.orders("weapon_attack B")
    twin.C.does("standing_answer take_hit")
    twin.A.orders(TWO_BLOWS)

    assert twin.state != plain.state
    for seat in ("A", "B"):
        one, other = getattr(plain, seat), getattr(twin, seat)
        assert (one.scene, one.log) == (other.scene, other.log)


def test_it_goes_on_after_a_time_out_too():
    battle = scene(tp={"B": 10}, dice=[6, 6])
    battle.A.orders(TWO_BLOWS)

    battle.time_runs_out()

    assert (battle.asked, battle.A.tp, battle.B.tp) == ("A", 20, 0)


def test_an_order_by_post_ends_the_turn_once_its_last_attack_is_answered():
    battle = scene(tp={"B": 5}, dice=[6])

    battle.A.orders("weapon_attack B", whole_turn=True)
    battle.B.orders("dodge", whole_turn=True)

    assert (battle.asked, battle.state.moving, battle.B.tp) == ("B", 1, 50)


def test_an_answer_cannot_carry_a_turn_with_it():
    battle = scene(tp={"B": 5})
    battle.A.does("weapon_attack B")

    with battle.refuses("energy-refusal-one-answer"):
        battle.B.orders("dodge; weapon_attack A")


def test_an_order_stops_when_its_target_goes_down():
    battle = scene("A B C", hp={"B": 20}, dice=[1])

    assert battle.A.orders(TWO_BLOWS) == 1
    assert (battle.B.hp, battle.asked) == (10, "A")


def test_so_does_one_that_waited_for_an_answer_and_its_author_is_told():
    battle = scene("A B C", hp={"B": 20}, tp={"B": 5}, dice=[1])
    battle.A.orders(TWO_BLOWS)

    battle.B.does("take_hit")

    assert (battle.B.hp, battle.asked) == (10, "A")
    assert battle.A.log[-1] == "The rest of your order is dropped. Your target is down."


def test_what_has_become_impossible_meanwhile_is_dropped_without_penalty():
    battle = mastered(". . A B", tp={"B": 5}, house=STRICT, dice=[6])
    battle.A.orders("weapon_attack B; move A1")

    battle.gm("wall", cell="A1")
    battle.B.does("dodge")

    assert battle.asked == "A"
    assert "There is an obstacle on A1" in battle.A.log[-1]


def test_an_undo_of_the_answer_brings_the_rest_of_the_order_back():
    battle = mastered(tp={"B": 5}, dice=[6, 1, 2, 2])
    battle.A.orders(TWO_BLOWS)
    battle.B.does("dodge")

    battle.gm("undo")
    battle.B.does("standing_answer take_hit")

    assert (battle.B.hp, battle.A.tp) == (78, 20)


def test_a_refereed_order_goes_on_once_the_answer_is_approved():
    battle = mastered(tp={"B": 5}, refereed=True, dice=None)
    battle.A.orders(f"{TWO_BLOWS}; end_turn")
    battle.gm("approve")

    battle.B.does("dodge")
    battle.gm("approve")

    assert (battle.A.tp, battle.state.moving) == (20, 1)
    assert battle.replays_alike()


def test_a_log_cannot_slip_in_the_rest_of_somebody_elses_order():
    battle = scene(tp={"B": 5})
    battle.A.orders(TWO_BLOWS)
    *earlier, rest = battle.referee.written

    assert rest.action == REST
    with pytest.raises(effects.Diverged):
        list(effects.rerun(battle.referee.rules, [*earlier, replace(rest, seat=1)]))


def test_an_order_over_the_tp_is_refused_whole_unless_the_lobby_is_strict():
    battle = scene()

    with battle.refuses("energy-refusal-no-tp"):
        battle.A.orders(FOUR_BLOWS)


def test_when_strict_what_was_ordered_after_the_tp_ran_out_is_void_and_the_fighter_faints():
    battle = scene(house=STRICT, hp={"A": 50}, dice=[1, 1, 1])
    assert battle.A.previews(FOUR_BLOWS).warning.key == "energy-caution-overrun"

    battle.A.orders(f"{FOUR_BLOWS}; medicine")

    assert (battle.B.hp, battle.A.hp, battle.A.statuses, battle.winners) == (
        70,
        50,
        ["Fainted for good"],
        "B",
    )
    assert battle.replays_alike()


@pytest.mark.parametrize(("more", "conscious"), [("", True), ("; end_turn", True), ("; move A1", False)])
def test_to_spend_the_very_last_tp_is_no_overrun_but_one_step_more_is(more, conscious):
    battle = scene(". A B", house=STRICT, tp={"A": 30}, dice=[1, 1])

    battle.A.orders(TWO_BLOWS + more)

    assert (battle.A.conscious, battle.A.at, battle.B.hp) == (conscious, "B1", 80)


def test_an_overrunning_walk_goes_as_far_as_the_tp():
    battle = scene("A . . . . B", house=STRICT, tp={"A": 2})

    battle.A.orders("move E1; weapon_attack B")

    assert (battle.A.at, battle.A.conscious) == ("C1", False)


def test_the_faint_comes_after_the_questions_and_nobody_can_wake_them():
    battle = scene("C A B", teams="AC B", house=STRICT, tp={"A": 20, "B": 5}, hp={"A": 50}, dice=[6])
    battle.A.orders(TWO_BLOWS)
    assert battle.A.conscious

    battle.B.does("dodge; end_turn")

    assert not battle.A.conscious
    with battle.refuses("energy-refusal-all-well"):
        battle.C.does("medicine A")


def test_an_overrunning_order_that_wins_first_is_not_punished():
    battle = scene(house=STRICT, hp={"B": 20}, dice=[1])

    battle.A.orders(FOUR_BLOWS)

    assert (battle.winners, battle.A.conscious) == ("A", True)


def test_even_when_strict_a_tap_or_a_senseless_order_is_only_refused():
    battle = scene(house=STRICT, tp={"A": 20}, dice=[1])

    with battle.refuses("energy-refusal-unknown-magic"):
        battle.A.orders(f"{TWO_BLOWS}; weak_magic B")
    battle.A.does("weapon_attack B")
    with battle.refuses("energy-refusal-no-tp"):
        battle.A.does("weapon_attack B")
