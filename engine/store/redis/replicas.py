"""Waits until a primary's replicas have a write, so that a failover cannot take back what was acknowledged.

Redis's WAIT covers only the writes of its own connection, and blocks that connection. So the wait has one to
itself, and makes a small write of its own first: replicas take writes in order, so one that has this write
has all the earlier ones.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis.asyncio import RedisCluster
from redis.asyncio.cluster import PipelineCommand

from engine.store.redis.client import STRAYS, Client, Unavailable, as_unavailable, disconnect_if_demoted

PATIENCE_SECONDS = 1.0
MARK = "replicated"


class NotReplicated(Unavailable):
    """The primary may have the write, but a failover could still lose it."""


class Receipt(NamedTuple):
    """Says which primary ran a script."""

    key: str
    """One of the script's keys, which leads to its node in a cluster."""
    history: str
    """The primary's replication id, which changes with every failover and restart."""
    replicas: int


_Waiting = list[tuple[Receipt, asyncio.Future[None]]]


class Replicas:
    """Each primary has one wait under way at a time, which serves all the writes that came before it."""

    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._waiting: dict[str, _Waiting] = {}
        self._rounds: dict[str, asyncio.Task[None]] = {}

    async def confirm(self, receipt: Receipt) -> None:
        """Returns once every replica has all that the primary had at the receipt, or raises Unavailable."""
        if not receipt.replicas:
            return
        confirmed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(receipt.history, []).append((receipt, confirmed))
        if receipt.history not in self._rounds:
            self._rounds[receipt.history] = asyncio.create_task(self._serve(receipt.history))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await confirmed
        except TimeoutError:
            raise _too_slow() from None

    async def _serve(self, history: str) -> None:
        try:
            while waiting := self._waiting.pop(history, None):
                await self._settle(waiting)
        finally:
            del self._rounds[history]

    async def _settle(self, waiting: _Waiting) -> None:
        """The latest receipt knows best how many replicas there are."""
        latest, _ = waiting[-1]
        failure = None
        try:
            await self._wait(latest)
        except Exception as error:
            failure = as_unavailable(error)
        for _, confirmed in waiting:
            if confirmed.cancelled():
                continue
            if failure:
                confirmed.set_exception(failure)
            else:
                confirmed.set_result(None)

    async def _wait(self, receipt: Receipt) -> None:
        milliseconds = round(PATIENCE_SECONDS * 1000)
        mark = f"{receipt.key.partition('}')[0]}}}:{MARK}"
        commands = [
            ("SET", mark, "", "PX", milliseconds),
            ("WAIT", receipt.replicas, milliseconds),
            # As plain text, for the client would read an id that happens to look like a number as one.
            ("EVAL", "return redis.call('INFO', 'replication')", 0),
        ]
        replies = await self._on_one_connection(mark, commands)
        await disconnect_if_demoted(self._redis, replies)
        for reply in replies:
            if isinstance(reply, (Unavailable, *STRAYS)):
                raise reply
        _, confirmations, info = replies
        if f"master_replid:{receipt.history}" not in info:
            raise NotReplicated("Redis's primary changed before its replicas confirmed a write")
        if confirmations < receipt.replicas:
            raise _too_slow()

    async def _on_one_connection(self, key: str, commands: Sequence[tuple[Any, ...]]) -> list[Any]:
        """A cluster's own pipeline would send a command that failed again, alone and perhaps elsewhere."""
        if isinstance(self._redis, RedisCluster):
            queued = [PipelineCommand(position, *command) for position, command in enumerate(commands)]
            node = self._redis.nodes_manager.get_node_from_slot(self._redis.keyslot(key))
            await node.execute_pipeline(queued)
            return [command.result for command in queued]
        pipe = self._redis.pipeline(transaction=False)
        for command in commands:
            pipe.execute_command(*command)
        return await pipe.execute(raise_on_error=False)


def _too_slow() -> NotReplicated:
    return NotReplicated("A replica of Redis did not confirm a write within a second")
