"""Finds the Redis that the settings mean: the host's own, or the private one in the data folder."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from app.errors import CannotStart
from app.private_redis import INSTALL_COMMAND, OLDEST_VERSION, find_program, private_redis, running_at
from app.redis_client import connect
from app.settings import StoreSettings
from engine.store.redis.client import Client


@asynccontextmanager
async def served_redis(settings: StoreSettings) -> AsyncIterator[Client]:
    """For `serve`, which must have a private Redis to itself."""
    async with AsyncExitStack() as stack:
        url = _own_url(settings) or await stack.enter_async_context(
            private_redis(_program(), folder_of(settings))
        )
        yield await stack.enter_async_context(connect(url))


@asynccontextmanager
async def visited_redis(settings: StoreSettings, must_exist: bool = False) -> AsyncIterator[Client]:
    """For the other commands, which join a private Redis if `serve` is running one."""
    folder = folder_of(settings)
    url = _own_url(settings) or await running_at(folder)
    if must_exist and not url and not folder.is_dir():
        raise CannotStart(
            f"There is no data in {folder}. Set FOGARENA_DATA_DIR or FOGARENA_REDIS_URL as for serve."
        )
    async with connect(url) if url else served_redis(settings) as redis:
        yield redis


def folder_of(settings: StoreSettings) -> Path:
    return settings.data_dir / "serve"


def _own_url(settings: StoreSettings) -> str | None:
    return settings.redis_url.get_secret_value() if settings.redis_url else None


def _program() -> str:
    if program := find_program():
        return program
    raise CannotStart(
        f"Redis {OLDEST_VERSION} or later is needed. Set FOGARENA_REDIS_URL, or install it: {INSTALL_COMMAND}"
    )
