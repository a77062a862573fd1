"""Rules 19 and 20: Freeze."""

from tests.support.scenes import HIT, MISS, scene

LANE = """
    A . . .
    # # # .
    B . . .
"""


def test_the_sources_example():
    battle = scene(
        """
        . . . . . . # B . .
        . . . . . . # . # .
        . . . . . . # . # .
        . . . . . . . . . A
        . . . . . . . . . .
        """,
        facing={"A": "w"},
        number=8,
        alphabet="cyrillic",
        dice=[5, 4],
    )

    battle.A.does("freeze")
    battle.B.moves("Ж1", "Ж2", "Ж3", "Ё4", "Е5")

    assert (battle.B.cell, battle.B.damage_taken, battle.B.sees("A")) == ("Ё4", 45, None)
    assert battle.turn == "A"
    assert battle.public.log_in("ru") == [
        "Ход 8. A никого не видит.",
        "Ход 9. A стреляет из засады по точке Ё4, цель — B: попадание, урон 45.",
        "Ход 9. B никого не видит.",
    ]


def test_an_ambush_hit_stops_the_mover_and_ends_their_turn():
    battle = scene(LANE, frozen="A", turn="B", dice=[4, 5])

    battle.B.moves("D3", "D1")

    assert battle.B.cell == "D1"
    assert battle.B.damage_taken == 45
    assert battle.turn == "A"


def test_an_ambush_is_a_snap_shot_and_spends_a_round():
    battle = scene(LANE, frozen="A", turn="B", dice=[4, 4])

    battle.B.moves("D1")

    assert (battle.B.damage_taken, battle.A.in_hand) == (0, ("rifle", 4))


def test_on_a_miss_the_mover_stops_learns_of_the_shot_and_keeps_their_points():
    battle = scene(LANE, frozen="A", turn="B", dice=MISS)

    battle.B.moves("D1", "D2")

    assert (battle.B.cell, battle.B.ap, battle.turn) == ("D1", 8, "B")
    assert battle.B.log == ["Ambush! A fires at you on D1: a miss."]


def test_the_shot_does_not_reveal_the_shooters_cell():
    battle = scene(LANE, frozen="A", turn="B", dice=MISS)

    battle.B.moves("D1")

    assert battle.B.cues("shot")[0].origin is None
    assert battle.B.sees("A") is battle.B.remembers("A") is None
    assert "snap_shot" not in battle.B.open_actions


def test_the_ambush_is_resolved_before_the_mover_is_told_what_they_see():
    battle = scene(LANE, frozen="A", turn="B", dice=MISS)

    battle.B.moves("D2", "C1")

    assert battle.B.log == [
        "Ambush! A fires at you on C1: a miss.",
        "Contact! You stop on C1 and see A on A1. 8 AP left.",
    ]


def test_a_mover_killed_by_an_ambush_learns_nothing_more():
    battle = scene(
        """
        A . . . # C
        # # # . # #
        B . . . # #
        """,
        frozen="A",
        turn="B",
        hp={"B": 45},
        dice=HIT,
    )

    battle.B.moves("D2", "C1")

    assert battle.B.sees("A") is battle.B.remembers("A") is None
    assert battle.turn == "C"


def test_an_ambush_ends_with_its_shot():
    battle = scene(LANE, frozen="A", turn="B", dice=MISS)
    battle.B.moves("D1")

    battle.B.moves("D2", "D1")

    assert not battle.A.in_ambush
    assert battle.B.cell == "D1"


def test_an_ambush_ends_at_the_fighters_next_turn():
    battle = scene(LANE)
    battle.A.does("freeze")
    assert battle.A.in_ambush

    battle.passes(2)
    battle.B.moves("D1")

    assert not battle.A.in_ambush
    assert battle.A.in_hand == ("rifle", 5)


def test_only_steps_spring_an_ambush():
    battle = scene("A . B", frozen="A", turn="B", dice=MISS)

    battle.B.turns("w")
    battle.B.snaps_at("A")
    battle.B.does("reload")

    assert battle.A.in_ambush


def test_a_step_out_of_sight_springs_nothing_but_one_within_it_does():
    picture = """
        A . . B .
        # # # . #
    """
    leaving = scene(picture, frozen="A", turn="B")
    staying = scene(picture, frozen="A", turn="B", dice=MISS)

    leaving.B.moves("D2")
    staying.B.moves("E1")

    assert (leaving.A.in_ambush, staying.A.in_ambush) == (True, False)


def test_several_ambushes_fire_in_turn_order_until_one_hits_and_the_rest_stay_set():
    battle = scene(
        """
        D C B . . .
        # # # # # A
        """,
        frozen="BCD",
        dice=MISS + HIT,
    )

    battle.A.moves("F1")

    assert battle.A.log[:2] == [
        "Ambush! B fires at you on F1: a miss.",
        "Ambush! C fires at you on F1: a hit for 45.",
    ]
    assert (battle.C.in_ambush, battle.D.in_ambush) == (False, True)


def test_freezing_needs_a_loaded_gun_in_hand():
    battle = scene("A B", kits={"A": "sniper"}, unarmed="B", dice=MISS)
    battle.A.snaps_at("B")
    battle.A.ends_turn()

    with battle.refuses("arena-refusal-unarmed"):
        battle.B.does("freeze")
    battle.B.ends_turn()
    with battle.refuses("arena-refusal-empty"):
        battle.A.does("freeze")


def test_freezing_may_name_a_direction_to_face():
    battle = scene(LANE, facing={"A": "w"}, dice=HIT)

    battle.A.does("freeze", facing="e")
    battle.B.moves("D1")

    assert battle.B.damage_taken == 45
