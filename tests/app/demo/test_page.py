"""The demo page in a real browser, against the toy bot."""

import re
import time
from functools import partial
from urllib.parse import parse_qs

import pytest
import pytest_asyncio
from aiogram.types import BufferedInputFile
from aiogram.utils.web_app import safe_parse_webapp_init_data
from playwright.async_api import expect

from tests.app.demo import rig
from tests.support.browser import DemoPage, launch_browser

# They share one browser, which belongs to the event loop that launched it.
pytestmark = pytest.mark.asyncio(loop_scope="module")
on_its_loop = partial(pytest_asyncio.fixture, loop_scope="module")


@on_its_loop(scope="module")
async def browser():
    async with launch_browser() as browser:
        yield browser


@on_its_loop
async def server(telegram):
    async with rig.serving(telegram) as server:
        yield server


@on_its_loop
async def bot(server):
    async with rig.bot_of(server) as bot:
        yield bot


@on_its_loop
async def settle(bot, telegram, server):
    async with rig.playing(bot, telegram, server) as settled:
        yield settled


@on_its_loop
async def demo(browser, server, settle, telegram, clock):
    clock.now = time.time()
    demo = await DemoPage.open(browser, str(server.make_url("/demo/")), settle)
    yield demo
    await demo.page.context.close()
    assert demo.errors == []
    assert telegram.refused == []


async def posts(phone, event, data=None):
    await expect(phone.frame).to_have_class("ready")
    await phone.app.locator("body").evaluate("(_, args) => post(...args)", [event, data])


async def hears(phone, text):
    await expect(phone.app.locator("#events")).to_contain_text(text)


async def launch_data(phone):
    fragment = await phone.app.locator("body").evaluate("() => location.hash.slice(1)")
    return safe_parse_webapp_init_data("42:TEST", parse_qs(fragment)["tgWebAppData"][0])


async def test_people_fill_a_lobby_by_taps_and_everyone_sees_the_card_change(demo):
    anna, boris = demo.phone("Anna"), demo.phone("Boris")

    await anna.picks("/battle")
    await anna.taps("Join")
    await expect(anna.toast).to_have_text("Seated")
    await demo.group.acts_as("Boris")
    await demo.group.taps("Join")
    await boris.taps("Leave")
    await expect(boris.alert).to_contain_text("Nobody leaves")
    await boris.dismisses_alert()

    for screen in (anna, demo.group, boris):
        await screen.sees("Seats: Anna Boris")
        await expect(screen.messages).to_have_count(3)
    await expect(boris.last.locator("b i")).to_have_text("one")
    await expect(boris.last.locator("blockquote time")).to_have_text("in 2 hours")
    await expect(anna.last.locator("time")).to_have_text("через 2 часа")


async def test_a_start_link_leads_to_a_private_chat_with_pictures_and_replies(demo):
    anna = demo.phone("Anna")
    await anna.picks("/battle")

    await anna.taps("Kits")
    await anna.sees("Started with kits")
    await anna.last.get_by_role("link", name="/map").click()
    await expect(anna.last.locator("img")).to_have_js_property("naturalWidth", 64)
    await anna.switches_language("en")
    await anna.last.get_by_role("button", name="Reply").click()
    await anna.says("north")

    await anna.sees("Heard in en")
    await expect(anna.last.locator(".quote")).to_contain_text("north")
    await expect(demo.phone("Boris").root).not_to_contain_text("Started")


async def test_a_newcomers_name_and_words_stay_text(demo):
    newcomer = await demo.adds_person("<b>&")

    await newcomer.says("<img src=x>")

    await expect(demo.group.last.locator(".sender")).to_have_text("<b>&")
    await expect(demo.group.last.locator(".text")).to_have_text("<img src=x>")


async def test_a_mini_app_opens_signed_in_and_talks_to_its_host(demo):
    boris = demo.phone("Boris")
    await boris.starts_bot()
    await boris.taps("Open")

    await posts(boris, "web_app_request_viewport")
    await hears(boris, '"width":360,"height":640')
    assert (await launch_data(boris)).user.first_name == "Boris"
    await demo.switches_theme()
    await hears(boris, '"bg_color":"#17212b"')
    await posts(boris, "web_app_setup_back_button", {"is_visible": True})
    await boris.goes_back()
    await hears(boris, "back_button_pressed")
    await posts(boris, "web_app_open_tg_link", {"path_full": "/FogArenaBot?start=again"})
    await boris.sees("Started with again")
    await hears(boris, '"is_visible":false')
    await boris.restores_app()
    await hears(boris, '"is_visible":true')
    await posts(boris, "web_app_close")
    await expect(boris.frame).to_have_count(0)
    await boris.taps_menu_button()
    await boris.closes_app()
    await expect(boris.frame).to_have_count(0)


async def test_a_startapp_link_opens_the_app_from_the_group_and_it_may_ask_to_write(demo, telegram, bot):
    telegram.has_main_web_app = True
    anna = demo.phone("Anna")
    await anna.picks("/battle")

    await anna.taps("Watch")
    await posts(anna, "web_app_request_write_access")
    await anna.dismisses_alert()

    await hears(anna, '"status":"allowed"')
    await expect(anna.frame).to_have_attribute("src", re.compile(r"\?tgWebAppStartParam=b_1#"))
    data = await launch_data(anna)
    assert data.start_param == "b_1"
    assert await bot.send_message(data.user.id, "Your turn")


async def test_the_page_plays_an_animation_and_saves_a_file(bot, group, demo, gif):
    notes = BufferedInputFile("привет".encode(), "notes.txt")
    await bot.send_animation(group.id, gif)
    await bot.send_document(group.id, notes)

    await expect(demo.page.locator("section.group .bubble img")).to_have_js_property("naturalWidth", 30)
    async with demo.page.expect_download() as download:
        await demo.page.locator("section.group").get_by_role("link", name="notes.txt").click()
    assert (await (await download.value).path()).read_bytes() == notes.data


async def test_the_page_fits_a_laptop_and_never_scrolls_sideways(demo):
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert await demo.page.evaluate(size) == [1440, 900]

    for width in (1200, 800, 360):
        await demo.page.set_viewport_size({"width": width, "height": 900})
        assert (await demo.page.evaluate(size))[0] == width


async def test_a_person_sends_a_file_with_a_caption_and_a_text_of_many_lines(demo, telegram):
    anna, data = demo.phone("Anna"), bytes(range(256)) * 100
    await anna.says("S.#\n#.S")
    await anna.chat.locator("textarea").fill("Ours")

    async with demo.page.expect_file_chooser() as choosing:
        await anna.chat.get_by_role("button", name="Send a file").click()
    await (await choosing.value).set_files({"name": "мель.csv", "mimeType": "text/csv", "buffer": data})

    await anna.sees("мель.csv")
    [group] = (chat for chat in telegram.world.chats.values() if not chat.is_private)
    *_, pasted, sent = (message for message in group.messages if not message.sender.is_bot)
    assert (pasted.text, sent.text, sent.document.data) == ("S.#\n#.S", "Ours", data)


async def test_desktop_does_not_tell_a_mini_app_that_it_is_minimised(demo):
    boris = demo.phone("Boris")
    await boris.uses("desktop")
    await boris.starts_bot()
    await boris.taps("Open")
    await expect(boris.frame).to_have_class("ready")

    await boris.minimises_app()
    await boris.restores_app()
    await posts(boris, "web_app_request_viewport")

    await hears(boris, "viewport_changed")
    await expect(boris.app.locator("#events")).not_to_contain_text("visibility_changed")


async def test_people_are_in_several_groups_and_pick_each_other_from_the_list(demo, telegram):
    anna = demo.phone("Anna")
    await demo.adds_person("Vera", has_username=False)
    await anna.says("In the first")
    await demo.adds_group("Second")
    await expect(anna.chat).not_to_contain_text("In the first")

    await anna.chat.locator("textarea").fill("Hi @v")
    await anna.chat.locator(".mentions").get_by_text("Vera").click()
    await anna.chat.locator(".send").click()

    await expect(anna.last.locator(".text_mention")).to_have_text("Vera")
    await demo.shows_group("Arena Club")
    await expect(anna.last).to_contain_text("In the first")
