"""`kill -9` in mid-battle, on a real `fogarena serve` with its private Redis."""

import signal
import time
from contextlib import AsyncExitStack
from itertools import count

import pytest
from aiohttp import ClientSession, TCPConnector
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from app.demo.telegram import LocalTelegram
from tests.support.browser import launch_browser
from tests.support.miniapp import Handset
from tests.support.process import PATIENCE_SECONDS, eventually, fogarena, free_port, group_ends, redis_of

TOKEN = "42:Sesame"
AN_HOUR = 3600


class Host:
    """A machine that runs the bot, seen from outside. Telegram and the players outlive each run."""

    def __init__(self, stack, folder, telegram, telegram_api):
        self.stack, self.folder, self.telegram = stack, folder, telegram
        self.settings = {"token": TOKEN, "telegram_api": telegram_api, "port": free_port()}
        self.url = f"http://127.0.0.1:{self.settings['port']}"
        self.http = ClientSession(self.url, connector=TCPConnector(force_close=True))
        self.ids = count()

    async def starts(self, at=None):
        run = fogarena(self.folder, "serve", starts_at=at, **self.settings)
        self.program = await self.stack.enter_async_context(run)
        await self.program.address()
        self.redis = redis_of(self.program)

    async def is_killed(self):
        assert await self.program.ends(signal.SIGKILL) == -signal.SIGKILL
        await group_ends(self.redis)

    async def call(self, user, path, body=None):
        headers = {"Authorization": f"tma {self.telegram.init_data(user)}"}
        response = await self.http.request(
            "POST" if body else "GET", f"/api/v1/{path}", json=body, headers=headers
        )
        assert response.status == 200, await response.text()
        return await response.json()

    async def view(self, user):
        return await self.call(user, self.battle)

    async def order(self, user, action, **args):
        return {
            "id": f"c{next(self.ids)}",
            "seq": (await self.view(user))["seq"],
            "action": action,
            "args": args,
        }

    async def sends(self, user, order):
        return await self.call(user, f"{self.battle}/actions", order)

    async def acts(self, user, action, **args):
        return await self.sends(user, await self.order(user, action, **args))

    async def begins_battle(self):
        """Gives the player whose turn it is, and then the other."""
        anna, boris = players = [self.telegram.add_user(name) for name in ("Anna", "Boris")]
        for player in players:
            self.telegram.say(player, "/start")
        lobby = await self.call(anna, "battles", {"id": "open"})
        self.battle = f"battles/{lobby['id']}"
        await self.acts(boris, "join")
        for player in players:
            await self.acts(player, "choose_kit", kit=lobby["lobby"]["kits"][0]["id"])
        return players if (await self.acts(anna, "begin"))["prompt"] else players[::-1]


@pytest.fixture
async def host(tmp_path):
    telegram = LocalTelegram(TOKEN, limits=False)
    async with TestServer(telegram.app()) as api, AsyncExitStack() as stack:
        host = Host(stack, tmp_path, telegram, str(api.make_url("")))
        await stack.enter_async_context(host.http)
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
