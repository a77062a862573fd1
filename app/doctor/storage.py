"""Checks that Redis will keep what it has acknowledged."""

import time
from collections.abc import Iterator
from typing import Any

from app.doctor.findings import Finding
from app.errors import CannotStart
from app.private_redis import INSTALL_COMMAND, OLDEST_VERSION, find_program, running_at
from app.redis_client import connect, each_node
from app.settings import StoreSettings
from app.storage import folder_of
from engine.store import Store, Unavailable

NEARLY_FULL = 0.9


async def examine_store(settings: StoreSettings) -> list[Finding]:
    url = (
        settings.redis_url.get_secret_value() if settings.redis_url else await running_at(folder_of(settings))
    )
    if url is None and find_program():
        state = f"a private one will run in {folder_of(settings)}, syncing every write and evicting nothing"
        return [Finding("ok", "Redis", state)]
    if url is None:
        fix = f"set FOGARENA_REDIS_URL, or run: {INSTALL_COMMAND}"
        return [Finding("FAIL", "Redis", f"version {OLDEST_VERSION} or later is not installed", fix)]
    findings = [Finding("ok", "Redis", "it answers")]
    try:
        async with connect(url) as redis:
            async for name, facts in each_node(redis):
                findings += _judged(name, facts)
            aside = await Store(redis, time.time).jobs.set_aside()
    except CannotStart as error:
        return [Finding("FAIL", "Redis", str(error), "start Redis, or correct FOGARENA_REDIS_URL")]
    except Unavailable as error:
        return [*findings, Finding("FAIL", "Redis", f"it failed ({type(error).__name__})", "read its log")]
    if aside:
        fix = "list them with `fogarena jobs`, and run them again with `fogarena jobs --retry`"
        findings.append(Finding("note", "jobs", f"{len(aside)} kept failing and were set aside", fix))
    return findings


def _judged(node: str, facts: dict[str, Any] | None) -> Iterator[Finding]:
    persistence, eviction = f"Redis persistence{node}", f"Redis eviction{node}"
    if facts is None:
        yield Finding("FAIL", f"Redis{node}", "it does not answer", "start it, or promote its replica")
        return
    if not facts:
        fix = "ask its host for appendonly yes and maxmemory-policy noeviction"
        yield Finding("note", f"Redis{node}", "it does not tell its settings", fix)
        return
    sync = facts.get("appendfsync")
    if not facts["aof_enabled"]:
        fix = "run `CONFIG SET appendonly yes`, and put the same in redis.conf"
        yield Finding("FAIL", persistence, "appendonly is off, so a crash loses the latest moves", fix)
    elif facts["aof_last_write_status"] != "ok":
        yield Finding("FAIL", persistence, "it cannot write its append-only file", "free some of its disk")
    elif sync == "always":
        yield Finding("ok", persistence, "every write is on disk before it is answered")
    else:
        state = f"appendfsync is {sync or 'not told'}, so a power cut may lose the last moments"
        yield Finding("note", persistence, state, "put `appendfsync always` in redis.conf")
    if facts["maxmemory_policy"] != "noeviction":
        state = f"maxmemory-policy is {facts['maxmemory_policy']}, so it may drop battles when it is full"
        yield Finding("FAIL", eviction, state, "put `maxmemory-policy noeviction` in redis.conf")
    elif facts["maxmemory"] and facts["used_memory"] > NEARLY_FULL * facts["maxmemory"]:
        fix = "raise maxmemory, or set FOGARENA_KEEP_DAYS"
        yield Finding("FAIL", eviction, "it is nearly full, and will then refuse every action", fix)
    else:
        yield Finding("ok", eviction, "it never drops a key")
