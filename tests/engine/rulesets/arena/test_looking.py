"""Rules 8, 13, 14 and 17: turning, looking around, and what is seen of an enemy."""

from engine.protocol.codec import without_defaults
from tests.support.scenes import scene


def test_a_fighter_sees_their_own_cell_and_45_degrees_either_side_edges_included():
    battle = scene("""
        . . . # .
        . . . # .
        A . . # B
        . . . # .
        . . . # .
    """)
    cone = {"A3", "B2", "B3", "B4", "C1", "C2", "C3", "C4", "C5"}

    assert battle.A.overlay("cone") == cone
    assert {cell for cell in battle.marked(battle.A.view.board.visible) if cell[0] != "D"} == cone


def test_everyone_knows_the_walls_and_a_spectator_sees_nothing_else():
    view = scene("A # + B").public.view

    assert (view.board.rows, view.board.visible) == ([".#+."], ["0000"])
    assert [unit.cell for unit in view.units] == [None, None]


def test_turning_on_the_spot_finds_an_enemy():
    battle = scene("B . A")

    battle.A.turns("w")

    assert battle.A.sees("B") == "A1"
    assert battle.A.log == ["Spotted: B on A1."]


def test_looking_around_sees_every_way_and_faces_the_nearest_enemy():
    battle = scene("""
        C . . A # D
        . . . . # .
        . . . B # .
    """)

    battle.A.does("look_around", facing="n")

    assert (battle.A.facing, battle.A.sees("B")) == ("s", "D3")
    assert (battle.A.sees("C"), battle.A.remembers("C")) == (None, "A1")
    assert battle.A.sees("D") is battle.A.remembers("D") is None


def test_looking_around_and_finding_nobody_faces_the_chosen_way_or_stays():
    battle = scene("A # B")

    battle.A.does("look_around", facing="sw")
    battle.B.does("look_around")

    assert (battle.A.facing, battle.B.facing) == ("sw", "e")
    assert battle.A.log[0] == "You look around and find no enemy."


def test_of_an_enemy_in_sight_one_sees_the_cell_the_facing_and_the_gun_in_hand_and_no_more():
    battle = scene("A . B", facing={"B": "n"}, kits={"B": "sniper"}, frozen="B", hp={"B": 10})

    assert without_defaults(battle.A.unit("B")) == {
        "id": "u2",
        "name": {"seat": 1},
        "seat": 1,
        "side": 1,
        "mine": False,
        "friendly": False,
        "cell": [2, 0],
        "facing": "n",
        "items": [{"name": {"key": "arena-weapon-sniper_rifle"}, "icon": "sniper_rifle", "in_hand": True}],
    }


def test_one_sees_at_all_times_and_remembers_the_last_place_seen():
    battle = scene(
        """
        # # # . #
        A . . . .
        # # # . #
        # # # B #
        """,
        turn="B",
    )

    battle.B.moves("D1")

    assert battle.A.log == ["Spotted: B on D2."]
    assert (battle.A.sees("B"), battle.A.remembers("B")) == (None, "D2")
    assert battle.A.unit("B").last_seen.when.args == {"turn": 4}


def test_an_enemy_who_steps_out_of_sight_does_not_show_which_way():
    battle = scene(
        """
        # # # .
        A . . B
        # # # .
        """,
        turn="B",
    )

    battle.B.moves("D1")

    assert battle.A.cues("move") == []
    assert (battle.A.remembers("B"), battle.A.unit("B").last_seen.facing) == ("D2", "e")
