"""Every screen fits a small phone in the longer language, and can be read and touched."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import cell_in_reach, face_off, me_in, quickly

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_every_screen_fits_360_by_640_with_large_targets_and_aa_contrast(world, opens):
    one = world.person("Константин Константинопольский-Задунайский", "ru")
    other = world.person("W" * 40, "ru")
    battle, shooter, target = await face_off(world, one, other)
    view, faults = await world.view(shooter, battle), {}
    app = await opens(shooter, battle)

    async def audit(screen, close=False):
        await app.settled()
        if found := await app.flaws():
            faults[screen] = found
        if close:
            await app.presses("Escape")
            await expect(app.sheet).to_have_count(0)

    await audit("my turn")
    await app.taps_cell(me_in(await world.view(target, battle))["cell"])
    await audit("aiming", close=True)
    await app.taps_cell(cell_in_reach(view))
    await app.taps_cell(cell_in_reach(view, 2))
    await audit("path", close=True)
    await app.does("turn")
    await audit("compass", close=True)
    await app.dock.locator("[data-more]").click()
    await audit("all actions", close=True)
    await app.does("snap_shot")
    for entry in range(4):
        await app.screen.locator(".turn .round").click()
        if not entry:
            await audit("menu")
        await app.sheet.locator(".row").nth(entry).click()
        await audit(f"menu entry {entry}", close=True)
    await app.does("end_turn")
    await audit("confirmation")
    await app.confirms()
    await audit("their turn")
    await world.acts(target, battle, "resign")
    await app.sheet.locator("summary").click()
    await expect(app.sheet.locator("dd").first).to_be_visible()
    await audit("result", close=True)
    await audit("after the battle")
    await app.dock.locator(".main").click()
    await expect(app.screen.locator(".kit")).to_have_count(6)
    await app.screen.locator(".kit").first.click()
    await audit("lobby")
    rematch = (await world.newest_room(shooter)).id
    await quickly(world, target, rematch, "join")
    await quickly(world, target, rematch, "choose_kit", kit="scout")
    await expect(app.sheet.locator(".fuse")).to_be_visible()
    await audit("lottery")
    await app.passes_lottery()
    await app.hears("back_button_pressed")
    await expect(app.screen.locator(".ticket")).to_have_count(2)
    await audit("list")

    assert faults == {}


async def test_the_audit_finds_planted_faults(anna, opens):
    app = await opens(anna)
    assert await app.flaws() == []

    await app.headline.first.evaluate("it => it.style.color = '#000'")
    assert [flaw.split()[0] for flaw in await app.flaws()] == ["contrast"], "Black fails in the dark only"

    await app.screen.locator(".main").evaluate("it => it.style.cssText = 'min-height: 0; align-self: center'")

    assert "small target" in " ".join(await app.flaws())
