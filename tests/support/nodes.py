"""Real Redis servers that sync every write and can be killed: one alone, or several as a cluster."""

import asyncio
import random
import socket
import subprocess
from contextlib import asynccontextmanager, suppress
from itertools import combinations
from shutil import which

from redis.asyncio import Redis
from redis.exceptions import RedisError

from tests.support.process import eventually

SLOTS = 16384


def _lasting_port():
    """One below those that the system hands out, so that nothing takes it while its server is dead."""
    while True:
        port = random.SystemRandom().randrange(15_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Node:
    def __init__(self, folder, in_cluster):
        folder.mkdir(parents=True)
        self.port, self.bus_port = _lasting_port(), _lasting_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._folder = folder
        self._options = {"bind": "127.0.0.1", "port": self.port, "dir": folder, "logfile": "redis.log"}
        self._options |= {"appendonly": "yes", "appendfsync": "always", "save": ""}
        if in_cluster:
            self._options |= {"cluster-enabled": "yes", "cluster-port": self.bus_port}
        self.process = None

    def launch(self):
        words = [str(word) for name, value in self._options.items() for word in (f"--{name}", value)]
        self.process = subprocess.Popen([which("redis-server") or which("valkey-server"), *words])

    async def start(self):
        self.launch()
        await eventually(self._answers)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    async def ask(self, *command):
        async with Redis.from_url(self.url, decode_responses=True, socket_timeout=None) as redis:
            return await redis.execute_command(*command)

    async def sees_whole_cluster(self):
        return (await self.ask("CLUSTER INFO"))["cluster_state"] == "ok"

    async def _answers(self):
        assert self.process.poll() is None, (self._folder / "redis.log").read_text()
        with suppress(RedisError):
            return await self.ask("DBSIZE") >= 0
        return False


@asynccontextmanager
async def redis_nodes(folder, count):
    """More than one make a cluster, each with an equal share of the slots."""
    nodes = [Node(folder / f"redis-{n}", in_cluster=count > 1) for n in range(count)]
    try:
        await asyncio.gather(*(node.start() for node in nodes))
        if count > 1:
            await _join(nodes)
        yield nodes
    finally:
        for node in nodes:
            node.kill()


async def _join(nodes):
    for n, node in enumerate(nodes):
        await node.ask("CLUSTER SET-CONFIG-EPOCH", n + 1)
        await node.ask("CLUSTER ADDSLOTSRANGE", SLOTS * n // len(nodes), SLOTS * (n + 1) // len(nodes) - 1)
    for one, other in combinations(nodes, 2):
        await one.ask("CLUSTER MEET", "127.0.0.1", other.port, other.bus_port)
    for node in nodes:
        await eventually(node.sees_whole_cluster)
