"""Real Redis servers that sync every write and can be killed: one or a cluster, with replicas or none."""

import asyncio
import signal
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import combinations

from redis.asyncio import Redis
from redis.exceptions import RedisError

from app.private_redis import find_program
from tests.support.process import eventually, free_port

SLOTS = 16384


class Node:
    def __init__(self, folder, in_cluster=False):
        folder.mkdir(parents=True)
        self.port, self.bus_port = free_port(), free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._folder = folder
        self._options = {"bind": "127.0.0.1", "port": self.port, "dir": folder, "logfile": "redis.log"}
        self._options |= {"appendonly": "yes", "appendfsync": "always", "save": ""}
        self._options |= {"repl-diskless-sync-delay": 0}
        self.in_cluster = in_cluster
        self.follows = None
        """Its primary, if it is a replica."""
        if in_cluster:
            self._options |= {"cluster-enabled": "yes", "cluster-port": self.bus_port}
        self.process = None

    def launch(self):
        words = [str(word) for name, value in self._options.items() for word in (f"--{name}", value)]
        if self.follows and not self.in_cluster:
            words += ["--replicaof", "127.0.0.1", str(self.follows.port)]
        self.process = subprocess.Popen([find_program(), *words])

    async def start(self):
        self.launch()
        await eventually(self._answers)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    @contextmanager
    def stalled(self):
        """Its connections stay open, and it does nothing."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    async def follow(self, primary):
        self.follows = primary
        if self.in_cluster:
            its_id = await primary.ask("CLUSTER MYID")
            await eventually(lambda: self._knows(its_id))
            await self.ask("CLUSTER REPLICATE", its_id)
        else:
            await self.ask("REPLICAOF", "127.0.0.1", primary.port)
        await eventually(self.is_in_step)

    async def is_in_step(self):
        """Whether it is a replica that has its first copy on disk, and confirms its primary's writes."""
        with suppress(RedisError):
            own = await self.ask("INFO")
            primarys = await self.follows.ask("INFO", "replication")
            listed = [primarys[f"slave{n}"] for n in range(primarys["connected_slaves"])]
            is_online = any(
                (replica["port"], replica["state"]) == (self.port, "online") for replica in listed
            )
            is_linked = own.get("master_link_status") == "up"
            is_on_disk = not (own["aof_rewrite_in_progress"] or own["aof_rewrite_scheduled"])
            return is_online and is_linked and is_on_disk and await self.follows._is_confirmed_by(len(listed))
        return False

    async def _is_confirmed_by(self, replicas):
        async with Redis.from_url(self.url, single_connection_client=True) as redis:
            await redis.execute_command("FUNCTION", "FLUSH")  # A write that has no key, so any node takes it.
            return await redis.wait(replicas, 200) >= replicas

    async def _knows(self, node_id):
        return any(node["node_id"] == node_id for node in (await self.ask("CLUSTER NODES")).values())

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
async def redis_nodes(folder, count, replicas=0):
    """`count` primaries, and after them `replicas` for each. Several primaries make a cluster."""
    nodes = [Node(folder / f"redis-{n}", in_cluster=count > 1) for n in range(count * (1 + replicas))]
    try:
        await asyncio.gather(*(node.start() for node in nodes))
        if count > 1:
            await _join(nodes, count)
        await asyncio.gather(*(node.follow(nodes[n % count]) for n, node in enumerate(nodes[count:])))
        yield nodes
    finally:
        for node in nodes:
            node.kill()


async def _join(nodes, primaries):
    for n, node in enumerate(nodes[:primaries]):
        await node.ask("CLUSTER SET-CONFIG-EPOCH", n + 1)
        await node.ask("CLUSTER ADDSLOTSRANGE", SLOTS * n // primaries, SLOTS * (n + 1) // primaries - 1)
    for one, other in combinations(nodes, 2):
        await one.ask("CLUSTER MEET", "127.0.0.1", other.port, other.bus_port)
    for node in nodes:
        await eventually(node.sees_whole_cluster)
