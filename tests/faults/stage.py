"""Puts a fault run together, and runs it: Redis, the workers, the local Telegram, the players, the faults."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from random import Random
from typing import NamedTuple

from aiohttp import ClientSession, TCPConnector
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from app.redis_client import connect
from bot.links import Links
from engine.services import Services
from engine.services.rooms.room import CATALOGUES
from engine.services.rooms.room_jobs import CLOCK
from engine.store import Store, Unavailable
from tests.faults.audit import Audit
from tests.faults.duel import BRISK_PACE, Duel
from tests.faults.fleet import fleet_of
from tests.faults.mishaps import Mishaps
from tests.faults.phone import Network
from tests.support.failover import lasting_url
from tests.support.nodes import redis_nodes

TOKEN = "42:TEST"
PUBLIC_URL = "https://arena.example.org"
POLL_SECONDS = 0.2


class Report(NamedTuple):
    findings: list[str]
    tally: Counter
    log: list[str]


class Stage:
    def __init__(self, plan, nodes, telegram, network, redis):
        self.plan = plan
        self.nodes = nodes
        self.telegram = telegram
        self.network = network
        self.kits = [kit.id for kit in CATALOGUES["arena"].kits]
        self._services = Services(Store(redis, time.time), None, None, b"", None)
        self.playing = []
        self.stranded = []
        self._findings = []

    async def run(self):
        plan, tally, began = self.plan, self.network.tally, time.monotonic()
        duels = [Duel(n, self, Random(f"{plan.seed}/{n}")) for n in range(plan.battles)]
        try:
            async with asyncio.timeout(plan.limit_seconds):
                async with asyncio.TaskGroup() as together:
                    together.create_task(Mishaps(self, Random(plan.seed)).strike())
                    self.playing = [together.create_task(duel.play()) for duel in duels]
                tally["seconds of play"] = round(time.monotonic() - began)
                await self._quiet()
                tally["seconds until the last card"] = round(time.monotonic() - began)
        except TimeoutError:
            self._findings.append(f"it was not over in {plan.limit_seconds} seconds")
        return await self._report([duel.tale for duel in (*duels, *self.stranded)])

    async def wind_on(self, room_id):
        """Brings each deadline forward. It is still a worker that must find it and judge it."""

        def hurry(room):
            if room.active and any(it.deadline > time.time() for it in room.battle.clocks.running.values()):
                room.battle.clocks.extend(-BRISK_PACE)

        while True:
            with suppress(Unavailable):
                if not (await self._services.rooms.change(room_id, hurry)).active:
                    return
            await asyncio.sleep(POLL_SECONDS)

    async def _quiet(self):
        """Only the alarms of battles that ended before them are left, on every node."""
        while True:
            with suppress(Unavailable):
                jobs = self._services.store.jobs
                if {job for job in await jobs.outstanding() if job.kind != CLOCK} <= {
                    *await jobs.set_aside()
                }:
                    return
            await asyncio.sleep(POLL_SECONDS)

    async def _report(self, tales):
        links, log, tally = Links(PUBLIC_URL), self.network.fleet.log, self.network.tally
        links.username, links.has_main_web_app = self.telegram.bot.username, self.telegram.has_main_web_app
        audit = Audit(self._services, self.telegram, links)
        self._findings += await audit.findings(tales)
        self._findings += [f"a worker failed: {line}" for line in log if "traceback" in line.lower()]
        tally["battles"], tally["battles left to time out"] = len(tales), sum(it.abandoned for it in tales)
        tally["actions checked"] = sum(len(tale.acknowledged) for tale in tales)
        tally["cards checked"] = audit.cards_checked
        tally.update(f"Telegram answered {call.status or 'nothing'}" for call in self.telegram.calls)
        return Report(self._findings, tally, log)


async def fault_run(plan, folder):
    telegram = LocalTelegram(TOKEN)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        nodes = await enter(redis_nodes(folder, plan.nodes, plan.replicas))
        url = await enter(lasting_url(nodes))
        api = str((await enter(TestServer(telegram.app()))).make_url(""))
        settings = {"token": TOKEN, "telegram_api": api, "redis_url": url, "public_url": PUBLIC_URL}
        fleet = await enter(fleet_of(plan.workers, folder, **settings))
        network = Network(await enter(ClientSession(connector=TCPConnector(limit=0))), fleet)
        return await Stage(plan, nodes, telegram, network, await enter(connect(url))).run()
