"""Typed orders with gear, in the chat."""

import pytest

from engine.protocol.codec import from_json
from tests.support.gear import ARENA, geared
from tests.support.scenes import HIT, MISS
from tests.support.staging import load_dice, stage_state

pytestmark = pytest.mark.usefixtures("blank_maps")

FIELD = """
    . . . . . . . .
    . A . . . . B .
    . $ . . . . . .
"""


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def anna(world):
    return world.person("Анна", "ru")


async def staged(world, *people, picture=FIELD, dice=(), lying=None):
    """Anna has two grenades."""
    referee = geared(picture, items={"A": {"grenade": 2}}).referee
    state = from_json(referee.battle.state, ARENA.state_type)
    if lying:
        state.change_for_all(lambda known: known.with_items(*lying))
    battle = await stage_state(world, "arena", state, *people)
    await load_dice(world, battle, dice)
    return battle


async def deeds(world, battle):
    return [entry.action for entry in await world.entries(battle) if entry.seat == 0]


async def test_a_throw_at_an_enemy_goes_to_their_cell_at_once(world, anna, boris):
    battle = await staged(world, anna, boris, dice=HIT)

    await anna.says("кидаю гранату в Бориса")

    [throw] = [entry for entry in await world.entries(battle) if entry.seat == 0]
    assert (throw.action, list(throw.args["cell"])) == ("use_grenade", [6, 1])


async def test_a_question_about_a_throw_is_answered_with_its_odds_and_its_blast(world, anna, boris):
    battle = await staged(world, anna, boris)

    await anna.says("а гранатой в Бориса?")

    assert "▸ Граната: Ё2 · 5 ОД · 72%" in anna.chat.last.text
    assert anna.chat.last.photo
    assert await deeds(world, battle) == []


@pytest.mark.parametrize(("cell", "warning"), [("В2", "Заденет своих"), ("Г2", "может задеть своих")])
async def test_a_throw_that_would_or_might_catch_its_thrower_asks_first(world, anna, boris, cell, warning):
    battle = await staged(world, anna, boris, dice=HIT)

    await anna.says(f"кидаю гранату в {cell}")

    [button] = anna.chat.last.buttons
    assert warning in anna.chat.last.text
    assert await deeds(world, battle) == []
    await anna.sends_data(button.callback_data, on=anna.chat.last)
    assert await deeds(world, battle) == ["use_grenade"]


async def test_the_walk_that_an_item_needs_is_shown_with_the_items_name(world, anna, boris):
    battle = await staged(world, anna, boris, lying=((3, 2), {"detector": 1}))

    await anna.says("подбираю детектор и включаю его")

    assert "▸ Идти: Г3 · 2 ОД\n▸ Взять: Детектор · 2 ОД\n▸ Детектор · 3 ОД" in anna.chat.last.text
    assert await deeds(world, battle) == []


async def test_a_throw_on_a_condition_goes_to_where_the_enemy_is_then(world, anna, boris):
    battle = await staged(world, anna, boris, dice=MISS + HIT)

    await anna.says("навскидку, если промах — кидаю гранату")
    await anna.sends_data(anna.chat.last.buttons[0].callback_data, on=anna.chat.last)

    assert await deeds(world, battle) == ["snap_shot", "use_grenade"]
    assert list((await world.entries(battle))[-1].args["cell"]) == [6, 1]
