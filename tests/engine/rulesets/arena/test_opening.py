"""Rules 1 to 6: kits, health, the order of play and the secret starts."""

from itertools import combinations
from random import Random

import pytest

from engine.board.field import field_of
from engine.board.grid import STEPS
from engine.board.sight import is_clear
from engine.protocol.events import PUBLIC
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from engine.rulesets.arena.opening import hidden_starts
from locales.speaker import Speaker
from tests.support.playing import begin
from tests.support.twins import state_of

ARENA = RULESETS["arena"]


def opened(kits=("rifleman", "scout"), sides=None, arena="yard", seed=0, **house):
    entrants = [
        Entrant(kit=kit, side=side) for kit, side in zip(kits, sides or range(len(kits)), strict=True)
    ]
    return begin(ARENA, Setup(map=arena, entrants=entrants, house_rules=house), Random(seed))


@pytest.mark.parametrize(
    ("number", "kit", "hp", "ap", "guns", "knife"),
    [
        (1, "rifleman", 140, 12, [(45, 5, True), (20, 8, True)], 25),
        (2, "scout", 105, 16, [(35, 8, True), (20, 8, True)], 25),
        (3, "gunner", 160, 11, [(50, 12, False), (20, 8, True)], 25),
        (4, "sniper", 115, 12, [(90, 1, True), (20, 8, True)], 25),
        (5, "breacher", 125, 12, [(70, 2, False), (30, 6, True)], 25),
        (6, "stalker", 110, 14, [(25, 6, True), (40, 2, False)], 60),
    ],
)
def test_a_kit_gives_armour_action_points_a_knife_and_two_loaded_guns(number, kit, hp, ap, guns, knife):
    referee = opened([kit, kit])
    state = state_of(ARENA, referee.battle)
    fighter = state.mover

    assert ARENA.catalogue.kits[number - 1].id == kit
    assert (fighter.hp, state.turn.ap, fighter.knife) == (hp, ap, knife)
    assert [(gun.damage, gun.rounds, gun.head) for gun in fighter.guns] == guns
    assert fighter.gun is None


def test_the_lobby_sets_the_hit_points_that_armour_adds_to():
    assert opened(hit_points="50").view(0).units[0].gauges["hp"].value == 90


def test_nobody_else_learns_a_players_kit():
    one, other = opened(["rifleman", "scout"]), opened(["rifleman", "gunner"])

    assert one.view(0) == other.view(0)
    assert one.view(PUBLIC) == other.view(PUBLIC)
    assert one.view(1) != other.view(1)


def test_each_player_is_told_their_own_start_and_no_other():
    referee = opened()
    speak = Speaker("en", ["Anna", "Boris"])

    for seat in (0, 1):
        view = referee.view(seat)
        assert view.log[-1].text.args["cell"].cell == view.units[seat].cell
        assert speak(view.log[-1].text).startswith("You start on")
        assert view.units[1 - seat].cell is None
    assert [line.text.key for line in referee.view(PUBLIC).log] == ["arena-log-order"]


@pytest.mark.parametrize("seed", range(3))
def test_the_lottery_is_shown_and_its_highest_throw_moves_first(seed):
    view = opened(["scout"] * 4, seed=seed).view(PUBLIC)
    totals = [[sum(throw) for throw in lot.throws] for lot in view.lottery]

    assert [lot.seat for lot in view.lottery] == [place.seat for place in view.order]
    assert totals == sorted(totals, reverse=True)
    assert [place.active for place in view.order] == [True, False, False, False]


def test_teams_alternate_in_the_order_of_play():
    order = opened(["scout"] * 6, sides=[0, 0, 0, 1, 1, 1]).view(PUBLIC).order

    assert [place.side for place in order] in ([0, 1] * 3, [1, 0] * 3)


def test_a_player_may_be_drawn_any_of_the_starts():
    starts = {opened(seed=seed).view(0).units[0].cell for seed in range(30)}

    assert starts == set(ARENA.content.maps["yard"].starts)


@pytest.mark.parametrize("arena", ARENA.content.maps)
def test_no_start_faces_a_wall(arena):
    ground = ARENA.content.maps[arena]
    fighters = state_of(ARENA, opened(["scout"] * len(ground.starts), arena=arena).battle).fighters

    for fighter in fighters:
        (column, row), (east, south) = fighter.cell, STEPS[fighter.facing]
        assert ground.field.covers(
            ground.field.everywhere & ~ground.field.walls, (column + east, row + south)
        )
    assert {fighter.cell for fighter in fighters} == set(ground.starts)


def test_only_a_friend_is_drawn_as_their_kit():
    battle = opened(["sniper", "scout", "gunner"], sides=[0, 0, 1])

    assert [unit.icon for unit in battle.view(0).units] == ["sniper", "scout", None]
    assert [unit.icon for unit in battle.view(PUBLIC).units] == [None] * 3


def test_a_battle_logged_before_open_starts_still_begins_facing_the_centre():
    setup = Setup("corridors", [Entrant("scout", side) for side in range(8)], house_rules={})
    state = ARENA.start(setup, ActionContext(SeededDice(seed="ab", salt="cd"), 8))

    assert {fighter.cell: fighter.facing for fighter in state.fighters} == {
        (0, 0): "se",
        (7, 0): "s",
        (14, 0): "sw",
        (0, 7): "e",
        (14, 7): "w",
        (0, 14): "ne",
        (7, 14): "n",
        (14, 14): "nw",
    }


def test_enemies_start_out_of_line_where_the_map_allows_it():
    field = field_of("..#..#.")

    starts = hidden_starts(field, [(0, 0), (1, 0), (3, 0), (4, 0), (6, 0)], sides=[0, 1, 2])

    assert not any(is_clear(field, one, other) for one, other in combinations(starts, 2))


def test_teammates_may_start_in_line():
    starts = hidden_starts(field_of("..#.."), [(0, 0), (1, 0), (3, 0), (4, 0)], sides=[0, 1, 0, 1])

    assert starts == [(0, 0), (3, 0), (1, 0), (4, 0)]


def test_a_map_with_nowhere_to_hide_still_gives_everybody_a_start_of_their_own():
    cells = [(column, 0) for column in range(8)]

    assert sorted(hidden_starts(field_of("........"), cells, sides=range(8))) == cells
