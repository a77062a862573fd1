"""A scene's enemies in the Arena: the GM's turn, meeting them, monsters and loot."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.battle.clocks import SHORTEST_GMS_TURN
from engine.battle.gm import overrides
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from engine.rules.computer import LEVELS
from engine.rules.content_overlay import extended
from engine.rules.encounter import Encounter, Enemy, Loot
from engine.rulesets.arena.conditions import FREE_STANDING
from engine.timing.hours import DAY_SECONDS
from tests.support.gear import FIELD, geared
from tests.support.playing import GM_ID, begin, random_setup
from tests.support.scenes import HIT, mastered

BESTIARY = extended(
    FIELD,
    {
        "monsters": {
            "rat": {"name": "Rat", "health": 10, "knife": 7, "loot": {"medkit": 2, "rifle": 1}},
            "spitter": {"name": "Spitter", "health": 3000, "weapon": "pistol"},
        }
    },
)


def begun(picture, **terms):
    battle = mastered(picture, against_gm=True, rules=BESTIARY, **terms)
    battle.gm.commands("resume")
    return battle


def prepared(*enemies, loot=(), starts=((0, 0),), seats=1):
    setup = replace(random_setup(BESTIARY, Random(0), seats, on="yard"), scene=True)
    setup = replace(setup, encounter=Encounter([*starts], [*enemies], [*loot]))
    referee = begin(BESTIARY, setup, Random(0), gm="overseer")
    referee.battle.resume(0)
    referee.announce(referee.battle.title, 0)
    return referee


def names(battle, viewer):
    return {unit.id: battle.say(unit.name) for unit in viewer.view.units}


def gm_does(battle, action, **args):
    battle.referee.act(GM, Action(action, args), battle.now)


def gm_edits(battle, edit, **args):
    overrides.command(battle.referee, GM_ID, Action(f"gm_{edit}", args), battle.now)


def test_the_gms_turn_comes_with_no_enemies_and_has_one_number_with_many():
    headlines = []
    for cells in ([], ["C1", "D1"]):
        battle = begun("A # . .")
        for cell in cells:
            battle.gm.commands("spawn", kit="medic", cell=cell)
        battle.A.ends_turn()
        headlines.append([battle.say(battle.A.view.headline)])
        for _ in range(len(cells) + 1):
            gm_does(battle, "end_turn")
        headlines[-1].append(battle.say(battle.A.view.headline))

    assert headlines == [["Turn 3 · GM’s move", "Turn 4 · Your move"]] * 2


@pytest.mark.parametrize("skips", [False, True])
def test_the_gm_can_end_the_whole_turn_at_once(skips):
    battle = begun("A # . .")
    for cell in ("C1", "D1"):
        battle.gm.commands("spawn", kit="medic", cell=cell)
    battle.A.ends_turn()

    if skips:
        battle.gm.commands("skip")
    else:
        gm_does(battle, "end_round")

    assert (battle.turn, battle.round) == ("A", 3)


@pytest.mark.parametrize(("pace", "allowed"), [(0, DAY_SECONDS), (120, SHORTEST_GMS_TURN), (900, 900)])
def test_a_gm_who_is_away_never_stalls_the_scene_nor_loses_a_fighter(pace, allowed):
    battle = begun("A # . .")
    battle.referee.battle.clocks.seconds = pace
    for cell in ("C1", "D1"):
        battle.gm.commands("spawn", kit="medic", cell=cell)

    for _ in range(5):
        battle.A.ends_turn()
        assert battle.A.view.clock.deadline == battle.now + allowed
        battle.now += allowed
        battle.referee.tick(battle.now)
        assert battle.turn == "A"

    assert not any(unit.out for unit in battle.gm.view.units)


def test_enemies_are_numbered_as_they_are_met():
    battle = begun("A . # . . .")
    for cell in ("D1", "E1", "F1"):
        battle.gm.commands("spawn", kit="rat", cell=cell)
    assert names(battle, battle.A) == {"u1": "A"}

    gm_edits(battle, "move", unit="h4", cell=(1, 0))

    assert names(battle, battle.A) == {"u1": "A", "u2": "Rat"}
    assert names(battle, battle.gm) == {"u1": "A", "h2": "Rat 3", "h3": "Rat 2", "u2": "Rat"}
    assert [unit.seat for unit in battle.A.view.units] == [0, None]


def test_an_enemy_that_has_just_been_met_acts_before_the_hidden():
    battle = begun("A . # . .")
    for cell in ("D1", "E1"):
        battle.gm.commands("spawn", kit="rat", cell=cell)
    gm_edits(battle, "move", unit="h3", cell=(1, 0))

    battle.A.ends_turn()

    assert [unit.id for unit in battle.gm.view.units if unit.mine] == ["u2"]


def test_a_blind_throw_tells_nothing_of_whom_it_has_felled():
    told = []
    for cells in ([], ["E1"]):
        own = {"monsters": {"rat": {"name": "Rat", "health": 10}}}
        battle = geared(
            "A . . # .", items={"A": {"grenade": 1}}, own=own, dice=None, gm="overseer", against_gm=True
        )
        battle.gm.commands("resume")
        for cell in cells:
            battle.gm.commands("spawn", kit="rat", cell=cell)
        battle.A.uses("grenade", "E1")
        battle.A.ends_turn()
        told.append((battle.A.view.units, battle.A.log, battle.public.log))

    assert battle.gm.view.units[1].out
    assert told[0] == told[1]
    assert any("Nobody is seen to be hurt" in line for line in battle.public.log)


def test_a_monster_looks_like_one_only_once_it_has_been_seen():
    battle = begun(". A .", dice=HIT)
    battle.gm.commands("spawn", kit="rat", cell="A1")
    gm_edits(battle, "face", unit="h2", facing="e")
    battle.A.ends_turn()
    gm_does(battle, "knife", target="u1")
    gm_does(battle, "end_round")
    assert battle.A.view.units[1].icon is None

    battle.A.turns("w")

    assert (battle.A.view.units[1].icon, battle.public.view.units[1].icon) == ("beast", None)


def test_an_attack_from_hiding_is_journalled():
    battle = begun(". A .", dice=HIT)
    battle.gm.commands("spawn", kit="rat", cell="A1")
    gm_edits(battle, "face", unit="h2", facing="e")
    battle.A.ends_turn()

    gm_does(battle, "knife", target="u1")
    gm_does(battle, "end_round")

    assert "Turn 3. Rat mauls A: a hit for 7." in battle.public.log
    assert (battle.A.damage_taken, battle.A.view.units[1].cell) == (7, None)


def test_an_ally_is_announced_and_acts_before_the_enemies():
    battle = begun("A . # .")
    battle.gm.commands("spawn", kit="rat", cell="D1")
    battle.gm.commands("spawn", kit="medic", cell="B1", side="1")

    battle.A.ends_turn()

    assert names(battle, battle.A) == {"u1": "A", "u2": "Fighter 2"}
    assert [unit.id for unit in battle.gm.view.units if unit.mine] == ["u2"]


def test_a_scene_that_was_begun_earlier_announces_its_enemies_and_gives_each_a_turn():
    battle = begun("A # .", revision=FREE_STANDING)
    battle.gm.commands("spawn", kit="medic", cell="C1")

    battle.A.ends_turn()

    assert battle.say(battle.A.view.headline) == "Turn 3 · Fighter 2’s move"
    assert "gm_reserve" not in [option.action for option in battle.gm.view.desk]


def test_a_monster_has_only_its_body_and_wounds_do_not_slow_it():
    referee = prepared(Enemy("rat", cell=(1, 0)), Enemy("spitter", cell=(0, 1)))
    referee.act(0, Action("end_turn"), 0)

    offered = []
    for _ in range(2):
        view = referee.view(GM)
        offered.append({option.action for option in view.prompt.options})
        assert next(unit for unit in view.units if unit.mine).gauges["ap"].value == 12
        referee.act(GM, Action("end_turn"), 0)

    bodily = {"move", "knife", "turn", "look_around", "end_turn", "end_round"}
    assert offered == [bodily, bodily | {"aimed_shot", "snap_shot", "reload", "freeze"}]


def test_a_monster_drops_its_loot_once_and_nothing_else():
    referee = prepared(Enemy("rat", cell=(1, 0), loot={"medkit": 1}), loot=[Loot((0, 1), "grenade", 2)])
    rules, state = referee.rules, referee.state

    for health in (0, 5, 0):
        rules.edit(state, Action("hp", {"unit": state.fighters[1].id, "value": health}), referee.context())

    assert rules.encounter_of(state).loot == [
        Loot((1, 0), "rifle"),
        Loot((0, 1), "grenade", 2),
        Loot((1, 0), "medkit", 3),
    ]


def test_a_party_stands_on_its_starts_and_latecomers_beside_the_first():
    referee = prepared(Enemy("rat", cell=(0, 0), facing="w"), seats=3, starts=[(0, 0), (1, 0)])

    cells = [fighter.cell for fighter in referee.state.fighters]

    assert cells[:3] == [(0, 0), (1, 0), (0, 1)]
    assert (len(set(cells)), referee.state.fighters[3].facing) == (4, "w")


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_plays_monsters_and_a_party_that_knows_of_nobody(level):
    enemies = Enemy("rat", cell=(9, 9)), Enemy("spitter", cell=(11, 11)), Enemy("medic", cell=(11, 0))
    referee, rng = prepared(*enemies, loot=[Loot((9, 9), "sniper_rifle"), Loot((9, 9), "grenade")]), Random(0)

    while (running := referee.battle.clocks.running) and referee.state.turn.round < 5:
        seat = max(running)
        referee.act(seat if seat == 0 else GM, BESTIARY.decide(referee.knowledge(seat), level, rng), 0)

    assert {entry.seat for entry in referee.written if entry.action == "move"} >= {0, 1, 2}
