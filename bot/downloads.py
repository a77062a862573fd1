"""Fetches a file from Telegram, or from the folder of a self-hosted Bot API server."""

import asyncio
from pathlib import Path

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiohttp import ClientError, ClientResponseError

DOWNLOAD_SECONDS = 10


class NotFetched(Exception):
    """Trying again may help."""


class OutOfReach(NotFetched):
    """Only the host can mend it. Its text names no path, as a path holds the token."""


async def download(bot: Bot, file_id: str) -> bytes:
    try:
        path = (await bot.get_file(file_id, DOWNLOAD_SECONDS)).file_path or ""
        # A server that runs with --local answers with a path on its own disk.
        if Path(path).is_absolute():
            return await asyncio.to_thread(_read, Path(path))
        file = await bot.download_file(path, timeout=DOWNLOAD_SECONDS)
    except ClientResponseError as error:
        if error.status == 404:
            raise OutOfReach("the Bot API server serves no files") from None
        raise NotFetched(f"Telegram answers {error.status}") from None
    except (AiogramError, ClientError, TimeoutError) as error:
        raise NotFetched(f"Telegram does not answer ({type(error).__name__})") from None
    assert file is not None
    return file.read()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise OutOfReach(f"the Bot API server's folder cannot be read here ({error.strerror})") from None
