"""The computer player weighs an item by its effects, whatever it is called."""

import pytest

from engine.rulesets.arena.computer.assessment import Assessment
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES
from engine.rulesets.arena.computer.item_uses import uses_of
from tests.support.arena_computer import Steady, decision, every_level, knowledge_of, plays_turn
from tests.support.gear import geared
from tests.support.scenes import HIT, MISS

OPEN_GROUND = "A . . . . . B"


def armed_with(item, picture, count=1, **terms):
    """A carries a group's own item, whose name says nothing."""
    own = {"items": {"thing": {"name": "Thing", **item}}}
    return geared(picture, own=own, items={"A": {"thing": count}}, **{"dice": None, **terms})


def thrown(*effects, **keys):
    return {"aim": "cell", "cost": 5, "range": 6, "lob": True, "radius": 1, "effects": effects, **keys}


@every_level
def test_it_lobs_a_grenade_at_an_enemy_whom_it_cannot_shoot(level):
    picture = "A . . # . .\n# # # # . .\nC . . . B ."
    battle = geared(picture, teams="AC B", items={"A": {"grenade": 1}}, dice=None)

    assert "use_grenade" in plays_turn(battle, level)
    assert battle.B.damage_taken > 0


def test_it_uses_an_invented_weapon_that_beats_its_gun_and_keeps_one_that_does_not():
    def dart(*effects):
        return armed_with({"aim": "enemy", "cost": 4, "range": 8, "effects": effects}, OPEN_GROUND)

    poisoned = dart({"damage": "4d6+30"}, {"status": "bleeding", "turns": 3})

    assert decision(poisoned, "normal").args == {"target": "u2"}
    assert decision(poisoned, "normal").action == "use_thing"
    assert "use_thing" not in plays_turn(dart({"damage": 5}), "normal")
    assert "use_thing" not in plays_turn(dart({"heal": 50}), "normal")


def test_a_shipped_name_on_other_effects_does_not_fool_it():
    own = {"items": {"grenade": thrown({"heal": 60})}}
    battle = geared("A . . # B", own=own, items={"A": {"grenade": 1}}, hp={"A": 60}, dice=None)

    plays_turn(battle, "normal")

    assert battle.A.belt == {}
    assert battle.referee.state.fighters[0].hp == 120


def test_it_walks_into_range_to_throw():
    battle = armed_with(thrown({"damage": 200}, range=3, cost=8), OPEN_GROUND)

    assert plays_turn(battle, "normal")[:2] == ["move", "use_thing"]


def test_it_aims_past_an_enemy_to_spare_a_friend():
    battle = armed_with(thrown({"damage": 90}), "A . . C B .", teams="AC B")

    assert decision(battle, "normal").args == {"cell": battle.cells["F1"]}


def test_it_holds_a_throw_that_would_fell_a_friend_too():
    picture = "A . . C B"

    assert "use_thing" in plays_turn(armed_with(thrown({"damage": 90}, radius=2), picture), "normal")
    held = armed_with(thrown({"damage": 90}, radius=2), picture, teams="AC B", hp={"C": 50})
    assert "use_thing" not in plays_turn(held, "normal")


def test_it_flushes_out_an_enemy_who_has_just_gone_round_a_corner():
    battle = armed_with(thrown({"damage": 70}), "A . . . B\n# # # # .\n# # # # .", turn="B")
    battle.B.moves("E3")
    battle.B.ends_turn()

    assert decision(battle, "normal").action == "use_thing"
    plays_turn(battle, "normal")
    assert battle.B.damage_taken >= 70


def test_it_keeps_the_truce():
    assert "use_thing" not in plays_turn(armed_with(thrown({"damage": 90}), OPEN_GROUND, in_round=1))


@every_level
def test_it_heals_itself_when_badly_hurt_and_not_for_a_scratch(level):
    def first(hp):
        return decision(geared("A . # B", items={"A": {"medkit": 1}}, hp={"A": hp}), level).action

    assert first(30) == "use_medkit" != first(135)


def test_it_walks_to_a_friend_to_heal_them():
    battle = geared("A . . C # B", teams="AC B", items={"A": {"medkit": 1}}, hp={"C": 20})

    assert plays_turn(battle)[:2] == ["move", "use_medkit"]
    assert battle.referee.state.fighters[2].hp > 40


def test_it_cures_its_bleeding():
    bandage = {"aim": "self", "cost": 2, "effects": [{"cure": "bleeding"}]}

    assert decision(armed_with(bandage, "A . # B", statuses={"A": {"bleeding": 3}})).action == "use_thing"
    assert "use_thing" not in plays_turn(armed_with(bandage, "A . # B"))


def test_it_takes_action_points_for_a_fight_and_not_for_a_stroll():
    tonic = {"aim": "self", "cost": 0, "effects": [{"ap": 4}]}
    fight = plays_turn(armed_with(tonic, OPEN_GROUND, count=2, dice=MISS * 4), "normal")

    assert (fight.count("use_thing"), fight.count("aimed_shot")) == (1, 4)
    assert "use_thing" not in plays_turn(armed_with(tonic, "A . # B"), "normal")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_fires_and_then_blinds_the_enemy_and_not_itself(level):
    dazzler = thrown({"status": "blinded"}, {"status": "stunned"}, radius=2, cost=1)
    battle = armed_with(dazzler, "A + B . .", kits={"A": "gunner"}, facing={"B": "w"}, dice=MISS * 3)

    done = plays_turn(battle, level)

    assert done.index("aimed_shot") < done.index("use_thing")
    assert (battle.A.badges, battle.B.badges) == ([], ["blinded", "stunned"])


def test_it_does_not_stun_the_same_enemy_twice():
    stunner = thrown({"status": "stunned"}, cost=1)
    battle = armed_with(stunner, OPEN_GROUND, count=2, facing={"B": "w"}, dice=MISS * 3)
    battle.A.uses("thing", "G1")

    assert "use_thing" not in plays_turn(battle)
    assert "use_thing" in plays_turn(armed_with(stunner, OPEN_GROUND, facing={"B": "w"}, dice=MISS * 3))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_no_cover_it_fires_and_then_hides_in_smoke(level):
    screen = thrown({"smoke": 1}, cost=1, radius=2)
    battle = armed_with(screen, ". . A . . . . . . B", facing={"B": "w"}, dice=MISS * 3)

    done = plays_turn(battle, level)

    assert done.index("aimed_shot") < done.index("use_thing")
    assert not knowledge_of(battle, "B").strangers[0].in_sight


def test_it_does_not_take_its_own_stupor_for_cover():
    battle = geared(OPEN_GROUND, items={"A": {"stimulant": 2, "flash": 1}}, dice=HIT + MISS * 4)
    battle.A.uses("stimulant")
    battle.A.uses("flash", "G1")

    assessment = Assessment(knowledge_of(battle, "A"), DIFFICULTIES["normal"], Steady())

    assert [*uses_of(assessment)] == []


def test_it_looks_into_smoke_from_close_by():
    assert "aimed_shot" in plays_turn(geared("A . ~ ~ B", dice=None), "normal")


def test_it_sets_a_trap_in_the_only_passage():
    battle = geared(
        """
        . . . # . . . # B
        . . A . . . . # #
        . . . # . . . # #
        """,
        items={"A": {"mine": 1}},
    )

    plays_turn(battle, "normal")

    assert [trap.cell for trap in battle.referee.state.features.traps] == [battle.cells["D2"]]


def test_it_scans_for_an_enemy_and_does_not_scan_the_same_ground_again():
    rooms = "A # . . . . # . . B\n# # . . . . # # # #"
    near = geared("A # B", items={"A": {"detector": 2}})
    far = geared(rooms, items={"A": {"detector": 2}})
    assert decision(far).action == "use_detector"
    far.A.uses("detector")

    assert plays_turn(near).count("use_detector") == 1
    assert decision(far).action != "use_detector"


def test_it_searches_a_crate():
    battle = geared("A . $ # B", dice=None)

    assert plays_turn(battle)[:2] == ["move", "search"]


def test_it_takes_what_the_fallen_drop_but_not_a_burden():
    own = {"items": {"anvil": {"name": "Anvil", "effects": [{"ap": -2}, {"armour": 50}]}}}
    items = {"B": {"anvil": 1, "grenade": 1}}
    battle = geared("A B . # C", own=own, items=items, hp={"B": 5}, dice=[6, 6, 1])
    battle.A.aims_at("B")

    plays_turn(battle)

    assert battle.referee.state.fighters[0].items == {"grenade": 1}
