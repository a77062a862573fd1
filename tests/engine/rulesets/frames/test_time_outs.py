"""A time-out at any prompt gives the suggested answer, and is charged to whoever was asked."""

from tests.support.rulesets.frames_scenes import RULES, drawn, opened


def charged(battle):
    return [habits.time_outs for habits in battle.state.habits]


def test_in_deployment_the_rest_is_deployed():
    battle = opened("line", "veterans")

    battle.times_out()

    assert (battle.asked, charged(battle)) == (("A", "place"), [0, 1])


def test_a_frames_whole_turn_is_on_one_clock_and_one_time_out_plays_it_all():
    battle = drawn("11 . . 21 22", acted={"21": 6}, points={"A": 20})
    run = RULES.waiting(battle.state)
    battle.attacks("11", "21")
    battle.does("die_move", die="0")
    assert RULES.waiting(battle.state) == run

    battle.times_out()

    assert (battle.asked, charged(battle)) == (("B", "pick"), [1, 0])


def test_a_frame_that_is_attacked_defends_itself_and_finishes_on_a_fresh_clock():
    battle = drawn("11 . . 21")
    battle.attacks("11", "21")
    battle.does("stay")
    run = RULES.waiting(battle.state)

    battle.times_out()

    assert (battle.asked, charged(battle)) == (("B", "dice"), [0, 1])
    assert RULES.waiting(battle.state) != run


def test_hits_fall_on_what_is_missed_least():
    battle = drawn("11 . . 21", systems={"21": "spotting direct"}, acted={"21": 0})
    battle.attacks("11", "21")
    battle.does("stay", [6])

    battle.times_out()

    assert (battle.systems("21"), charged(battle)) == ("direct", [0, 1])


def test_the_leader_drops_the_clock_and_the_others_do_not():
    battle = drawn("11 . . 21", acted={"21": 0})
    battle.idles("11")

    battle.times_out()
    battle.times_out()

    assert (battle.position.clock, charged(battle)) == (9, [1, 1])


def test_three_in_a_row_forfeit_and_an_answer_starts_the_count_again():
    battle = drawn("11 12 13 14 15 16 . 21", acted={"21": 6})
    battle.times_out()
    battle.times_out()
    battle.idles(battle.position.ready(0)[0].tag)
    battle.times_out()
    battle.times_out()
    assert battle.outcome is None

    battle.times_out()

    assert battle.outcome.winners == [1]
