"""Rules 6 and 8: drawing, switching, reloading and picking up."""

from tests.support.scenes import HIT, MISS, scene

DUEL = "A B . ."
BRAWL = "A B . # C"


def test_until_a_weapon_is_drawn_a_fighter_can_only_move_turn_and_look():
    battle = scene("A B\n. .", unarmed="A")

    assert battle.A.open_actions == {"draw", "move", "turn", "look_around", "end_turn"}
    with battle.refuses("arena-refusal-unarmed"):
        battle.A.knifes("B")


def test_drawing_takes_the_main_weapon():
    battle = scene(DUEL, unarmed="A")

    battle.A.does("draw")

    assert (battle.A.in_hand, battle.A.ap) == (("rifle", 5), 10)
    with battle.refuses("arena-refusal-drawn"):
        battle.A.does("draw")


def test_drawing_takes_another_weapon_of_the_kit_if_it_is_named():
    battle = scene(DUEL, unarmed="A")

    with battle.refuses("refusal-bad-argument"):
        battle.A.does("draw", weapon="shotgun")
    battle.A.does("draw", weapon="pistol")

    assert battle.A.in_hand == ("pistol", 8)


def test_each_weapon_keeps_its_own_magazine_and_does_its_own_damage():
    battle = scene(DUEL, dice=MISS + HIT)

    battle.A.snaps_at("B")
    battle.A.does("switch")
    battle.A.snaps_at("B")
    assert (battle.A.in_hand, battle.B.damage_taken) == (("pistol", 7), 20)

    battle.A.does("switch")
    assert battle.A.in_hand == ("rifle", 4)


def test_an_empty_gun_must_be_reloaded_and_spare_rounds_never_run_out():
    battle = scene(DUEL, kits={"A": "sniper"}, dice=MISS * 3)

    for _ in range(3):
        battle.A.aims_at("B")
        with battle.refuses("arena-refusal-empty"):
            battle.A.snaps_at("B")
        battle.A.does("reload")
        assert (battle.A.in_hand, battle.A.ap) == (("sniper_rifle", 1), 6)
        battle.passes(2)


def test_a_full_magazine_is_not_reloaded():
    battle = scene(DUEL)

    with battle.refuses("arena-refusal-full"):
        battle.A.does("reload")


def test_the_fallen_drop_their_gun_and_one_picked_up_replaces_the_one_in_hand():
    battle = scene(BRAWL, turn="B", facing={"B": "w"}, kits={"B": "breacher"}, hp={"B": 1}, dice=MISS + HIT)
    battle.B.snaps_at("A")
    battle.C.ends_turn()
    battle.A.snaps_at("B")
    assert battle.A.drops == [("B1", "arena-weapon-shotgun")]
    with battle.refuses("arena-refusal-nothing-here"):
        battle.A.does("pick_up")

    battle.A.moves("B1")
    battle.A.does("pick_up")

    assert (battle.A.in_hand, battle.A.ap) == (("shotgun", 1), 6)
    assert battle.A.drops == [("B1", "arena-weapon-rifle")]
    battle.A.does("switch")
    assert battle.A.in_hand == ("pistol", 8)


def test_picking_a_gun_up_serves_for_drawing_one():
    battle = scene(BRAWL, unarmed="A", kits={"B": "gunner"})
    battle.B.resigns()

    battle.A.moves("B1")
    battle.A.does("pick_up")

    assert battle.A.in_hand == ("machine_gun", 12)
    assert "switch" in battle.A.open_actions


def test_of_two_guns_on_a_cell_the_named_one_is_picked_up():
    battle = scene("A B C # D", kits={"B": "gunner", "C": "sniper"}, turn="B")
    battle.C.resigns()
    battle.B.moves("C1")
    battle.B.resigns()
    battle.D.ends_turn()

    battle.A.moves("C1")
    battle.A.does("pick_up", weapon="sniper_rifle")

    assert battle.A.in_hand == ("sniper_rifle", 1)
    assert battle.A.drops == [("C1", "arena-weapon-machine_gun"), ("C1", "arena-weapon-rifle")]


def test_a_dropped_gun_is_known_only_once_seen_and_is_remembered_afterwards():
    battle = scene(BRAWL, facing={"A": "w"})
    battle.B.resigns()
    assert battle.A.drops == []

    battle.A.turns("e")
    battle.A.turns("w")

    assert battle.A.drops == [("B1", "arena-weapon-rifle")]
    assert battle.C.drops == battle.public.drops == []
