"""Real failovers, and the address that leads to whichever Redis is the primary, as a hosted one's does."""

import asyncio
from contextlib import asynccontextmanager, suppress

from redis.exceptions import RedisError

from engine.store.redis.cancellation import stop
from tests.support.process import eventually


class Address:
    """A new connection goes to the primary of the moment. An open one stays where it went."""

    def __init__(self, nodes):
        self._nodes = nodes
        self.relays = set()

    async def relay(self, reader, writer):
        self.relays.add(asyncio.current_task())
        primary = next(node for node in self._nodes if not node.follows)
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", primary.port)
            await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))
        writer.close()
        self.relays.discard(asyncio.current_task())


async def _copy(reader, writer):
    try:
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)
    finally:
        writer.close()


@asynccontextmanager
async def lasting_url(nodes):
    """One that outlasts failovers. Any node of a cluster leads to the rest, so there it is the last one's."""
    if nodes[0].in_cluster or len(nodes) == 1:
        yield nodes[-1].url
        return
    address = Address(nodes)
    server = await asyncio.start_server(address.relay, "127.0.0.1", 0)
    try:
        yield f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
        await stop(*address.relays)


async def crash_over(replica, meanwhile):
    """Its primary dies with writes that the replica never had, and comes back as the replica's replica.

    The replica is stalled `meanwhile`, and then killed, or it would find those writes in its socket.
    """
    primary = replica.follows
    await eventually(replica.is_in_step)
    with replica.stalled():
        await meanwhile()
        primary.kill()
        replica.kill()
    await replica.start()
    await replica.ask(
        *(("CLUSTER FAILOVER", "TAKEOVER") if replica.in_cluster else ("REPLICAOF", "NO", "ONE"))
    )
    replica.follows, primary.follows = None, replica
    await primary.start()
    await eventually(primary.is_in_step)


async def switch_over(replica):
    """Its primary hands over in good order, and stays up with its connections open."""
    primary = replica.follows
    await eventually(replica.is_in_step)

    async def has_taken_over():
        return (await replica.ask("INFO", "replication"))["role"] == "master"

    async def takes_over():
        """A cluster gives up a failover that too few of its nodes were ready to vote for."""
        await (replica.ask("CLUSTER FAILOVER") if replica.in_cluster else primary.ask("FAILOVER"))
        with suppress(TimeoutError, RedisError):
            async with asyncio.timeout(6 if replica.in_cluster else None):
                return await eventually(has_taken_over)
        return False

    await eventually(takes_over)
    replica.follows, primary.follows = None, replica
    await eventually(primary.is_in_step)
