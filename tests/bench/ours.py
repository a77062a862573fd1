"""A real `fogarena serve` on its own Redis, and players who reach it as the Mini App does."""

import asyncio
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from difflib import unified_diff
from pathlib import Path
from pprint import pformat

from aiohttp import ClientSession, ClientTimeout, TCPConnector
from aiohttp.test_utils import TestServer
from msgspec import json

from app.demo.telegram import LocalTelegram
from app.private_redis import find_program
from tests.bench.cores import started
from tests.bench.duels import Duel
from tests.bench.mini_app import OurLine, Refused, command_id
from tests.bench.sparring import Sparring

TOKEN = "42:Benchmark"
NAMES = ("Anna", "Boris", "Vera", "Gleb", "Dina", "Egor", "Zoya", "Ilya")
DUEL = {"map": "yard", "ring": "off", "pace": "86400"}


class Ours:
    def __init__(self, stack, programs, http, telegram, redis_url, has_patches):
        self.programs, self.http, self.telegram, self.redis_url = programs, http, telegram, redis_url
        self.start_seconds = None
        """From the start of the process to its first answer at `/healthz`."""
        self._stack = stack
        self._hello = {"type": "hello", "patches": True} if has_patches else {"type": "hello"}

    def cpu_seconds(self):
        return sum(program.cpu_seconds() for program in self.programs)

    def user(self, name, language="en"):
        user = self.telegram.add_user(name, language)
        self.telegram.allow_writing(user)
        return user

    async def fetch(self, user, path, body=None):
        headers = {"Authorization": f"tma {self.telegram.init_data(user)}"}
        method = "POST" if body else "GET"
        async with self.http.request(method, f"/api/v1/{path}", json=body, headers=headers) as response:
            if response.status != 200:
                raise Refused(path, body, await response.text())
            return await response.read()

    async def call(self, user, path, body=None):
        return json.decode(await self.fetch(user, path, body))

    async def post(self, line, action, args):
        """Acts by POST, and waits until the line has been pushed the same view."""
        view = await self.call(line.user, f"battles/{line.view()['id']}/actions", line.order(action, args))
        await line.reaches(view["seq"])

    async def line(self, user, battle):
        line = OurLine(await self.http.ws_connect("/api/v1/socket"), user)
        hello = {**self._hello, "init_data": self.telegram.init_data(user), "battle": battle}
        await line.socket.send_json(hello)
        await line.until(line.pushed)
        self._stack.callback(asyncio.create_task(line.stay_in_front()).cancel)
        return line

    async def lobby(self, users, settings, **opening):
        """The first user opens it, and the others join. Gives their lines."""
        battle = (await self.call(users[0], "battles", {"id": command_id(), **opening}))["id"]
        host, *guests = lines = [await self.line(user, battle) for user in users]
        for name, value in settings.items():
            await host.act(f"set_{name}", {"value": value})
        for guest in guests:
            await guest.act("join", {})
        return lines

    async def catch_up(self, lines):
        """Waits for every push that is on its way, and gives the whole views."""
        views = [await self.call(line.user, f"battles/{line.view()['id']}") for line in lines]
        for line, view in zip(lines, views, strict=True):
            await line.reaches(view["seq"])
        return views

    async def check_views(self, lines):
        """What the patches have made must be what the server gives whole."""
        for line, whole in zip(lines, await self.catch_up(lines), strict=True):
            if differing := [
                field for field in whole if field != "clock" and line.view()[field] != whole[field]
            ]:
                field = differing[0]
                pushed, given = (pformat(view[field]).splitlines() for view in (line.view(), whole))
                raise AssertionError("\n".join(unified_diff(pushed, given, f"pushed {field}", "given", n=0)))

    async def long_duel(self, seed, actions, gm=None):
        duel = await self.duel(seed, gm)
        await duel.play(actions - duel.actions)
        return duel

    async def duel(self, seed, gm=None):
        """Goes through a lobby, and plays until the mover is in the other's sight."""
        users = [self.user(name) for name in NAMES[:2]]
        everyone = await self.lobby([gm, *users] if gm else users, DUEL, gm=bool(gm))
        host, lines = everyone[0], everyone[-2:]
        for line in lines:
            await line.act("choose_kit", {"kit": line.view()["lobby"]["kits"][0]["id"]})
        await host.act("begin", {})
        actions = 0
        while True:
            await self.catch_up(lines)
            if (sparring := Sparring.seen_in([line.view() for line in lines], seed)).is_watched:
                return Duel(host.view()["id"], lines, sparring, actions, gm=host if gm else None)
            await lines[sparring.mover].act(*sparring.approach())
            actions += 1


@asynccontextmanager
async def our_redis():
    """Gives the program and its URL."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder) / "redis.sock"
        durable = ("--appendonly", "yes", "--appendfsync", "everysec", "--save", "")
        command = (find_program(), "--port", "0", "--unixsocket", socket, *durable)
        async with started(*command, ready="(?i)ready to accept", folder=Path(folder)) as program:
            yield program, f"unix://{socket}"


@asynccontextmanager
async def our_server(checkout=None):
    """Another checkout's server is asked for whole views, which every release can send."""
    telegram = LocalTelegram(TOKEN)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        api = await enter(TestServer(telegram.app()))
        store, redis_url = await enter(our_redis())
        settings = {
            "FOGARENA_TOKEN": TOKEN,
            "FOGARENA_TELEGRAM_API": str(api.make_url("")),
            "FOGARENA_REDIS_URL": redis_url,
            "FOGARENA_DATA_DIR": str(folder),
            "FOGARENA_PORT": "0",
            "FOGARENA_RATE_LIMIT": "100000",
        }
        programs = checkout / ".venv/bin" if checkout else Path(sys.executable).parent
        began = time.perf_counter()
        worker = await enter(
            started(
                programs / "fogarena", "serve", ready=r"http://127\.0\.0\.1:\d+", folder=folder, env=settings
            )
        )
        http = await enter(
            ClientSession(worker.said, connector=TCPConnector(limit=0), timeout=ClientTimeout())
        )
        async with http.get("/healthz") as health:
            assert health.status == 200
        server = Ours(stack, [worker, store], http, telegram, redis_url, has_patches=checkout is None)
        server.start_seconds = time.perf_counter() - began
        yield server
