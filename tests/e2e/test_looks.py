"""Every screen fits the smallest phone in the longer language, and can be read, heard and touched."""

import pytest

from tests.e2e.screens.catalogue import TOURS
from tests.e2e.screens.tour import Tour
from tests.e2e.tactics import face_off

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMESAKE = "Щедрослава Аполлинариевна Задунайская"


@pytest.mark.parametrize("name", TOURS)
async def test_axe_finds_nothing_and_no_word_is_cut_or_broken_at_320_by_520_in_russian(world, browser, name):
    faults = {}

    async def audit(app, screen):
        faults[screen] = await app.flaws() + await app.cut_words()

    tour = await Tour.new(world, browser, "ru", audit)
    await TOURS[name](tour)

    assert faults
    assert not any(faults.values()), "".join(
        f"\n{name}: {fault}" for name in faults for fault in faults[name]
    )
    assert [error for error in tour.app.errors if "Failed to load resource" not in error] == []


@pytest.mark.parametrize("name", ["home", "news", "desk", "tournament", "crowd-arena", "crowd-frames"])
async def test_no_name_is_cut_off_with_the_number_that_tells_it_from_its_namesakes(world, browser, name):
    faults = []

    async def audit(app, screen):
        faults.extend(f"{screen}: {fault}" for fault in await app.lost_numbers(NAMESAKE))

    await TOURS[name](await Tour.new(world, browser, "ru", audit, [NAMESAKE] * 9))

    assert not faults, "\n".join(faults)


async def test_the_audit_finds_a_number_that_is_cut_off_with_its_name(world, opens):
    battle, me, _ = await face_off(world, *(world.person(NAMESAKE, "ru") for _ in range(2)))
    app = await opens(me, battle)
    assert not await app.lost_numbers(NAMESAKE)

    await app.screen.locator(".place bdi").first.evaluate("name => name.textContent = name.textContent")

    assert await app.lost_numbers(NAMESAKE)


async def test_the_longest_names_push_nothing_off_the_screen(world, opens):
    one = world.person("Константин Константинопольский-Задунайский", "ru")
    battle, _, other = await face_off(world, one, world.person("W" * 40, "ru"))
    app = await opens(one, battle)
    await app.orders("end_turn")
    await app.looks_right()

    await world.acts(other, battle, "resign")
    await app.sheet.locator("summary").click()
    await app.looks_right()


@pytest.mark.parametrize(
    ("selector", "plant", "found"),
    [
        ("h1", "style.color = '#000'", "color-contrast"),
        (".round", "ariaLabel = element.title = ''", "button-name"),
        (".main", "style.cssText = 'min-height: 0; align-self: center'", "small target"),
        (".state p", "style.cssText = 'width: 20px; overflow-wrap: anywhere'", "broken"),
        (".state p", "style.cssText = 'height: 20px; overflow: hidden'", "cut off"),
        (".foot .button", "style.cssText = 'flex: 0 0 44px; min-width: 0; white-space: nowrap'", "cut off"),
    ],
)
async def test_the_audits_find_a_planted_fault(anna, opens, selector, plant, found):
    app = await opens(anna)

    await app.screen.locator(selector).first.evaluate(f"element => element.{plant}")

    assert any(flaw.startswith(found) for flaw in await app.flaws() + await app.cut_words())
