"""A real `fogarena serve` on its own Redis, and players who reach it as the Mini App does."""

import asyncio
import json
import random
import re
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import chain, count, repeat
from pathlib import Path

from aiohttp import ClientSession, TCPConnector
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from app.private_redis import find_program
from app.redis_client import connect
from engine.store.redis.cancellation import stop
from tests.bench.cores import started
from tests.bench.duels import Duel, Line
from tests.bench.sparring import Sparring

TOKEN = "42:Benchmark"
SETTINGS = {"map": "yard", "ring": "off", "pace": "86400"}
PRESENCE_SECONDS = 8
"""As the Mini App does."""

_SEQ = re.compile(r'"seq":(\d+)')
_IDS = count()


class OurLine(Line):
    async def hear(self, frame):
        if frame.startswith('{"type":"view"'):
            self.take_view(frame)
            return
        kind = json.loads(frame)["type"]
        assert kind != "error", frame
        if kind == "done":
            self.answered.set()

    async def act(self, action, args):
        seq = int(_SEQ.search(self.last_view)[1])
        self.answered.clear()
        await self.socket.send_json(
            {"type": "action", "id": f"c{next(_IDS)}", "seq": seq, "action": action, "args": args}
        )
        await self.until(self.answered)

    def view(self):
        return json.loads(self.last_view)["view"]

    async def stay_in_front(self):
        """The first pause is of any length, for people do not all open the app in the same instant."""
        for pause in chain([random.uniform(0, PRESENCE_SECONDS)], repeat(PRESENCE_SECONDS)):
            await self.socket.send_json({"type": "presence", "visible": True})
            await asyncio.sleep(pause)


class Ours:
    def __init__(self, stack, programs, http, telegram, redis):
        self._stack, self._http = stack, http
        self.programs, self.telegram, self.redis = programs, telegram, redis

    async def duel(self, seed):
        """Goes through a lobby, and plays until the mover is in the other's sight."""
        users = [self.telegram.add_user(name) for name in ("Anna", "Boris")]
        for user in users:
            self.telegram.allow_writing(user)
        lobby = await self._call(users[0], "battles", {"id": "open"})
        battle, kit = lobby["id"], lobby["lobby"]["kits"][0]["id"]
        host, guest = lines = [await self._line(user, battle) for user in users]
        for name, value in SETTINGS.items():
            await host.act(f"set_{name}", {"value": value})
        await guest.act("join", {})
        for line in lines:
            await line.act("choose_kit", {"kit": kit})
        await host.act("begin", {})
        actions = 0
        while True:
            views = [await self._call(user, f"battles/{battle}") for user in users]
            for line, view in zip(lines, views, strict=True):
                while line.view()["seq"] < view["seq"]:
                    line.pushed.clear()
                    await line.until(line.pushed)
            if (sparring := Sparring.seen_in(views, seed)).is_watched:
                return Duel(battle, lines, sparring, actions)
            await lines[sparring.mover].act(*sparring.approach())
            actions += 1

    async def _call(self, user, path, body=None):
        headers = {"Authorization": f"tma {self.telegram.init_data(user)}"}
        method = "POST" if body else "GET"
        async with self._http.request(method, f"/api/v1/{path}", json=body, headers=headers) as response:
            assert response.status == 200, await response.text()
            return await response.json()

    async def _line(self, user, battle):
        line = OurLine(await self._http.ws_connect("/api/v1/socket"))
        hello = {"type": "hello", "init_data": self.telegram.init_data(user), "battle": battle}
        await line.socket.send_json(hello)
        await line.until(line.pushed)
        self._stack.push_async_callback(stop, asyncio.create_task(line.stay_in_front()))
        return line


@asynccontextmanager
async def our_server():
    telegram = LocalTelegram(TOKEN)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        api, socket = await enter(TestServer(telegram.app())), folder / "redis.sock"
        durable = ("--appendonly", "yes", "--appendfsync", "everysec", "--save", "")
        command = (find_program(), "--port", "0", "--unixsocket", socket, *durable)
        store = await enter(started(*command, ready="(?i)ready to accept", folder=folder))
        settings = {
            "FOGARENA_TOKEN": TOKEN,
            "FOGARENA_TELEGRAM_API": str(api.make_url("")),
            "FOGARENA_REDIS_URL": f"unix://{socket}",
            "FOGARENA_DATA_DIR": str(folder),
            "FOGARENA_PORT": "0",
            "FOGARENA_RATE_LIMIT": "100000",
        }
        command = (Path(sys.executable).with_name("fogarena"), "serve")
        server = await enter(started(*command, ready=r"http://127\.0\.0\.1:\d+", folder=folder, env=settings))
        http = await enter(ClientSession(server.said, connector=TCPConnector(limit=0)))
        yield Ours(stack, [server, store], http, telegram, await enter(connect(f"unix://{socket}")))
