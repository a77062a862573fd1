"""A whole Fog Arena on real Redis, with its local Telegram, on a clock that only the test moves."""

import asyncio
import gzip
import hashlib
import itertools
import math
import socket
import ssl
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from functools import cache
from unittest.mock import patch

from aiohttp import ClientSession, web

from app.demo.telegram import LocalTelegram
from app.server import Server
from bot.intake.reachability import FRESH_SECONDS
from bot.menus import set_menus
from engine.battle.log import Entry
from engine.protocol.codec import from_json
from engine.protocol.prompt import Action
from engine.records import record_file
from engine.records.pack import Pack
from engine.services.rooms.room import Room
from engine.services.upgrade import UPGRADE
from engine.store.documents.compression import decompressed
from engine.store.jobs.worker import Worker
from engine.store.outages import LAST_BEAT, LONGEST_GAP_SECONDS
from engine.store.redis.cancellation import stop
from tests.support.people import Person
from tests.support.process import eventually

_cached_tls = patch("ssl.create_default_context", cache(ssl.create_default_context))
"""Each Bot API client would load the system's certificates again, though none here uses them."""

TOKEN = "42:TEST"
EPOCH = 1_800_000_000.0
SHORT_WAIT = 6
"""Settling lets the clock run on for jobs that are due this soon, such as an edit held by a rate limit."""


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    @property
    def view(self):
        return next(frame["view"] for frame in reversed(self.frames) if frame["type"] == "view")

    async def hears(self):
        self.frames.append(await self.connection.receive_json(timeout=20))
        return self.frames[-1]

    async def asks(self, frame):
        """The answer, which follows any views that were due."""
        await self.connection.send_json(frame)
        while (answer := await self.hears())["type"] in ("view", "patch"):
            pass
        return answer

    async def catches_up(self):
        await self.asks({"type": "presence", "visible": False})


class World:
    """Jobs run only in `settle`, `passes` and `goes_down`; people settle after each of their acts."""

    def __init__(self, redis, mini_app, seed, **terms):
        self.now = EPOCH
        self.redis = redis
        self.telegram_lag = 0
        """How far Telegram's clock is behind the server's."""
        self.telegram = LocalTelegram(TOKEN, lambda: self.now - self.telegram_lag)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        seeds = (hashlib.sha256(f"{seed}/{n}".encode()).hexdigest() for n in itertools.count())
        self.server = Server(
            redis,
            token=TOKEN,
            telegram_api=f"{self.url}/demo",
            public_url=self.url if mini_app else None,
            frame_ancestors="'self' https://web.telegram.org",
            now=lambda: self.now,
            new_seed=lambda: next(seeds),
            **terms,
        )
        self.services = self.server.services
        self.http = ClientSession(self.url)
        self.patches = ExitStack()
        # People tap at once here, while the clock stands still.
        self.patches.enter_context(patch("bot.handlers.keys.TOO_SOON_SECONDS", 0))
        self._commands = {}

    def person(self, name, language="en", username=None, last_name=None):
        return Person(self.telegram, name, self.settle, language, username, last_name)

    def malformed_calls(self):
        """Those that Telegram refused through the bot's own fault."""
        ours = ("can't parse", "BUTTON_", "too long", "TOO_LONG", "does not support", "no text", "no caption")
        return [call for call in self.telegram.refused if any(words in call.error for words in ours)]

    def documents_spoiled_by_readers(self):
        """Those that were changed outside a commit, though every reader shares them."""
        kept = self.server.store.documents.cache.kept.items()
        return [key for key, (_, stored, it, _) in kept if it != from_json(decompressed(stored), type(it))]

    async def settle(self):
        """Returns when the bot has done all that it is going to do for now."""
        async with asyncio.timeout(30):
            await self.telegram.confirmed()
        worker = self.server.worker
        await worker.drain(sweep=False)
        while worker.next_due <= self.now + SHORT_WAIT:
            self.now = max(self.now, worker.next_due)
            await worker.drain(sweep=False)

    async def passes(self, seconds, settle=True):
        worker, until = self.server.worker, self.now + seconds
        await worker.drain(sweep=False)
        while worker.next_due <= until:
            self.now = max(self.now, worker.next_due)
            await worker.drain(sweep=False)
        self.now = until
        if settle:
            await self.settle()

    async def goes_down(self, seconds):
        """Time passes with no worker up."""
        await self.beats_last()
        self.now += seconds
        await self.server.worker.drain()
        await self.stays_up()
        await self.settle()

    async def crashes(self, after_calls):
        """The worker is cut off in the middle of its jobs, and another starts a little later."""
        server, calls = self.server, len(self.telegram.calls) + after_calls
        working = asyncio.create_task(server.worker.drain())
        await self.telegram.until(lambda: len(self.telegram.calls) >= calls, timeout=60)
        working.cancel()
        await asyncio.gather(working, server.worker.finish(0), return_exceptions=True)
        server.worker = Worker(server.store, server.job_handlers())
        await self.goes_down(10)

    async def upgrades(self):
        """Does what a server does at start to a store that an earlier release wrote."""
        await self.server.store.jobs.schedule(UPGRADE)
        await self.server.worker.drain()
        await self.settle()

    async def beats_last(self):
        """From now on, a leap of the test's clock with no beat is an outage."""
        await self.redis.set(LAST_BEAT, self.now)
        self.server.store.outage_monitor.longest_gap = LONGEST_GAP_SECONDS

    @asynccontextmanager
    async def telegram_is_away(self):
        """The Bot API answers 502 inside, from the moment that polling has noticed."""
        outage_monitor = self.server.store.outage_monitor
        with patch("bot.intake.poller.PAUSES", (0.01,)):
            self.telegram.go_down()
            await eventually(self._is_in_outage)
            yield
            self.telegram.come_back()
            await self.telegram.confirmed()
            await eventually(lambda: "polling" not in outage_monitor.failing)
        self.now += FRESH_SECONDS
        await self.server.reachability.check()
        self.now += LONGEST_GAP_SECONDS + 1
        assert not await self._is_in_outage()
        await self.settle()

    async def _is_in_outage(self):
        return (await self.server.store.outage_monitor.beat()).ongoing_since is not None

    async def stays_up(self):
        """From now on, a leap of the test's clock is time that passes, and no outage."""
        self.server.store.outage_monitor.longest_gap = math.inf

    async def get(self, person, path):
        """The status and the JSON of an API call."""
        async with self.http.get(f"/api/v1/{path}", headers=person.headers) as response:
            return response.status, await response.json()

    async def post(self, person, path, body):
        async with self.http.post(f"/api/v1/{path}", json=body, headers=person.headers) as response:
            return response.status, await response.json()

    async def view(self, person, battle):
        status, view = await self.get(person, f"battles/{battle}")
        assert status == 200, view
        return view

    async def acts(self, person, battle, action, **args):
        """Acts through the API, as the Mini App does, and gives the new view."""
        seq = (await self.view(person, battle))["seq"]
        order = {"id": self.command_id(person), "seq": seq, "action": action, "args": args}
        status, view = await self.post(person, f"battles/{battle}/actions", order)
        assert status == 200, view
        await self.settle()
        return view

    @asynccontextmanager
    async def socket(self, person, battle=None, tournament=None, patches=False):
        """A signed-in socket that has had its first view."""
        async with self.http.ws_connect("/api/v1/socket") as connection:
            subject = {"battle": battle, "tournament": tournament, "patches": patches}
            await connection.send_json({"type": "hello", "init_data": person.init_data(), **subject})
            opened = Socket(connection)
            assert [(await opened.hears())["type"] for _ in range(2)] == ["welcome", "view"]
            yield opened

    def command_id(self, person):
        return f"c{next(self._commands.setdefault(person.id, itertools.count()))}"

    async def record(self, battle, reader=None):
        room = await self.services.rooms.get(battle)
        return record_file.read(gzip.decompress(await self.services.archive.gzipped_record(room, reader)))

    async def entries(self, battle):
        stored = await self.services.store.documents.log(Room, battle)
        if stored:
            return [from_json(entry, Entry) for entry in stored]
        return [*await self.services.archive.with_pack(await self.services.rooms.get(battle), Pack.log)]

    async def newest_room(self, person):
        return (await self.services.rooms.all_of(person.id))[0]

    async def battle(self, *people, group=None, gm=None, kits=(), **settings):
        """Takes these people through a lobby to the first turn, and gives the battle's id.

        `settings` are the lobby's, such as `map="duel"`, `teams="on"` or `pace="45"`.
        """
        host = gm or people[0]
        for person in (host, *people):
            if not person.chat.messages:
                await person.says("/start")
            if group:
                person.joins(group)
        before = {room.id for room in await self.services.rooms.active_of(host.id)}
        await host.says("/battle gm" if gm else "/battle", group)
        (room,) = [room for room in await self.services.rooms.active_of(host.id) if room.id not in before]

        async def does(person, action, **args):
            order = Action(action=action, args=args)
            await self.services.play.act(room.id, person.id, self.command_id(person), order)

        for name, value in settings.items():
            await does(host, f"set_{name}", value=value)
        for person in people if gm else people[1:]:
            await does(person, "join")
        usual = (await self.services.rooms.get(room.id)).lobby_actions().catalogue.kits[0].id
        for person, kit in itertools.zip_longest(people, kits):
            await does(person, "choose_kit", kit=kit or usual)
        await does(host, "begin")
        await self.settle()
        return room.id

    async def mover(self, battle, *people):
        """Whichever of these people the battle waits for."""
        room = await self.services.rooms.get(battle)
        return next(person for person in people if room.view_for(person.id).prompt)


@asynccontextmanager
async def open_world(redis, *, mini_app=True, seed=0, **terms):
    """`terms` go to the Server."""
    with _cached_tls:
        world = World(redis, mini_app, seed, **terms)
    server = world.server
    server.web.add_subapp("/demo/", world.telegram.app())
    runner = web.AppRunner(server.web, shutdown_timeout=1, access_log=None)
    async with AsyncExitStack() as stack:
        stack.enter_context(world.patches)
        stack.callback(server.services.archive.offload.close)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, world.listener).start()
        await stack.enter_async_context(world.http)
        # aiogram's own close pauses for TLS to wind down, and there is none here.
        await stack.enter_async_context(await server.bot.session.create_session())
        await world.stays_up()
        await server.introduce()
        await set_menus(server.bot, server.links)
        for work in (server.store.feed.run(), server.chat.poller.run()):
            stack.push_async_callback(_stop, asyncio.create_task(work))
        yield world


async def _stop(task):
    if task.done():
        task.result()
    await stop(task)
