"""Points, bases, the Doomsday clock, and the ways in which a battle ends."""

import pytest

from engine.rulesets.frames.scores import points_per_asset
from tests.support.rulesets.frames_scenes import RULES, drawn, opened


def test_the_most_and_the_fewest_frames_and_systems_adjust_the_points_of_all_who_tie():
    assert points_per_asset([(5, 19), (5, 20), (5, 20), (5, 20), (6, 23)], 5) == [7, 6, 6, 6, 3]
    assert points_per_asset([(5, 20), (5, 20)], 5) == [5, 5]


@pytest.mark.parametrize(
    ("players", "bases", "fewest", "most"), [(2, 3, 4, 6), (3, 2, 3, 5), (4, 2, 3, 4), (5, 1, 3, 4)]
)
def test_every_ready_company_is_legal_at_every_player_count(players, bases, fewest, most):
    sizes = set()
    for kit in RULES.content.kits:
        battle = opened(*[kit] * players)
        frames = len(battle.position.living(0))
        sizes.add(frames)

        assert battle.scores == [(frames + bases) * 5] * players
    assert sizes == set(range(fewest, most + 1))


def test_scores_and_the_clock_are_always_in_sight():
    tracks = drawn("11 a . . 21", points={"A": 7}, clock=9).scene().tracks

    assert [(track.id, track.value, track.side) for track in tracks] == [
        ("round", 1, None),
        ("doomsday", 9, None),
        ("score0", 14, 0),
        ("score1", 5, 1),
    ]


def walks(battle, frame, path):
    battle.does("activate", [6, 6], frame=frame)
    battle.does("die_move", die="0")
    battle.does("move", path=path)


@pytest.mark.parametrize(
    ("picture", "owner"),
    [("11 . . b . 21", "a"), ("11 . . b 21 .", "b"), ("11 . . o . 21", "a"), ("11 . . b 31 21", "o")],
)
def test_a_base_passes_to_a_lone_rival_next_to_it_unless_its_owner_is_there(picture, owner):
    battle = drawn(picture, points={"A": 20})

    walks(battle, "11", "C1")

    assert battle.owners == owner


def test_a_base_is_kept_after_walking_away_and_lost_if_an_enemy_is_left_beside_it():
    battle = drawn("a 11 . . . . . .\n. . . . 12 a 21 .")

    walks(battle, "11", "D1")
    battle.idles("21")
    assert battle.owners == "aa"
    walks(battle, "12", "C2")

    assert (battle.owners, battle.scores) == ("ab", [15, 10])


def test_destroying_the_guard_takes_the_base():
    battle = drawn("11 b 21 22", acted={"21": 0}, points={"A": 20})
    battle.attacks("11", "21", [1, 1, 4, 1])

    battle.does("stay", [6, 6, 6, 6])

    assert battle.owners == "a"


def round_over(clock=11, **points):
    battle = drawn("11 . 21 . 31", acted={"21": 0, "31": 0}, clock=clock, points=points)
    battle.idles("11")
    return battle


def test_the_clock_starts_at_11():
    assert RULES.catalogue.house_rules[0].default == "11"
    assert opened("line", "line").position.clock == 11


def test_the_clock_drops_after_a_round_and_then_each_may_drop_it_in_descending_score():
    battle = round_over(C=7, A=6)
    asked = []

    for answer in ("hasten", "wait", "hasten"):
        asked.append((battle.asked[0], battle.position.clock))
        battle.does(answer)

    assert asked == [("C", 10), ("A", 9), ("B", 9)]
    assert (battle.position.clock, battle.position.round) == (8, 2)


def test_at_0_the_highest_score_wins_and_nobody_else_is_asked():
    battle = round_over(clock=2, B=7)

    battle.does("hasten")

    assert (battle.outcome.winners, battle.asked) == ([1], None)
    assert battle.say(battle.outcome.text) == "Doomsday. Boris wins with a score of 7."


def test_whoever_would_lose_by_dropping_the_clock_is_asked_first():
    battle = round_over(clock=2, B=7)
    assert battle.option("hasten").confirm is None

    battle.does("wait")

    assert "Boris wins" in battle.say(battle.option("hasten").confirm)


def test_equal_scores_go_to_the_defender():
    battle = drawn("11 . 21", acted={"21": 0}, clock=1)
    battle.position.precedence = [1, 0]

    battle.idles("11")

    assert battle.outcome.winners == [1]
    assert "tie-break" in battle.say(battle.outcome.text)


def test_the_last_player_with_frames_wins_whatever_the_score():
    battle = drawn("11 . . 21 . b b", acted={"21": 0})
    battle.attacks("11", "21", [1, 1, 3, 1])

    battle.does("stay", [6, 6, 6])

    assert (battle.scores, battle.outcome.winners) == ([5, 10], [0])
    assert [standing.seat for standing in battle.outcome.standings] == [0, 1]


@pytest.mark.parametrize(("answer", "clock"), [("always", 7), ("leading", 9), ("never", 10)])
def test_standing_answers_see_to_the_clock(answer, clock):
    battle = round_over(B=7)

    for player in "CAB":
        battle.does("doomsday", by=player, answer=answer)

    assert (battle.position.clock, battle.asked) == (clock, ("B", "pick"))


def test_whoever_resigns_loses_their_frames_and_leaves_their_bases_to_anyone():
    battle = drawn("11 . a . a 21 . 31")

    battle.resigns("A")

    assert (battle.owners, battle.scores, battle.asked) == ("ob", [0, 10, 5], ("B", "pick"))
