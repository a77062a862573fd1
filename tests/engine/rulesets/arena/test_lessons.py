"""The hints of a first practice follow what the player is doing."""

from tests.support.scenes import scene

APART = """
    A . . . . . # .
    . . . . . . # B
"""


def lessons(battle, seat=0):
    referee = battle.referee
    found = referee.rules.lessons(referee.knowledge(seat))
    return {lesson.id: battle.say(lesson.text) for lesson in found}


def test_a_first_turn_teaches_drawing_then_moving_then_the_cone():
    battle = scene(APART, unarmed="A", in_round=1)
    assert list(lessons(battle)) == ["draw", "move"]
    assert "2 of your 12 action points" in lessons(battle)["draw"]

    battle.A.does("draw")
    assert list(lessons(battle)) == ["move"]

    battle.A.moves("C1")
    assert list(lessons(battle)) == ["cone"]


def test_the_ambush_is_taught_at_the_start_of_a_turn_with_nobody_in_sight():
    assert list(lessons(scene(APART))) == ["move", "ambush"]


def test_the_shot_is_taught_with_its_true_odds_when_there_is_a_target():
    assert list(lessons(scene("A . B"))) == ["shot"]
    assert "58% of the time for 4 AP" in lessons(scene("A . B"))["shot"]
    assert "42%" in lessons(scene("A . B", house={"exact_roll": "misses"}))["shot"]


def test_no_lesson_names_an_action_that_is_closed():
    assert lessons(scene("A . B", in_round=1)) == {}
    assert lessons(scene(APART), seat=1) == {}
