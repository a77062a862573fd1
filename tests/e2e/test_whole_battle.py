"""Two people play through the demo page, by taps alone."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import me_in, turn_of
from tests.support.browser import DemoPage
from tests.support.miniapp import MiniApp

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def with_the_bot_at_work(world, route):
    """The page waits for a tap's answer, and in a test the bot works only when it is told to."""
    answer = asyncio.create_task(route.fetch())
    while not answer.done():
        await world.settle()
        await asyncio.wait([answer], timeout=0.02)
    await route.fulfill(response=answer.result())


async def test_two_people_fight_from_the_command_to_a_rematch(world, browser, anna, boris, group):
    world.telegram.has_main_web_app = True
    world.telegram.profile.main_web_app_url = f"{world.url}/"
    await world.server.introduce()
    demo = await DemoPage.open(browser, f"{world.url}/demo/", world.settle, reduced_motion="reduce")
    await demo.page.route("**/api/act", lambda route: with_the_bot_at_work(world, route))
    demo.page.on("console", lambda line: line.type == "error" and demo.errors.append(line.text))
    phones = {person: demo.phone(person.name) for person in (anna, boris)}
    apps = {person: MiniApp(phone.app) for person, phone in phones.items()}

    await phones[anna].picks("/battle")
    await phones[boris].taps("Join")
    await phones[boris].taps("Breacher")
    await phones[anna].taps("Pick a kit")
    await phones[anna].taps("Sniper")
    await phones[anna].opens_group()
    await phones[anna].taps("Begin")
    await phones[boris].opens_group()
    for person in (anna, boris):
        await phones[person].taps("Open")
        await apps[person].sees("Drawing lots")
        await apps[person].passes_lottery()

    battle = (await world.newest_room(anna)).id
    for person, app in apps.items():
        own_cell = me_in(await world.view(person, battle))["cell"]
        await expect(app.me).to_have_attribute("data-cell", "{},{}".format(*own_cell))
        await expect(app.enemies).to_have_count(0)

    while not (result := (await world.view(anna, battle))["result"]):
        mover, _, (action, args) = await turn_of(world, battle, anna, boris)
        seq = (await world.view(mover, battle))["seq"]
        await apps[mover].catches_up(seq)
        await apps[mover].orders(action, **args)
        assert (await world.view(mover, battle))["seq"] > seq, f"{action} did nothing"

    winner, loser = (anna, boris) if result["verdict"] == "won" else (boris, anna)
    await expect(apps[winner].sheet).to_contain_text("Victory")
    await expect(apps[loser].sheet).to_contain_text("Defeat")
    await demo.settled()
    await demo.group.sees(f"{winner.name} wins")

    await apps[loser].taps("Rematch")
    await apps[loser].sees("Fighters: 1 of")
    await apps[winner].taps("Rematch")
    for app in apps.values():
        await app.sees("Fighters: 2 of")
        await app.picks_kit("Scout")
    for app in apps.values():
        await app.passes_lottery()
        await expect(app.headline).to_contain_text("Turn 1")
    assert demo.errors == []
