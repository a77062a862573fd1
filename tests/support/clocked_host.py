"""A real `fogarena serve` on a clock that the test moves, which can be killed at a chosen moment of its work.

The server and the local Telegram read the time from one file, so the limits on sending stay true over days.
"""

import math
import mmap
import os
import signal
import struct
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from aiohttp import ClientError, web
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from tests.support.host import TOKEN, Host
from tests.support.process import group_ends
from tests.support.world import EPOCH, SHORT_WAIT

CLOCK_FILE = "clock"
RESTART_SECONDS = 10


class SharedClock:
    def __init__(self, path):
        with path.open("r+b") as file:
            self._bytes = mmap.mmap(file.fileno(), 0)

    def __call__(self):
        return struct.unpack_from("d", self._bytes)[0]

    def reaches(self, time):
        # `pack_into` would clear the bytes first, and the other process might read that.
        self._bytes[:] = struct.pack("d", max(time, self()))


def take_orders():
    """Runs in the server's process. Gives it the shared clock, and two routes for `ClockedHost`."""
    from app.server import Server
    from engine.store.jobs.queue import Jobs

    clock, fatal_kinds = SharedClock(Path(CLOCK_FILE)), set()
    build, finish = Server.__init__, Jobs.finish

    async def finish_or_die(jobs, lease, again_at=None):
        if lease.job.kind in fatal_kinds:
            os.kill(os.getpid(), signal.SIGKILL)
        return await finish(jobs, lease, again_at)

    async def doom(request):
        fatal_kinds.add(request.match_info["kind"])
        return web.Response()

    def build_on_clock(server, *args, **terms):
        build(server, *args, **terms, now=clock)

        async def run_clock(request):
            """The clock moves only while no job is running, and from one that is due to the next."""
            worker, monitor = server.worker, server.store.outage_monitor
            await monitor.beat()  # The time for which it was dead is an outage, and later leaps are not.
            monitor.longest_gap = math.inf
            await worker.drain()
            while worker.next_due <= (until := float(request.query["until"])):
                clock.reaches(worker.next_due)
                await worker.drain(sweep=False)
            clock.reaches(until)
            return web.Response()

        server.web.add_routes([web.post("/test/clock", run_clock), web.post("/test/doom/{kind}", doom)])

    Server.__init__, Jobs.finish = build_on_clock, finish_or_die


class ClockedHost(Host):
    """A server that is found dead is started again, and the request is repeated as a phone would."""

    def __init__(self, clock, *args):
        super().__init__(*args)
        self.clock, self.kills = clock, 0
        self.settings["rate_limit"] = 1000  # Requests come at once here, while the clock stands still.

    async def starts(self):
        await super().starts(prepare=take_orders)
        await self._orders(f"clock?until={self.clock()}")

    async def call(self, user, path, body=None):
        call = super().call
        return await self._outlasting_kills(lambda: call(user, path, body))

    async def passes(self, seconds=SHORT_WAIT):
        await self.telegram.confirmed()
        until = self.clock() + seconds
        await self._outlasting_kills(lambda: self._orders(f"clock?until={until}"))

    async def is_to_be_killed_after(self, kind):
        """The next job of this kind does its work, and SIGKILL comes before it is marked as done."""
        await self._orders(f"doom/{kind}")

    async def _orders(self, path):
        async with self.http.post(f"/test/{path}") as response:
            assert response.status == 200, await response.text()

    async def _outlasting_kills(self, request):
        try:
            return await request()
        except ClientError:
            assert await self.program.ends() == -signal.SIGKILL, self.program.output
        await group_ends(self.redis)
        self.kills += 1
        self.clock.reaches(self.clock() + RESTART_SECONDS)
        await self.starts()
        return await request()


@asynccontextmanager
async def open_clocked_host(folder):
    (folder / CLOCK_FILE).write_bytes(struct.pack("d", EPOCH))
    clock = SharedClock(folder / CLOCK_FILE)
    telegram = LocalTelegram(TOKEN, clock, limits=True)
    async with TestServer(telegram.app()) as api, AsyncExitStack() as stack:
        host = ClockedHost(clock, stack, folder, telegram, str(api.make_url("")))
        await stack.enter_async_context(host.http)
        await host.starts()
        yield host
