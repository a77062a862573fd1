"""`kill -9` in mid-battle, on a real `fogarena serve` with its private Redis."""

import signal
import time

import pytest
from playwright.async_api import expect

from tests.support.browser import launch_browser
from tests.support.host import open_host
from tests.support.miniapp import Handset
from tests.support.process import PATIENCE_SECONDS, eventually

AN_HOUR = 3600


@pytest.fixture
async def host(tmp_path):
    async with open_host(tmp_path) as host:
        await host.starts()
        yield host


async def test_an_acknowledged_action_survives_a_kill_and_the_open_mini_app_goes_on_by_itself(host):
    mover, waiter = await host.begins_battle()
    async with launch_browser() as browser:
        phone = await Handset.new(browser)
        await phone.launches(host.url, host.telegram.init_data(waiter), (await host.view(waiter))["id"])
        await phone.passes_lottery()
        await phone.page.evaluate("window.neverReloaded = true")
        await host.acts(mover, "end_turn")
        await host.acts(waiter, "end_turn")
        before, order = await host.view(mover), await host.order(mover, "draw")
        acknowledged = await host.sends(mover, order)

        await host.is_killed()
        await expect(phone.offline).to_be_visible()
        await host.starts()

        assert await host.view(mover) == acknowledged != before
        assert await host.sends(mover, order) == acknowledged
        await host.acts(mover, "end_turn")
        await expect(phone.offline).to_be_hidden(timeout=PATIENCE_SECONDS * 1000)
        await phone.catches_up((await host.view(waiter))["seq"])
        await phone.orders("end_turn")
        assert (await host.view(mover))["prompt"]
        assert await phone.page.evaluate("window.neverReloaded")


async def test_a_turn_gets_back_the_time_that_the_server_was_down(host):
    mover, _ = await host.begins_battle()
    deadline = (await host.view(mover))["clock"]["deadline"]

    async def new_deadline():
        moved = (await host.view(mover))["clock"]["deadline"]
        return moved != deadline and moved

    await host.is_killed()
    await host.starts(at=(back := time.time() + AN_HOUR))

    extended = await eventually(new_deadline)
    assert (await host.view(mover))["prompt"]
    assert extended > back
    assert await host.program.ends(signal.SIGTERM) == 0
    assert "Traceback" not in host.program.output
