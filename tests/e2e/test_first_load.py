"""What the Mini App needs before it shows a battle, and what it does when it cannot start."""

import pytest
from playwright.async_api import expect

from tests.support.miniapp import Handset, launch_url
from tests.support.visits import visits
from webapp import assets

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOST_BYTES = 150_000


async def test_a_battle_takes_150_kb_and_three_round_trips_and_no_file_is_fetched_again(world, browser, anna):
    """Frames has the largest view, and this player's language is not the one that their phone names."""
    await anna.says("/start")
    await world.post(anna, "me", {"language": "ru"})
    battles = [await world.battle(anna, world.person(name), rules="frames") for name in ("Bo", "Cy")]

    for quiet in (0.15, 0.6, 2):  # A busy machine needs longer to fall quiet.
        first, second = await visits(browser, world.url, anna.init_data(), battles, quiet)
        if first.trips_to_socket <= 4 and first.trips <= 3 and second.trips <= 2:
            break

    assert (first.trips, second.trips) == (3, 2)
    assert first.trips_to_socket == 4, (
        "The handshake shares the third trip, and nothing waits for the greeting"
    )
    assert first.bytes <= MOST_BYTES
    assert [path for path in second.paths if not path.startswith("/api/")] == [f"/?battle={battles[1]}"]


@pytest.mark.parametrize("names", ["app.js", "styles.css", "gate.js"])
async def test_a_phone_that_reaches_a_worker_of_another_edition_starts_again(world, browser, anna, names):
    app = await Handset.new(browser)
    await app.page.clock.install()

    async def ask_another_edition(route):
        await route.fulfill(
            response=await route.fetch(url=route.request.url.replace(assets.edition(), "old"))
        )

    await app.page.route(f"**/{names}", ask_another_edition, times=1)
    await app.page.goto(launch_url(world.url, anna.init_data()))
    assert await app.told("web_app_ready") == []

    await app.page.clock.run_for(2000)
    await app.sees("New battle")


async def test_a_script_that_is_lost_on_the_way_is_asked_for_again(world, browser, anna):
    app = await Handset.new(browser)
    await app.page.clock.install()
    await app.page.route("**/app.js", lambda route: route.abort(), times=1)
    await app.page.goto(launch_url(world.url, anna.init_data()))

    await app.page.clock.run_for(2000)

    await app.sees("New battle")


@pytest.mark.parametrize("lack", ["HTMLDialogElement", "CSSLayerBlockRule", "Array.prototype.at", "syntax"])
async def test_a_webview_that_is_too_old_is_told_so_and_led_to_the_battle_in_the_chat(
    world, browser, boris, lack
):
    olga = world.person("Ольга", "ru")
    battle = await world.battle(olga, boris)
    app = await Handset.new(browser)
    if lack == "syntax":
        await app.page.route(
            "**/app.js", lambda route: route.fulfill(body="a ?! b", content_type="text/javascript")
        )
    else:
        await app.page.add_init_script(f"delete window.{lack}")
    await app.page.goto(launch_url(world.url, olga.init_data(), battle))

    await expect(app.page.get_by_role("heading")).to_have_text("Здесь игра не откроется")
    await app.page.get_by_role("link", name="Играть в чате").click()

    [link] = await app.told("web_app_open_tg_link")
    assert link["path_full"] == f"/{world.server.links.username}?start=b-{battle}"
    before = len(olga.chat.messages)
    await olga.says(f"/start b-{battle}")
    assert any(message.photo for message in olga.chat.messages[before:])
