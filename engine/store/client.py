"""The two kinds of Redis client, and the one way in which both of them fail."""

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import ClusterError, RedisClusterException, RedisError

Client = Redis | RedisCluster

Unavailable = RedisError
"""The store did not answer, or could not write. Nothing was acknowledged, and it is safe to try again."""

STRAYS = (RedisClusterException, OSError)
"""What a client may raise for want of a server, though it is no RedisError."""


def as_unavailable(error: Exception) -> Exception:
    return ClusterError(str(error)) if isinstance(error, STRAYS) else error
