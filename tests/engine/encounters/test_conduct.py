"""Enemies that are left to the computer."""

import pytest

from engine.encounters.model import Encounter, Enemy, Loot
from engine.rulesets import RULESETS
from engine.services.story import STORY
from tests.support.encounters import Staged

WALLED = ["S...#.......", *["....#......."] * 6, "....D......."]
"""The party is behind a wall, with a door at its far end."""


def staged(*enemies, rows=WALLED, rules="arena", **more):
    kit = next(iter(RULESETS[rules].cast))
    cast = [Enemy(**{"kit": kit, "name": name} | enemy) for name, enemy in zip("XY", enemies, strict=False)]
    return Staged(Encounter(rules=rules, name="Test", rows=rows, enemies=cast, **more))


def beat_of(scene, rounds):
    return [scene.plays_until(round_).unit("X").cell for round_ in range(2, rounds + 2)]


def test_a_guard_keeps_its_post_and_goes_back_to_it():
    scene = staged({"cell": (9, 1), "facing": "s", "conduct": "guard"})
    assert beat_of(scene, 2) == [(9, 1), (9, 1)]
    assert scene.state.fighters[1].frozen

    scene.edit("move", unit="h2", cell=(6, 6))

    assert (scene.plays_until(5).unit("X").cell, scene.unit("X").facing) == ((9, 1), "s")


def test_a_patrol_walks_its_route_and_back_through_a_door():
    rows = ["S..#........", *["...#...#...."] * 7]
    rows[0] = "S..#...D...."
    scene = staged({"cell": (11, 0), "conduct": "patrol", "route": [(5, 0)]}, rows=rows)

    assert beat_of(scene, 5) == [(7, 0), (5, 0), (9, 0), (11, 0), (7, 0)]


def test_a_hunter_comes_round_the_wall_and_a_guard_does_not():
    hunted, guarded = (
        staged({"cell": (9, 1), "conduct": conduct}).plays_until(12) for conduct in ("hunt", "guard")
    )

    assert (hunted.winners, guarded.winners) == ([1], None)


def test_a_guard_fights_what_it_sees_but_leaves_a_far_fight_to_others():
    scene = staged({"cell": (0, 4), "facing": "n", "conduct": "guard"}, {"cell": (9, 1), "conduct": "guard"})

    assert scene.plays_until(8).winners == [1, 2]
    assert scene.unit("Y").cell == (9, 1)


def test_what_it_does_never_depends_on_a_party_that_it_has_not_seen():
    def first_walk(start):
        rows = [row + "." * 16 for row in WALLED]
        return beat_of(staged({"cell": (27, 0), "conduct": "hunt"}, rows=rows, starts=[start]), 1)

    assert first_walk((0, 0)) == first_walk((3, 4)) != [(27, 0)]


def test_a_beast_with_only_teeth_finds_the_party_too():
    beasts = {"monsters": {"rat": {"name": "Rat", "health": 30, "knife": 99}}}
    rows = [row.replace("D", ".") for row in WALLED]

    assert staged({"kit": "rat", "cell": (9, 1), "conduct": "hunt"}, rows=rows, content=beasts).plays_until(
        12
    ).winners == [1]


def test_the_gm_sends_one_on_patrol_and_takes_it_back():
    scene = staged({"cell": (11, 0)})
    scene.edit("patrol", whom="enemy1", cell=(8, 0))
    assert beat_of(scene, 2) == [(8, 0), (11, 0)]

    scene.edit("conduct", whom="all", conduct="off")

    assert scene.rules.enemy_at(scene.state, 1).conduct is None


@pytest.mark.parametrize("rules", ["energy", "frames"])
def test_with_no_fog_a_guard_stays_until_somebody_is_near(rules):
    def stays(cell, conduct):
        scene = staged({"cell": cell, "conduct": conduct}, rows=["." * 24] * 24, rules=rules, starts=[(0, 0)])
        return [unit.cell for unit in scene.plays_until(2).scene.units if unit.seat] == [cell]

    assert [stays((23, 23), "guard"), stays((23, 23), "hunt"), stays((4, 4), "guard")] == [True, False, False]


@pytest.mark.parametrize("rules", ["energy", "frames"])
def test_with_no_fog_a_patrol_walks_to_its_stop_and_back(rules):
    patrol = {"cell": (23, 23), "conduct": "patrol", "route": [(21, 23)]}
    scene = staged(patrol, rows=["." * 24] * 24, rules=rules, starts=[(0, 0)])

    beat = [[unit.cell for unit in scene.plays_until(round_).scene.units if unit.seat] for round_ in (2, 3)]

    assert beat == [[(21, 23)], [(23, 23)]]


@pytest.mark.parametrize("rules", ["stack", "rollkeep"])
@pytest.mark.parametrize("conduct", ["guard", "patrol", "hunt"])
def test_with_no_board_every_conduct_fights(rules, conduct):
    scene = staged({"conduct": conduct}, rows=[], rules=rules).plays_until(30)

    assert scene.winners == [1]


def test_items_are_loot_even_with_the_usual_kits_on_a_bare_map():
    bare, pile = ["S" + "." * 7, *["." * 8] * 7], Loot(cell=(0, 0), item="grenade")
    scene = staged({"cell": (1, 0), "loot": {"medkit": 1}}, rows=bare, loot=[pile])

    scene.edit("hp", unit=scene.unit("X").id, value=0)

    assert {"grenade", "medkit"} <= {lying.item for lying in scene.rules.encounter_of(scene.state).loot}


def test_an_enemy_who_is_yet_to_come_does_not_move_the_partys_starts():
    def starts(*enemies):
        scene = Staged(Encounter(rules="arena", name="Test", rows=WALLED, enemies=[*enemies]), party=2)
        return [unit.cell for unit in scene.scene.units]

    assert starts(Enemy(kit="scout", cell=starts()[1], arrives="call")) == starts()


@pytest.mark.parametrize("encounter", STORY.encounters, ids=STORY.ids)
def test_a_shipped_encounter_can_be_won_and_lost(encounter):
    assert any(0 in (Staged(encounter, 1, seed).plays_until(30, "hard").winners or ()) for seed in range(6))
    exposed = Staged(encounter, 1)
    exposed.edit("move", unit="u1", cell=(6, 5))

    assert 0 not in (exposed.plays_until(30).winners or [0])
