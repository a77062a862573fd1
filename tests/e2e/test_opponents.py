"""Two strangers find each other in the Mini App, on phones of 360 by 640."""

import pytest
from playwright.async_api import expect

from locales import Translator
from tests.support.strangers import search_of, stages

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("blank_maps")]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_from_the_list_to_a_battle_and_a_refusal_that_is_undone(world, opens, language):
    say = Translator(language).say
    anna, boris = (world.person(name, language, last_name="Secret") for name in ("Anna", "Boris"))
    await anna.says("/start")
    app = await opens(anna)

    await app.taps(say("app-find-opponent"))
    await app.taps(say("app-queue-pace"))
    await app.chooses("600")
    await expect(app.root.locator("[data-setting=pace]")).to_contain_text(say("pace-600"))
    await app.taps(say("app-find-opponent"))
    await app.taps(say("app-queue-stop"))
    assert await stages(world, anna) == ["ended"]
    await app.screen.get_by_role("button", name=say("app-find-opponent")).dblclick()
    await app.settled()
    assert await stages(world, anna) == ["waiting"]
    await boris.says("/play 10m")
    await boris.says("/kit 1")
    battle = (await search_of(world, anna))["lobby"]
    await expect(app.root.locator(".seat.ready")).to_contain_text("Boris")
    await app.root.locator(".kit").first.click()
    await app.passes_lottery()
    await world.acts(boris, battle, "resign")

    await expect(app.sheet).to_contain_text(say("app-verdict-won"))
    await expect(app.root.locator("body")).not_to_contain_text("Secret")
    # By the keyboard, as a tap so soon after the battle's last change may be taken for a stray one.
    await app.sheet.get_by_role("button", name=say("app-never-again")).press("Enter")
    await app.sees(say("app-queue-refuse-title"))
    await app.taps(say("app-never-again"))
    assert len(await world.services.refusals.of(anna.id)) == 1
    await app.taps(say("app-find-opponent"))
    await app.taps(say("app-queue-refusals"))
    await app.sees(say("app-queue-refusals-about"))
    await app.taps("Boris")
    await app.sees(say("app-queue-refusals-empty"))
    assert await world.services.refusals.of(anna.id) == []


async def test_the_question_finds_a_player_who_has_gone_to_another_screen(world, opens):
    anna = world.person("Anna")
    await anna.says("/play")
    app = await opens(anna, "queue")
    await app.taps("My battles")

    await world.passes(300)

    await expect(app.sheet).to_contain_text("Are you still there?")
    await app.sheet.get_by_role("button", name="I’m here").press("Enter")
    await expect(app.sheet).to_have_count(0)
    assert await stages(world, anna) == ["waiting"]
