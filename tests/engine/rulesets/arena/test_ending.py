"""Rules 22 and 24: falling, leaving and running out of time."""

from locales.speaker import Speaker
from tests.support.playing import PACE
from tests.support.scenes import HIT, scene


def test_a_fighter_dies_at_0_and_the_last_side_standing_wins():
    battle = scene("A B", hp={"B": 90}, kits={"B": "scout"}, dice=HIT * 2)

    battle.A.snaps_at("B")
    assert battle.winners is None
    battle.A.snaps_at("B")

    assert battle.winners == "A"
    assert [player.view.result.verdict for player in (battle.A, battle.B, battle.public)] == [
        "won",
        "lost",
        None,
    ]
    assert battle.public.log[-1] == "Turn 3. B falls."


def test_the_result_sums_up_every_fighter_with_the_winner_first():
    battle = scene("B A", turn="B", hp={"A": 45}, kits={"A": "scout"}, dice=HIT)
    battle.B.snaps_at("A")

    result = Speaker("en", "AB").json(battle.public.view.result)

    assert result["text"] == "B wins."
    assert [(standing["name"], standing["kit"], standing["summary"]) for standing in result["standings"]] == [
        ("B", "Rifleman", "140 health left · 45 damage dealt · 1 kill"),
        ("A", "Scout", "Shot by B, turn 4 · 0 damage dealt"),
    ]


def test_the_fallen_lose_their_turns_and_block_nothing():
    battle = scene("A B . # C", hp={"B": 1}, dice=HIT)
    battle.A.snaps_at("B")

    battle.A.moves("C1")
    battle.A.ends_turn()

    assert (battle.A.cell, battle.turn) == ("C1", "C")
    with battle.refuses("refusal-out"):
        battle.B.resigns()


def test_the_dead_with_no_team_see_only_the_public_journal():
    battle = scene("A B . C", facing={"B": "w"}, hp={"B": 1}, dice=HIT)
    battle.A.snaps_at("B")
    told = len(battle.B.log), battle.B.view.events

    battle.A.moves("B1")
    battle.A.ends_turn()

    assert battle.B.view.board == battle.public.view.board
    assert battle.B.unit("A") == battle.public.unit("A")
    assert (battle.B.log[told[0] :], battle.B.view.events) == (["Turn 4. A sees an enemy."], told[1])


def test_a_turn_that_times_out_ends_where_it_stands():
    battle = scene("A . # B")
    battle.A.moves("B1")

    battle.time_runs_out()

    assert (battle.turn, battle.A.cell) == ("B", "B1")
    assert "does not count against you" in battle.A.log[0]


def test_three_time_outs_in_a_row_forfeit_the_battle():
    battle = scene("A # B")
    for _ in range(2):
        battle.time_runs_out()
        battle.B.ends_turn()
    assert battle.winners is None

    battle.time_runs_out()

    assert battle.winners == "B"
    assert battle.public.log[-1] == "Turn 7. A runs out of time once too often, and forfeits."


def test_a_turn_finished_in_time_starts_the_count_again():
    battle = scene("A # B")

    for _ in range(2):
        for _ in range(2):
            battle.time_runs_out()
            battle.B.ends_turn()
        battle.passes(2)

    assert battle.winners is None


def test_when_the_mover_leaves_while_somebody_lies_in_ambush_the_turn_moves_on_once():
    battle = scene("C . A # B", frozen="C")
    battle.now = 100

    battle.A.resigns()
    battle.referee.tick(PACE)

    assert (battle.turn, battle.B.view.clock.deadline) == ("B", 100 + PACE)
    assert battle.C.in_ambush
    assert battle.public.log == ["Turn 4. A resigns."]


def test_when_somebody_else_leaves_the_movers_turn_and_clock_go_on():
    battle = scene("A . B # C", frozen="B")
    battle.A.turns("w")
    battle.now = 100

    battle.B.resigns()

    assert (battle.turn, battle.A.ap, battle.A.view.clock.deadline) == ("A", 11, PACE)
    assert battle.public.log == ["Turn 4. B resigns."]
    assert "snap_shot" not in battle.A.open_actions


def test_a_resignation_that_ends_the_battle_publishes_the_unfinished_turn():
    battle = scene("A . B", dice=HIT)
    battle.A.snaps_at("B")

    battle.B.resigns()

    assert battle.public.log == ["Turn 3. A takes a snap shot at B: a hit for 45.", "Turn 3. B resigns."]
    assert battle.winners == "A"
