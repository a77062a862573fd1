"""A button in the chat says what it will do, and asks first if that is to lose."""

import pytest

from tests.support.rulesets import energy_scenes, frames_scenes
from tests.support.staging import stage, stage_state

pytestmark = pytest.mark.usefixtures("blank_maps")

RING = ". A . .\n. . . .\n. . . .\n. . . B"


@pytest.fixture
async def knights_battle(world, anna, boris):
    """Anna's Knight has 24 energy, and the TP for one blow."""
    drawn = energy_scenes.scene(kits={"A": "knight"}, energy={"A": 29}, tp={"A": 15})
    return await stage_state(world, "energy", drawn.state, anna, boris)


async def gauge(world, person, battle, name):
    units = (await world.view(person, battle))["units"]
    return next(unit["gauges"][name]["value"] for unit in units if unit["mine"])


def label(person, words):
    return person.finds(words)[1].text


async def test_a_button_gives_the_range_of_its_targets_odds_and_then_each_ones_own(world, anna, boris, vera):
    drawn = energy_scenes.scene("B A C", kits={"C": "knight"}, tp={"C": 5})
    await stage_state(world, "energy", drawn.state, anna, boris, vera)

    assert label(anna, "Weapon").endswith("50–100% · 💥9–15")
    await anna.taps("Weapon")
    assert label(anna, "Boris").endswith("100% · 💥10–15")
    assert label(anna, vera.name).endswith("50% · 💥9–14")


async def test_a_button_asks_before_a_blow_after_which_armour_fells(world, anna, knights_battle):
    await anna.taps("Weapon")

    assert "your armour takes 5 energy" in anna.finds("Weapon")[0].text
    assert await gauge(world, anna, knights_battle, "energy") == 24
    await anna.taps("Weapon")
    assert await gauge(world, anna, knights_battle, "energy") == 14


async def test_a_typed_order_asks_the_same(world, anna, knights_battle):
    await anna.says("hit Boris with my sword")

    assert "your armour takes 5 energy" in anna.finds("Do it")[0].text
    assert await gauge(world, anna, knights_battle, "energy") == 24
    await anna.taps("Do it")
    assert await gauge(world, anna, knights_battle, "energy") == 14


async def test_the_api_asks_nothing(world, anna, knights_battle):
    await world.acts(anna, knights_battle, "weapon_attack", target="u2")

    assert await gauge(world, anna, knights_battle, "energy") == 14


@pytest.mark.parametrize(
    ("order", "settings"), [("go to C1, end turn", {}), ("go to C1", {"whole_turns": "on"})]
)
async def test_a_typed_order_that_ends_in_the_ring_asks_first(world, anna, boris, order, settings):
    battle = await stage(world, RING, anna, boris, hp={"A": 5}, in_round=30, settings=settings)

    await anna.says(order)

    assert "deadly zone" in anna.finds("Do it")[0].text
    assert await gauge(world, anna, battle, "ap") > 0


async def test_typed_flight_asks_first(world, anna, boris):
    battle = await world.battle(anna, boris, rules="stack", map="field")
    me = await world.mover(battle, anna, boris)

    await me.says("flee")

    assert "If you get away, you lose the battle." in me.finds("Do it")[0].text


async def test_a_path_that_wastes_a_frames_attack_asks_first(world, anna, boris):
    drawn = frames_scenes.drawn("o . . . . 11 . . . . . . . . 21", acted={"21": 1})
    drawn.attacks("11", "21", dice=[4, 1, 5, 5], range="direct")
    battle = await stage_state(world, "frames", drawn.state, anna, boris)
    before = await world.view(anna, battle)

    for key in ("Move", "⬅️", "Go"):
        await anna.taps(key)

    assert "will be wasted" in anna.finds("Cancel")[0].text
    assert await world.view(anna, battle) == before


async def test_the_second_tap_of_a_double_one_does_not_answer_what_the_first_brought_up(
    world, anna, knights_battle, monkeypatch
):
    monkeypatch.setattr("bot.handlers.keys.TOO_SOON_SECONDS", 0.6)
    await anna.taps("Weapon")
    await world.passes(0.3)

    answer = await anna.taps("Weapon")

    assert "just changed" in answer.text
    assert await gauge(world, anna, knights_battle, "energy") == 24
    await world.passes(0.4)
    await anna.taps("Weapon")
    assert await gauge(world, anna, knights_battle, "energy") == 14


async def test_dodge_and_take_the_hit_stay_put_when_one_gains_a_warning(world, anna, boris):
    drawn = energy_scenes.scene(hp={"B": 24}, tp={"B": 50})
    battle, layouts = await stage_state(world, "energy", drawn.state, anna, boris), []
    for attack in ("ordinary_attack", "weapon_attack"):
        await world.acts(anna, battle, attack, target="u2")
        await world.passes(5)
        layouts.append([[key.text for key in row] for row in boris.finds("Take the hit")[0].keyboard])
        await boris.taps("Take the hit")

    calm, warned = ([[text.split()[0] for text in row] for row in layout] for layout in layouts)
    assert "⚠️" in str(layouts[1])
    assert calm == warned
