"""The GM has the last word on who sees whom: it decides targets, stops and ambushes."""

import pytest

from tests.support.scenes import HIT, MISS, mastered


def test_a_revealed_enemy_is_a_target_wherever_the_player_faces():
    battle = mastered("B . A", dice=HIT)

    battle.gm.commands("reveal", "B", player="A")
    battle.A.snaps_at("B")

    assert (battle.A.log[0], battle.B.damage_taken) == ("Spotted: B on A1.", 45)


def test_a_wall_still_stops_a_shot_at_a_revealed_enemy():
    battle = mastered("A # B")

    battle.gm.commands("reveal", "B", player="A")

    assert battle.A.sees("B") == "C1"
    with battle.refuses("arena-refusal-no-line"):
        battle.A.snaps_at("B")


def test_a_hidden_enemy_is_no_target_even_if_seen_earlier_in_the_turn():
    battle = mastered("A . B")

    battle.gm.commands("hide", "B", player="A")

    assert (battle.A.sees("B"), battle.A.remembers("B")) == (None, "C1")
    with battle.refuses("arena-refusal-no-target"):
        battle.A.snaps_at("B")


@pytest.mark.parametrize("ruling", ["hide", "reveal"])
def test_neither_a_hidden_enemy_nor_a_revealed_one_stops_a_walk(ruling):
    battle = mastered("B . . . A")
    battle.gm.commands(ruling, "B", player="A")

    battle.A.moves("B1")

    assert battle.A.cell == "B1"


def test_a_hidden_enemy_is_missed_by_a_look_around_and_by_the_journal():
    battle = mastered("A . B")
    battle.gm.commands("hide", "B", player="A")

    battle.A.does("look_around")

    assert battle.A.log == ["You look around and find no enemy.", "Turn 3. A sees nobody."]


def test_a_hidden_enemy_walks_and_fires_unseen_and_springs_no_ambush():
    battle = mastered("A . . B", frozen="A", turn="B", facing={"B": "w"}, dice=MISS)
    battle.gm.commands("hide", "B", player="A")
    seq = battle.A.view.seq

    battle.B.moves("B1")
    assert (battle.A.view.seq, battle.A.in_ambush) == (seq, True)

    battle.B.snaps_at("A")
    assert (battle.A.cues("shot")[0].origin, battle.A.sees("B")) == (None, None)


def test_a_revealed_enemy_is_watched_behind_walls_and_ambushed_once_the_line_is_clear():
    battle = mastered(
        """
        A . . .
        # # # .
        B . . .
        """,
        frozen="A",
        turn="B",
        facing={"A": "w"},
        dice=HIT,
    )
    battle.gm.commands("reveal", "B", player="A")

    battle.B.moves("D2", "D1")

    assert [battle.label(cell) for cell in battle.A.cues("move")[0].cells] == ["B3", "C3", "D2", "D1"]
    assert (battle.B.cell, battle.B.damage_taken) == ("D1", 45)


def test_a_ruling_lasts_until_the_players_next_turn_ends():
    battle = mastered("A # B # C")
    battle.gm.commands("reveal", "A", player="C")

    battle.passes(2)
    assert battle.C.sees("A") == "A1"

    battle.C.ends_turn()
    assert (battle.C.sees("A"), battle.C.remembers("A")) == (None, "A1")


def test_a_ruling_is_lifted_or_replaced():
    battle = mastered("A . B # C")
    battle.gm.commands("reveal", "B", player="A")

    battle.gm.commands("hide", "B", player="A")
    assert battle.gm.audit == "GM Gleb hides B (Revealed to A → Hidden from A)"
    with battle.refuses("arena-refusal-no-such-ruling"):
        battle.gm.commands("lift", "C", player="A")

    battle.gm.commands("lift", "B", player="A")
    assert (battle.A.sees("B"), battle.gm.unit("B").statuses) == ("C1", [])
    assert "snap_shot" in battle.A.open_actions


def test_a_ruling_binds_the_players_team_and_falls_with_the_player():
    battle = mastered("A # B # C", teams="AC B")

    battle.gm.commands("reveal", "B", player="C")
    assert battle.A.sees("B") == "C1"

    battle.C.resigns()
    assert battle.A.sees("B") is None


def test_nobody_else_can_notice_a_ruling_or_its_undoing_until_the_battle_is_over_and_still_rated():
    battle = mastered("A . B # C")
    before = battle.B.view, battle.C.view, battle.public.view

    for ruling, unit in [("hide", "B"), ("reveal", "C"), ("lift", "C")]:
        battle.now += 10
        battle.gm.commands(ruling, unit, player="A")
    battle.gm.commands("undo")

    assert battle.A.sees("C") == "E1"
    assert (battle.B.view, battle.C.view, battle.public.view) == before
    battle.B.resigns()
    battle.C.resigns()
    battle.gm.commands("end")
    result = battle.public.view.result
    assert (result.rated, result.altered, result.overrides) == (True, False, 4)
    assert battle.say(result.audit[0]) == "GM Gleb hides B (As the rules say → Hidden from A)"
