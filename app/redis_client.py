"""Connects to a Redis or a cluster, and checks that it is one that battles can be trusted to."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import ExponentialBackoff, NoBackoff

from app.errors import CannotStart
from app.private_redis import OLDEST_VERSION
from engine.store.client import STRAYS, Client, Unavailable

MOST_CONNECTIONS = 64
POOL_PATIENCE_SECONDS = 10
LOADING_POLL_SECONDS = 0.2

log = logging.getLogger(__name__)


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Client]:
    """The URL of any one node stands for its whole cluster."""
    async with _server(url) as redis:
        info = await _introduction(redis)
        _judge(info)
        if not info.get("cluster_enabled"):
            yield redis
            return
    async with _cluster(url) as cluster:
        yield cluster


async def each_node(redis: Client) -> AsyncIterator[tuple[str, dict[str, Any] | None]]:
    """Every server that takes writes: the words that tell it from any others, and its facts if it answers."""
    if isinstance(redis, RedisCluster):
        for node in sorted(redis.get_primaries(), key=lambda node: node.name):
            yield f" at {node.name}", await _facts(redis, target_nodes=node)
    else:
        yield "", await _facts(redis)


async def _facts(redis: Client, **target: Any) -> dict[str, Any] | None:
    facts: dict[str, Any] = {}
    try:
        with suppress(exceptions.ResponseError):  # Some hosts forbid either.
            facts |= await redis.info(**target)
            facts["appendfsync"] = (await redis.config_get("appendfsync", **target)).get("appendfsync")
    except (Unavailable, *STRAYS):
        return None
    return facts


def _server(url: str) -> Redis:
    """A client that waits for a free connection, and rides out a quick restart of Redis."""
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            decode_responses=True,
            max_connections=MOST_CONNECTIONS,
            timeout=POOL_PATIENCE_SECONDS,
            retry=Retry(ExponentialBackoff(cap=0.4, base=0.05), 3, (exceptions.ConnectionError,)),
        )
        pool.make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError, exceptions.RedisError):
        raise CannotStart("FOGARENA_REDIS_URL has an option that is unknown or has a wrong value.") from None
    return Redis.from_pool(pool)


@asynccontextmanager
async def _cluster(url: str) -> AsyncIterator[RedisCluster]:
    """It tries again only once: no node is back in a moment, and all other commands wait meanwhile."""
    async with AsyncExitStack() as stack:
        try:
            cluster = RedisCluster.from_url(url, decode_responses=True, retry=Retry(NoBackoff(), 1))
        except (TypeError, exceptions.RedisClusterException):
            raise CannotStart(
                "FOGARENA_REDIS_URL must give a cluster's node by host and port, with a cluster's options."
            ) from None
        try:
            await stack.enter_async_context(cluster)
        except (Unavailable, *STRAYS):
            raise CannotStart(
                "Cannot reach the Redis Cluster of FOGARENA_REDIS_URL, or some of its slots have no node."
            ) from None
        yield cluster


async def _introduction(redis: Redis) -> dict[str, Any]:
    while True:
        try:
            await redis.dbsize()
            break
        except exceptions.BusyLoadingError:
            await asyncio.sleep(LOADING_POLL_SECONDS)
        except exceptions.AuthenticationError:
            raise CannotStart("Redis wants a password other than the one in FOGARENA_REDIS_URL.") from None
        except (exceptions.ConnectionError, exceptions.TimeoutError, OSError) as error:
            raise CannotStart(f"Cannot reach the Redis of FOGARENA_REDIS_URL: {error}") from None
        except exceptions.RedisError:
            # An old Redis quotes the command that it does not know, password and all.
            raise CannotStart(
                f"FOGARENA_REDIS_URL does not lead to a database of Redis {OLDEST_VERSION} or later."
            ) from None
    try:
        return dict(await redis.info())
    except exceptions.ResponseError:
        return {}  # Some hosts forbid INFO.


def _judge(info: dict[str, Any]) -> None:
    version = str(info.get("redis_version", OLDEST_VERSION))
    if int(version.partition(".")[0]) < OLDEST_VERSION:
        raise CannotStart(
            f"FOGARENA_REDIS_URL leads to Redis {version}; {OLDEST_VERSION} or later is needed."
        )
    if info.get("role") == "slave" and not info.get("cluster_enabled"):
        raise CannotStart("FOGARENA_REDIS_URL leads to a replica; a Redis that takes writes is needed.")
    if info.get("aof_enabled") == 0:
        log.warning("This Redis has appendonly off, so if it crashes the latest moves will be lost")
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        log.warning("This Redis may drop battles when it is full: set its maxmemory-policy to noeviction")
