"""Checks that Redis will keep what it has acknowledged."""

import time
from pathlib import Path

from app.disk import lack_of_room
from app.doctor.findings import Finding
from app.doctor.redis_checks import another_bots, check_primaries
from app.errors import CannotStart
from app.private_redis import INSTALL_COMMAND, OLDEST_VERSION, find_program, running_at
from app.redis_client import connect
from app.settings import StoreSettings
from app.storage import folder_of
from engine.store import Store, Unavailable
from engine.store.owner import owner_of


async def examine_store(settings: StoreSettings, bot_id: int) -> list[Finding]:
    url = (
        settings.redis_url.get_secret_value() if settings.redis_url else await running_at(folder_of(settings))
    )
    if url is None and find_program():
        return [_examine_folder(folder_of(settings))]
    if url is None:
        fix = f"set FOGARENA_REDIS_URL, or run: {INSTALL_COMMAND}"
        return [Finding("FAIL", "Redis", f"version {OLDEST_VERSION} or later is not installed", fix)]
    findings = [Finding("ok", "Redis", "it answers")]
    try:
        async with connect(url) as redis:
            findings += await check_primaries(redis)
            store = Store(redis, time.time)
            if (owner := await owner_of(store.pipeline)) and owner != bot_id:
                findings.append(another_bots(owner, bot_id))
            aside = await store.jobs.set_aside()
    except CannotStart as error:
        return [Finding("FAIL", "Redis", str(error), "start Redis, or correct FOGARENA_REDIS_URL")]
    except Unavailable as error:
        return [*findings, Finding("FAIL", "Redis", f"it failed ({type(error).__name__})", "read its log")]
    if aside:
        fix = "list them with `fogarena jobs`, and run them again with `fogarena jobs --retry`"
        findings.append(Finding("note", "jobs", f"{len(aside)} kept failing and were set aside", fix))
    return findings


def _examine_folder(folder: Path) -> Finding:
    """No Redis is started on it, for that would keep `serve` from starting meanwhile."""
    if problem := lack_of_room(folder):
        return Finding("FAIL", "Redis", problem, "free some space on it")
    state = f"a private one will run in {folder}, syncing every write and evicting nothing"
    return Finding("ok", "Redis", state)
