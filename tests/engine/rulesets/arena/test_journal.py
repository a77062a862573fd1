"""Rule 21: what everybody is told, and when."""

import pytest

from engine.protocol.codec import to_json
from tests.support.scenes import BODY, HIT, MISS, mastered, scene

ASIDE = "A . B # C"


def test_each_turn_gets_a_numbered_entry_on_whether_that_player_sees_anybody():
    battle = scene("A . B", in_round=1)

    battle.passes(2)

    assert battle.public.log == ["Turn 1. A sees an enemy.", "Turn 2. B sees nobody."]
    assert battle.A.log == battle.B.log == battle.public.log


def test_the_entry_speaks_of_the_end_of_the_turn():
    battle = scene("A . B")

    battle.A.turns("w")
    battle.A.ends_turn()

    assert battle.public.log == ["Turn 3. A sees nobody."]


def test_attacks_are_public_with_their_dice_once_the_turn_ends():
    battle = scene(ASIDE, dice=MISS + HIT + BODY)
    battle.A.snaps_at("B")
    battle.A.aims_at("B")
    assert battle.public.log == battle.C.log == []

    battle.A.ends_turn()

    assert battle.C.log == battle.public.log
    assert battle.public.log == [
        "Turn 4. A takes a snap shot at B: a miss.",
        "Turn 4. A takes an aimed shot at B: a hit for 45.",
        "Turn 4. A sees an enemy.",
    ]
    assert [[die.value for die in line.dice] for line in battle.public.view.log] == [MISS, HIT + BODY, []]


def test_a_fighter_learns_of_a_shot_at_them_at_once_and_is_not_told_twice():
    battle = scene(ASIDE, dice=HIT)

    battle.A.snaps_at("B")
    assert battle.B.log == ["A takes a snap shot at you: a hit for 45."]

    battle.A.ends_turn()
    assert battle.B.log[1:] == ["Turn 4. A sees an enemy."]


def test_a_death_is_public_once_the_turn_ends_and_its_damage_does_not_tell_the_hit_points():
    battle = scene(ASIDE, hp={"B": 7}, dice=HIT)
    battle.A.snaps_at("B")
    assert (battle.A.unit("B").out, battle.C.unit("B").out, battle.public.unit("B").out) == (
        True,
        False,
        False,
    )

    battle.A.ends_turn()

    assert battle.public.unit("B").out
    assert battle.public.log[:2] == ["Turn 4. A takes a snap shot at B: a hit for 45.", "Turn 4. B falls."]


def test_whoever_sees_a_fall_knows_at_once():
    battle = scene("A . B . C", facing={"C": "w"}, hp={"B": 7}, dice=HIT)

    battle.A.snaps_at("B")

    assert battle.C.log == ["B falls."]
    assert battle.C.cues("fall")[0].cells == [battle.cells["C1"]]


def test_no_attack_but_an_ambush_carries_a_cell_even_unspoken():
    battle = scene(ASIDE, hp={"B": 7}, dice=HIT)

    battle.A.snaps_at("B")
    battle.A.ends_turn()

    assert '"cell":[' not in to_json(battle.public.view).decode()
    assert battle.public.view.events == []


@pytest.mark.parametrize("action", ["freeze", "look_around"])
def test_a_whole_turn_action_reads_like_any_other_turn(action):
    busy, idle = scene("A . # B"), scene("A . # B")

    busy.A.does(action)
    idle.A.moves("B1")
    idle.A.ends_turn()

    assert busy.public.view == idle.public.view
    assert busy.B.view == idle.B.view


def test_a_turn_that_the_gm_ends_the_battle_in_is_still_published():
    battle = mastered("A . . B", dice=MISS)
    battle.A.aims_at("B")
    assert not any("aimed shot" in line for line in battle.public.log)

    battle.gm.commands("end")

    assert sum("aimed shot" in line for line in battle.public.log) == 1
