"""Rules 4, 12, 15 and 22: what teammates share."""

from tests.support.scenes import HIT, MISS, scene

SPOTTER = """
    A . . . . .
    # # # . # #
    C . . B # #
"""


def test_teammates_share_what_they_see_and_know_each_others_state():
    battle = scene(SPOTTER, teams="AC B", hp={"C": 50})

    assert battle.A.sees("B") == "D3"
    assert battle.A.sees("C") == "A3"
    assert battle.A.unit("C").gauges["hp"].value == 50


def test_teammates_cannot_hurt_each_other():
    battle = scene("A C B", teams="AC B")

    with battle.refuses("refusal-bad-argument"):
        battle.A.snaps_at("C")


def test_a_teammates_step_springs_no_ambush():
    battle = scene("C A . # B", teams="AC B", frozen="C")

    battle.A.moves("C1")

    assert battle.C.in_ambush


def test_an_ambush_fires_only_at_what_the_ambusher_sees_themselves():
    battle = scene("C A . B .", teams="AC B", facing={"C": "w"}, frozen="C", turn="B")

    battle.B.moves("E1")

    assert battle.C.in_ambush


def test_a_teammate_is_walked_around():
    battle = scene("A C . # B\n. . . # .", teams="AC B")

    with battle.refuses("arena-refusal-taken"):
        battle.A.moves("B1")
    battle.A.moves("C1")

    assert battle.C.cues("move")[0].cells == [battle.cells["B2"], battle.cells["C1"]]


def test_an_enemy_whom_only_a_teammate_sees_does_not_stop_the_mover():
    battle = scene(SPOTTER, teams="AC B")

    battle.A.moves("F1")

    assert battle.A.cell == "F1"


def test_an_enemy_whom_only_a_teammate_sees_is_a_target_once_the_line_is_clear():
    battle = scene(SPOTTER, teams="AC B", dice=HIT)
    with battle.refuses("arena-refusal-no-line"):
        battle.A.snaps_at("B")

    battle.A.moves("D1")
    battle.A.snaps_at("B")

    assert battle.B.damage_taken == 45


def test_the_journal_speaks_of_a_players_own_eyes():
    battle = scene(SPOTTER, teams="AC B")

    battle.A.ends_turn()

    assert battle.public.log == ["Turn 4. A sees nobody."]


def test_teammates_hear_of_a_contact_and_of_an_attack_at_once():
    battle = scene("B . A . # C # D", teams="AC BD", dice=MISS)

    battle.A.moves("B1")
    battle.A.snaps_at("B")

    assert battle.C.log == ["Spotted: B on A1.", "A takes a snap shot at B: a miss."]
    assert battle.D.log[-1] == "A takes a snap shot at B: a miss."


def test_the_dead_see_what_their_team_sees_and_share_its_win():
    battle = scene("A . B . C", teams="AC B", facing={"B": "w", "C": "w"}, hp={"A": 1}, turn="B", dice=HIT)
    battle.B.snaps_at("A")

    assert battle.A.sees("B") == "C1"
    assert battle.A.view.board == battle.C.view.board

    battle.B.resigns()
    assert (battle.winners, battle.A.view.result.verdict) == ("AC", "won")
    assert battle.public.result == ["The team of A, C wins.", "Побеждает команда: A, C."]
