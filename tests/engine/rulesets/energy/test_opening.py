"""How a battle begins: the gauges, the order, the places, and gauges carried from an earlier one."""

from random import Random

import pytest

from engine.protocol.events import PUBLIC
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from engine.rulesets.energy import Energy
from engine.rulesets.energy.content import Map
from tests.support.rulesets.energy import assert_sound
from tests.support.rulesets.energy_scenes import ENERGY, scene
from tests.support.scenes import LoadedDice

MAPS = ENERGY.catalogue.maps


def opened(*entrants, on="glade", dice=None, rules=ENERGY, **terms):
    dice = LoadedDice(dice) if dice else SeededDice(seed=Random(1).randbytes(32).hex(), salt="")
    state = rules.start(
        Setup(map=on, entrants=entrants, house_rules={}, **terms), ActionContext(dice, len(entrants))
    )
    assert_sound(state)
    return state


def alone(count, kit="healer"):
    return [Entrant(kit=kit, side=seat) for seat in range(count)]


def steps_between(one, other):
    return max(abs(one.cell[0] - other.cell[0]), abs(one.cell[1] - other.cell[1]))


def test_a_fighter_starts_with_100_health_and_100_energy_and_5_tp_to_dodge_with():
    units = ENERGY.scene(opened(*alone(2), dice=[6, 6, 1, 1]), PUBLIC).units

    assert [{name: gauge.value for name, gauge in unit.gauges.items()} for unit in units] == [
        {"hp": 100, "energy": 100, "tp": 50},
        {"hp": 100, "energy": 100, "tp": 5},
    ]


@pytest.mark.parametrize(("level", "tp"), [(1, 50), (2, 60), (5, 90)])
def test_a_turn_has_50_tp_at_level_1_and_10_more_a_level(level, tp):
    assert scene(level={"A": level}).A.tp == tp


def test_the_lottery_fixes_the_order():
    assert opened(*alone(3), dice=[1, 2, 6, 6, 3, 4, 1]).order == [1, 2, 0]


@pytest.mark.parametrize("card", MAPS, ids=lambda card: card.id)
def test_duellists_start_two_cells_apart_and_a_full_table_finds_room(card):
    assert steps_between(*opened(*alone(2), on=card.id).fighters) == 2
    assert len(opened(*alone(card.max_seats), on=card.id).fighters) == card.max_seats


def test_duellists_start_two_cells_apart_even_where_the_starts_are_not():
    corners = Map(name="Corners", rows=["S....", ".....", ".....", ".....", "....S"])
    rules = Energy(ENERGY.content.model_copy(update={"maps": {"own": corners}}))

    assert steps_between(*opened(*alone(2), on="own", rules=rules).fighters) == 2


def test_teammates_start_side_by_side():
    fighters = opened(*(Entrant(kit="mage", side=seat % 4) for seat in range(8))).fighters

    assert [steps_between(fighters[seat], fighters[seat + 4]) for seat in range(4)] == [3] * 4


def test_in_a_scene_the_players_are_one_side():
    assert opened(*alone(3), scene=True).sides_awake == {0}


def test_the_result_shows_the_gauges_and_the_next_battle_can_start_from_them():
    battle = scene(hp={"A": 43}, energy={"A": 57})
    battle.B.does("resign")
    standing = ENERGY.outcome(battle.state).standings[0]

    carried = opened(Entrant(kit="healer", side=0, gauges=standing.gauges), Entrant(kit="healer", side=1))

    assert battle.say(standing.summary) == "43 health · 57 energy · 0 damage dealt"
    assert [(fighter.hp, fighter.energy) for fighter in carried.fighters] == [(43, 57), (100, 100)]


@pytest.mark.parametrize("kit", ["healer", "knight"])
def test_the_dead_and_the_fainted_come_round_just_above_the_marks(kit):
    spent = Entrant(kit=kit, side=0, gauges={"hp": 0, "energy": 3})
    state = opened(spent, Entrant(kit=kit, side=1, gauges={"hp": 500}), dice=[6, 6, 1, 1])

    assert (state.awaited, state.mover.hp, state.mover.energy) == (0, 11, 11)
    assert state.fighters[1].hp == 100
