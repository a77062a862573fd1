"""The two kinds of Redis client, and the one way in which both of them fail."""

from collections.abc import Iterable
from contextlib import suppress

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import ClusterError, ReadOnlyError, RedisClusterException, RedisError

Client = Redis | RedisCluster

Unavailable = RedisError
"""The store did not answer, or could not keep a write. Nothing was acknowledged, and a retry is safe."""

STRAYS = (RedisClusterException, OSError)
"""What a client may raise for want of a server, though it is no RedisError."""


def as_unavailable(error: Exception) -> Exception:
    return ClusterError(str(error)) if isinstance(error, STRAYS) else error


async def disconnect_if_demoted(redis: Client, replies: Iterable[object]) -> None:
    """Drops every connection to a primary that has become a replica, as its address now leads elsewhere.

    A cluster's client finds the new primary by itself.
    """
    if isinstance(redis, Redis) and any(isinstance(reply, ReadOnlyError) for reply in replies):
        with suppress(Unavailable, *STRAYS):
            await redis.connection_pool.disconnect()
