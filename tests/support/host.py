"""A real `fogarena serve` with its private Redis, which a test can kill."""

import signal
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

from aiohttp import ClientSession, TCPConnector
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from tests.support.process import fogarena, free_port, group_ends, redis_of

TOKEN = "42:Sesame"


class Host:
    """A machine that runs the bot, seen from outside. Telegram and the players outlive each run."""

    def __init__(self, stack, folder, telegram, telegram_api):
        self.stack, self.folder, self.telegram = stack, folder, telegram
        self.settings = {"token": TOKEN, "telegram_api": telegram_api, "port": free_port()}
        self.url = f"http://127.0.0.1:{self.settings['port']}"
        self.http = ClientSession(self.url, connector=TCPConnector(force_close=True))
        self.ids = count()

    async def starts(self, at=None, prepare=None):
        run = fogarena(self.folder, "serve", starts_at=at, prepare=prepare, **self.settings)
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


@asynccontextmanager
async def open_host(folder):
    telegram = LocalTelegram(TOKEN, limits=False)
    async with TestServer(telegram.app()) as api, AsyncExitStack() as stack:
        host = Host(stack, folder, telegram, str(api.make_url("")))
        await stack.enter_async_context(host.http)
        yield host
