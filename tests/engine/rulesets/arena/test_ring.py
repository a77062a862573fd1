"""Rule 23: the arena closes."""

from tests.support.scenes import HIT, MISS, scene

YARD = """
    A . . . .
    . # # . .
    . # B # .
    . . # # .
    . . . . .
"""


def test_the_edge_is_announced_a_round_ahead_and_is_harmless_until_round_10():
    battle = scene(YARD, in_round=8)
    assert battle.public.overlay("warning") == set()

    battle.passes(2)
    assert battle.public.log[-1] == "Round 9. Next round the edge of the arena turns deadly."
    assert (len(battle.public.overlay("warning")), battle.public.overlay("danger")) == (16, set())

    battle.passes(2)
    assert (battle.round, battle.A.damage_taken, len(battle.public.overlay("danger"))) == (10, 0, 16)


def test_one_more_ring_turns_deadly_each_round_until_all_of_it_is():
    battle = scene(YARD, in_round=10)
    damage = []

    for _ in range(4):
        battle.passes(2)
        damage.append((battle.A.damage_taken, battle.B.damage_taken))

    assert damage == [(20, 0), (40, 0), (60, 20), (80, 40)]
    assert [line for line in battle.public.log if line.startswith("Round")] == [
        "Round 11. Next round the deadly zone moves one cell further in."
    ]


def test_only_the_cell_where_the_turn_ends_counts():
    battle = scene(YARD, in_round=10)

    battle.A.moves("D1", "D2")
    battle.A.ends_turn()

    assert battle.A.damage_taken == 0


def test_the_player_is_warned_before_ending_a_turn_there():
    battle = scene(YARD, in_round=10)

    assert battle.A.option("end_turn").confirm.key == "arena-confirm-end-in-ring"
    assert battle.A.previews(battle.A.order("move", "B1")).warning.key == "arena-warning-ring"
    assert battle.A.previews(battle.A.order("move", "D2")).warning is None


def test_only_that_side_is_told():
    hurt = scene("A # B # C", teams="AC B", in_round=10)

    hurt.A.ends_turn()

    assert hurt.A.log[0] == "You end your turn in the deadly zone and lose 20 health."
    assert hurt.C.log[0] == "A ends the turn in the deadly zone and loses 20 health."
    assert hurt.B.log == hurt.public.log == ["Turn 28. A sees nobody."]


def test_a_turn_that_times_out_there_hurts():
    battle = scene(YARD, in_round=10)

    battle.time_runs_out()

    assert battle.A.damage_taken == 20


def test_a_turn_that_an_ambush_ends_there_hurts():
    battle = scene("B A .", frozen="B", in_round=10, dice=HIT)

    battle.A.moves("C1")

    assert battle.A.damage_taken == 45 + 20


def test_a_win_is_checked_first():
    battle = scene("A B", hp={"A": 5, "B": 5}, in_round=10, dice=HIT)

    battle.A.snaps_at("B")

    assert (battle.winners, battle.A.hp) == ("A", 5)


def test_the_ring_kills_and_the_journal_does_not_say_how():
    battle = scene("A B", hp={"A": 20}, in_round=10, dice=MISS)

    battle.A.snaps_at("B")

    assert battle.winners == "B"
    assert battle.public.log[-1] == "Turn 19. A falls."


def test_two_ambushers_cannot_wait_for_ever():
    battle = scene(YARD, in_round=9)

    while battle.turn:
        getattr(battle, battle.turn).does("freeze")

    assert (battle.winners, battle.round) == ("B", 16)


def test_with_the_ring_off_nothing_hurts_and_round_40_is_a_draw():
    battle = scene(YARD, in_round=39, house={"ring": "off"})

    battle.passes(3)
    assert "Round 40 is the last. If nobody wins it, the battle is a draw." in battle.public.log
    assert battle.winners is None

    battle.passes(1)
    assert (battle.winners, battle.A.view.result.verdict, battle.A.damage_taken) == ("", "draw", 0)
    assert battle.public.result == [
        "A draw: nobody has won by the end of round 40.",
        "Ничья: к концу раунда 40 победителя нет.",
    ]
