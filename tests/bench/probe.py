"""Watches a worker from outside: the longest that it takes over a trivial request, and its peak memory.

It is a process of its own, so that the load generator's work is never taken for the worker's.
"""

import asyncio
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from http.client import HTTPConnection
from subprocess import PIPE
from threading import Event

from tests.bench.cores import memory_bytes

REQUEST_PAUSE_SECONDS = 0.002
MEMORY_PAUSE_SECONDS = 0.05


@asynccontextmanager
async def probing(worker):
    """Gives a dictionary, which has the figures once the block has ended."""
    figures = {}
    command = (sys.executable, "-m", __name__, worker.said.removeprefix("http://"), str(worker.pid))
    probe = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    try:
        await probe.stdout.readline()
        began = time.perf_counter()
        yield figures
        figures["seconds"] = round(time.perf_counter() - began, 2)
    finally:
        probe.stdin.close()
        output = await probe.stdout.read()
        await probe.wait()
    figures.update(json.loads(output))


def _wait_seconds(connection):
    """No route has this path, so the answer needs nothing but a turn of the event loop."""
    began = time.perf_counter()
    connection.request("GET", "/nothing")
    connection.getresponse().read()
    return time.perf_counter() - began


def _highest(reading, pause, ended):
    highest = reading()
    while not ended.wait(pause):
        highest = max(highest, reading())
    return highest


def main(address, pid):
    connection, ended = HTTPConnection(address), Event()
    _wait_seconds(connection)
    with ThreadPoolExecutor() as threads:
        wait = threads.submit(_highest, lambda: _wait_seconds(connection), REQUEST_PAUSE_SECONDS, ended)
        memory = threads.submit(_highest, lambda: memory_bytes(int(pid)), MEMORY_PAUSE_SECONDS, ended)
        print("ready", flush=True)
        sys.stdin.read()
        ended.set()
    print(json.dumps({"block_ms": round(1000 * wait.result(), 1), "memory_mb": round(memory.result() / 1e6)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
