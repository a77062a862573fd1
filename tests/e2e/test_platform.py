"""What Telegram's clients offer since Mini Apps 8.0, on the demo's phones that have it and on an old one."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import expect

from engine.records import record_file
from tests.e2e.tactics import face_off, quickly
from tests.support.browser import DemoPage
from tests.support.miniapp import MiniApp

pytestmark = pytest.mark.asyncio(loop_scope="session")

OUTSIDE_SAFE_AREA = """({top, right, bottom, left}) => {
    const scope = document.querySelector("dialog") ?? document.body;
    const fixed = scope.querySelectorAll(":is(.hud, .dock, .sheet-head, .foot) :is(button, h1, h2)");
    return [...fixed].filter((element) => {
        const box = element.getBoundingClientRect();
        return box.top < top || box.left < left
            || box.right > innerWidth - right || box.bottom > innerHeight - bottom;
    }).map((element) => element.outerHTML.slice(0, 80));
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def battle(world, anna, boris, group):
    return (await face_off(world, anna, boris))[0]


@pytest_asyncio.fixture(loop_scope="session")
async def annas(world, browser, battle):
    """Opens the battle on Anna's phone in the demo, with this client."""
    demo = await DemoPage.open(browser, f"{world.url}/demo/", world.settle, reduced_motion="reduce")

    async def opens(client):
        phone = demo.phone("Anna")
        await phone.uses(client)
        await phone.opens_private_chat()
        await phone.taps("Open")
        app = MiniApp(phone.app)
        await expect(app.screen.locator(".hud")).to_be_visible()
        await app.settled()
        return phone, app

    yield opens
    assert demo.errors == []


async def test_the_record_and_the_animation_are_downloaded_and_the_result_is_shared(
    world, annas, battle, anna, boris, group
):
    await world.acts(boris, battle, "resign")
    phone, app = await annas("android")
    files = {}

    for label in ("Record", "Animation"):
        await app.taps(label)
        async with phone.demo.page.expect_download() as download:
            await phone.alert.get_by_role("button", name="Download").click()
        file = await download.value
        files[file.suggested_filename] = Path(await file.path())
    assert record_file.read(files[f"fogarena-{battle}.json"].read_bytes()).id == battle
    assert files[f"fogarena-{battle}.gif"].read_bytes().startswith(b"GIF89a")

    for answer in ("Cancel", "Send"):
        await app.taps("Share")
        await expect(phone.alert).to_contain_text("Anna wins")
        await phone.alert.get_by_role("button", name=answer).click()
    await phone.demo.group.sees("via @FogArenaBot")
    assert [message.labels for message in group.messages if message.sender is anna.user] == [
        ["Watch the replay"]
    ]


async def test_an_old_client_gets_the_file_in_the_chat_and_shares_a_link(
    world, annas, battle, anna, boris, group
):
    await world.acts(boris, battle, "resign")
    phone, app = await annas("old")

    await app.taps("Record")
    await expect(app.toast).to_contain_text("send the file")
    await world.settle()
    assert anna.chat.last.document.name == f"fogarena-{battle}.json"

    await app.taps("Share")
    await phone.demo.group.sees("See how this battle went")
    assert f"?start=b-{battle}" in group.last.text


async def test_an_old_client_of_someone_who_never_started_the_bot_is_led_to_it(
    world, opens, battle, boris, vera
):
    await world.acts(boris, battle, "resign")
    app = await opens(vera, battle, tgWebAppVersion="7.10")

    await app.taps("Animation")

    await app.page.wait_for_function("() => told.some(({event}) => event === 'web_app_open_tg_link')")
    await vera.follows(f"https://t.me{(await app.told('web_app_open_tg_link'))[0]['path_full']}")
    await vera.taps("Animation")
    assert vera.chat.last.document.name == f"fogarena-{battle}.gif"


async def test_a_client_that_fails_to_send_the_message_shares_a_link(world, opens, battle, anna, boris):
    await world.acts(boris, battle, "resign")
    app = await opens(anna, battle)
    await app.taps("Share")
    await app.page.wait_for_function(
        "() => told.some(({event}) => event === 'web_app_send_prepared_message')"
    )

    await app.hears("prepared_message_failed", error="UNSUPPORTED")

    [link] = await app.told("web_app_open_tg_link")
    assert link["path_full"].startswith("/share/url?url=")


async def test_the_full_screen_is_entered_and_left_and_telegrams_buttons_cover_nothing(annas):
    phone, app = await annas("ios")
    usual = (await phone.frame.bounding_box())["height"]

    await app.taps("Menu")
    await app.taps("Full screen")
    await expect(app.screen).to_have_css("padding-top", "70px")
    buttons, headline = (
        await phone.root.locator(".app .bar").bounding_box(),
        await app.headline.bounding_box(),
    )
    assert headline["y"] >= buttons["y"] + buttons["height"]
    assert (await phone.frame.bounding_box())["height"] > usual

    await app.taps("Menu")
    await app.taps("Leave the full screen")
    await expect(app.screen).to_have_css("padding-top", "0px")


async def test_a_client_with_no_full_screen_is_not_offered_it(annas, opens, battle, boris):
    _, old = await annas("old")
    unable = await opens(boris, battle)
    await unable.taps("Menu")
    await unable.taps("Full screen")
    await unable.hears("fullscreen_failed", error="UNSUPPORTED")
    await expect(unable.toast).to_contain_text("no full screen")

    for app in (old, unable):
        await app.taps("Menu")
        await expect(app.sheet).not_to_contain_text("ull screen")


async def test_the_battle_and_its_sheets_keep_inside_the_safe_area(world, opens, battle, anna, boris):
    app = await opens(anna, battle)
    await app.hears("safe_area_changed", top=24, right=14, bottom=20, left=14)
    await app.hears("content_safe_area_changed", top=46, right=0, bottom=0, left=6)
    insets = {"top": 70, "right": 14, "bottom": 20, "left": 20}
    assert await app.page.evaluate(OUTSIDE_SAFE_AREA, insets) == []

    await app.ticker.click()
    assert await app.page.evaluate(OUTSIDE_SAFE_AREA, insets) == []
    await quickly(world, boris, battle, "resign")
    await app.sees("Victory")
    assert await app.page.evaluate(OUTSIDE_SAFE_AREA, insets) == []
