"""Judges whether battles can be trusted to a Redis. `serve` and `doctor` both go by these findings."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from redis.asyncio import RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.exceptions import ResponseError

from app.doctor.findings import Finding
from engine.store.redis.client import STRAYS, Client, Unavailable
from engine.store.redis.keys import CHANGES_CHANNEL

NEARLY_FULL = 0.9
SUBSCRIBE_SECONDS = 5

_GRANT = "run `ACL SETUSER name ~fa:* &fa:* +@all -@dangerous +info`, and put the same in its ACL file"


async def check_primaries(redis: Client) -> list[Finding]:
    """It changes nothing."""
    primaries: list[ClusterNode | None] = [None]
    if isinstance(redis, RedisCluster):
        primaries = [*sorted(redis.get_primaries(), key=lambda node: node.name)]
    return [finding for node in primaries for finding in await _Primary(redis, node).check()]


def another_bots(owner: int, bot_id: int) -> Finding:
    state = f"it belongs to bot {owner}, and FOGARENA_TOKEN is that of bot {bot_id}"
    fix = (
        "give this bot its own FOGARENA_REDIS_URL or FOGARENA_DATA_DIR, "
        "or move the battles to it with `fogarena adopt`"
    )
    return Finding("FAIL", "Redis data", state, fix, stops_serve=True)


class _Primary:
    def __init__(self, redis: Client, node: ClusterNode | None) -> None:
        self._redis = redis
        self._node = node
        self._target: dict[str, Any] = {"target_nodes": node} if node else {}
        self._at = f" at {node.name}" if node else ""

    async def check(self) -> list[Finding]:
        try:
            facts = await self._facts()
            forbidden = await self._forbidden(has_replicas=bool(facts.get("connected_slaves")))
        except (Unavailable, *STRAYS):
            fix = "start it, or promote its replica"
            return [Finding("FAIL", f"Redis{self._at}", "it does not answer", fix, stops_serve=True)]
        findings = [*_settings(self._at, facts)]
        if forbidden:
            state = f"its user may not {' or '.join(forbidden)}"
            findings.append(Finding("FAIL", f"Redis permissions{self._at}", state, _GRANT, stops_serve=True))
        return findings

    async def _facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        with suppress(ResponseError):  # Some hosts forbid either.
            facts |= await self._redis.info(**self._target)
            config = await self._redis.config_get("appendfsync", **self._target)
            facts["appendfsync"] = config.get("appendfsync")
        return facts

    async def _forbidden(self, has_replicas: bool) -> list[str]:
        tries: dict[str, tuple[str | int, ...]] = {
            "run scripts": ("EVAL", "return 1", 0),
            f"publish to {CHANGES_CHANNEL}": ("PUBLISH", CHANGES_CHANNEL, ""),
        }
        if has_replicas:
            tries["WAIT for replicas"] = ("WAIT", 0, 1)
        forbidden = [what for what, command in tries.items() if not await self._allows(command)]
        if not await self._allows_subscribing():
            forbidden.append(f"subscribe to {CHANGES_CHANNEL}")
        return forbidden

    async def _allows(self, command: tuple[str | int, ...]) -> bool:
        try:
            await self._redis.execute_command(*command, **self._target)
        except ResponseError:
            return False
        return True

    async def _allows_subscribing(self) -> bool:
        redis = self._redis
        async with (
            redis.pubsub(self._node) if isinstance(redis, RedisCluster) else redis.pubsub() as listener
        ):
            try:
                await listener.subscribe(CHANGES_CHANNEL)
                await listener.get_message(timeout=SUBSCRIBE_SECONDS)
            except ResponseError:
                return False
        return True


def _settings(at: str, facts: dict[str, Any]) -> Iterator[Finding]:
    if not facts.keys() >= {"aof_enabled", "maxmemory_policy", "connected_slaves"}:
        state = (
            "INFO does not tell all its settings, so it may evict keys or lose them in a crash, "
            "and replicas that it does not list are not waited for"
        )
        fix = "allow INFO, or ask its host for appendonly yes and maxmemory-policy noeviction"
        yield Finding("note", f"Redis settings{at}", state, fix, is_logged=True)
    if "aof_enabled" in facts:
        yield _persistence(f"Redis persistence{at}", facts)
    if "maxmemory_policy" in facts:
        yield _eviction(f"Redis eviction{at}", facts)


def _persistence(subject: str, facts: dict[str, Any]) -> Finding:
    turn_on = "run `CONFIG SET appendonly yes`, and then put `appendonly yes` in redis.conf"
    if not facts["aof_enabled"] and not facts.get("connected_slaves"):
        state = "it has neither an append-only file nor a replica, so a crash would take back moves"
        return Finding("FAIL", subject, state, turn_on, stops_serve=True)
    if "err" in (facts.get("aof_last_write_status"), facts.get("rdb_last_bgsave_status")):
        return Finding("FAIL", subject, "it cannot write to its disk", "free some of it", is_logged=True)
    if not facts["aof_enabled"]:
        return Finding("note", subject, "appendonly is off, so only its replicas outlive a crash", turn_on)
    if (sync := facts.get("appendfsync")) != "always":
        state = f"appendfsync is {sync or 'not told'}, so a power cut may lose the last moments"
        return Finding("note", subject, state, "put `appendfsync always` in redis.conf")
    return Finding("ok", subject, "every write is on disk before it is answered")


def _eviction(subject: str, facts: dict[str, Any]) -> Finding:
    if (policy := facts["maxmemory_policy"]) != "noeviction":
        state = f"maxmemory-policy is {policy}, so it may drop battles when it is full"
        fix = "run `CONFIG SET maxmemory-policy noeviction`, and put the same in redis.conf"
        return Finding("FAIL", subject, state, fix, stops_serve=True)
    if facts.get("maxmemory") and facts.get("used_memory", 0) > NEARLY_FULL * facts["maxmemory"]:
        state = "it is nearly full, and will then refuse every action"
        return Finding("FAIL", subject, state, "raise maxmemory, or set FOGARENA_KEEP_DAYS", is_logged=True)
    return Finding("ok", subject, "it never drops a key")
