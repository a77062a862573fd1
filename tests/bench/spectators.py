"""Holds many spectators' sockets, as the Mini App does, and says when they all have a view.

It is a process of its own, which yields its core to the players' load generator.
"""

import asyncio
import gc
import json
import os
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

from aiohttp import ClientSession, ClientTimeout, TCPConnector

from app.open_files import raise_open_files_limit
from tests.bench.mini_app import OurLine

LONGEST_ANSWER = 2**24


class Spectators:
    def __init__(self, process):
        self._process = process

    async def ask(self, *request):
        """Calls a method of `_Crowd` in the other process."""
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        answer = await self._process.stdout.readline()
        assert answer, "The spectators' process has failed"
        return json.loads(answer)


@asynccontextmanager
async def spectators_of(worker):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, worker.said, stdin=PIPE, stdout=PIPE, limit=LONGEST_ANSWER
    )
    try:
        yield Spectators(process)
    finally:
        process.stdin.close()
        await process.wait()


class _Crowd:
    def __init__(self, http):
        self._http = http
        self._lines = []
        self._heartbeats = []

    async def arrive(self, battle, launches):
        """All at once, as they do after a restart."""

        async def connect(init_data):
            line = OurLine(await self._http.ws_connect("/api/v1/socket"), None)
            hello = {"type": "hello", "battle": battle, "patches": True, "watching": True}
            await line.socket.send_json(hello | {"init_data": init_data})
            await line.until(line.pushed)
            self._heartbeats.append(asyncio.create_task(line.stay_in_front()))
            return line

        self._lines = await asyncio.gather(*map(connect, launches))
        gc.freeze()

    async def reach(self, seq):
        """Gives the size of the first spectator's last frame."""
        for line in self._lines:
            await line.reaches(seq)
        return len(self._lines[0].last_push.encode())

    async def distinct_views(self):
        return [*{json.dumps(line.view()): line.view() for line in self._lines}.values()]

    async def leave(self):
        for heartbeat in self._heartbeats:
            heartbeat.cancel()
        await asyncio.gather(*(line.socket.close() for line in self._lines))


async def main(url):
    async with ClientSession(url, connector=TCPConnector(limit=0), timeout=ClientTimeout()) as http:
        crowd = _Crowd(http)
        while request := await asyncio.to_thread(sys.stdin.readline):
            method, *args = json.loads(request)
            print(json.dumps(await getattr(crowd, method)(*args)), flush=True)


if __name__ == "__main__":
    os.nice(19)
    raise_open_files_limit()
    asyncio.run(main(sys.argv[1]))
