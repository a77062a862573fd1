"""`fogarena backup`, `restore` and `jobs`. None of them needs the token, or disturbs a running bot."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from app import backup_file
from app.errors import CannotStart
from app.settings import StoreSettings
from app.storage import visited_redis
from engine.services.backups import Backups, InUse, NotEmpty
from engine.store import Store, Unavailable
from engine.store.jobs.queue import Job
from engine.store.snapshot import Saved, kind_of

_COUNTED = {
    "room": "battles and lobbies",
    "tournament": "tournaments",
    "ladder": "rating tables",
    "player": "players",
    "campaign": "campaigns",
}


async def backup(settings: StoreSettings, path: Path) -> None:
    async with open_store(settings, must_exist=True) as store:
        try:
            await backup_file.write(path, Backups(store).copy(), store.now())
        except OSError as error:
            raise CannotStart(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Saved to {path}: {_checked(path)}. It holds the secrets of running battles, so keep it private.")


async def restore(settings: StoreSettings, path: Path) -> None:
    contents = _checked(path)
    async with open_store(settings) as store:
        try:
            await Backups(store).restore(backup_file.read(path))
        except NotEmpty:
            raise CannotStart(
                "The store is not empty, and nothing was changed. "
                "Point FOGARENA_REDIS_URL at an empty database, or FOGARENA_DATA_DIR at a new folder."
            ) from None
        except InUse:
            raise CannotStart(
                "A worker is using this store, and nothing was changed. Stop it first."
            ) from None
    print(f"Restored from {path}: {contents}.")


async def jobs(settings: StoreSettings, retry: bool, names: Sequence[str]) -> None:
    """Lists the jobs that were set aside, or retries the named ones, or all."""
    async with open_store(settings, must_exist=True) as store:
        aside = {str(job): error for job, error in (await store.jobs.set_aside()).items()}
        if unknown := [name for name in names if name not in aside]:
            raise CannotStart(f"No job called {unknown[0]!r} is set aside. `fogarena jobs` lists them.")
        for name in names or sorted(aside):
            if retry:
                await store.jobs.retry(Job.parse(name))
            print(f"{name}\t{'queued again' if retry else aside[name]}")
        if not aside:
            print("No job is set aside.")


def _checked(path: Path) -> str:
    """Reads the whole file, and says what it holds."""
    try:
        documents = (
            item for item in backup_file.read(path) if isinstance(item, Saved) and item.type == "hash"
        )
        counts = Counter(kind_of(saved.key) for saved in documents)
    except backup_file.Unreadable as error:
        raise CannotStart(f"{path} {error}. Nothing was changed.") from None
    return ", ".join(f"{words} {counts[kind]}" for kind, words in _COUNTED.items())


@asynccontextmanager
async def open_store(settings: StoreSettings, must_exist: bool = False) -> AsyncIterator[Store]:
    try:
        async with visited_redis(settings, must_exist) as redis:
            yield Store(redis, time.time)
    except Unavailable as error:
        raise CannotStart(f"Redis failed before the end ({type(error).__name__}). Run it again.") from None
