"""A local Telegram on a port, a real aiogram client pointed at it, and a clock that tests move."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import web
from aiohttp.test_utils import TestServer

from app.demo.telegram import LocalTelegram
from tests.app.demo.toy_bot import toy_bot

TOKEN = "42:TEST"


@dataclass
class Clock:
    now: float = 1_800_000_000.0


class QuickSession(AiohttpSession):
    async def close(self):
        # aiogram pauses for a quarter of a second to let TLS wind down, and there is none here.
        if self._session:
            await self._session.close()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def limits():
    return False


@pytest.fixture
def telegram(clock, limits):
    return LocalTelegram(TOKEN, lambda: clock.now, limits)


@pytest.fixture
async def server(telegram):
    async def mini_app(_):
        return web.FileResponse(Path(__file__).with_name("mini_app.html"))

    root = web.Application(client_max_size=16 * 1024)
    root.router.add_get("/app", mini_app)
    root.add_subapp("/demo/", telegram.app())
    async with TestServer(root) as server:
        yield server


@pytest.fixture
async def bot(server):
    session = QuickSession(api=TelegramAPIServer.from_base(str(server.make_url("/demo"))))
    async with Bot(TOKEN, session, DefaultBotProperties(parse_mode="HTML")) as bot:
        yield bot


@pytest.fixture
def anna(telegram):
    return telegram.add_user("Anna", "ru", "anna_k")


@pytest.fixture
def private(telegram, anna):
    return telegram.say(anna, "/start").chat


@pytest.fixture
def group(telegram, anna):
    return telegram.create_group("Club", admins=[anna])


@pytest.fixture
async def settle(bot, telegram, server):
    """Runs the toy bot, and gives a function that waits until it has handled every update."""
    dispatcher = await toy_bot(bot, str(server.make_url("/app")))

    async def poll():
        offset = None
        while True:
            for update in await bot.get_updates(offset, timeout=30):
                await dispatcher.feed_update(bot, update)
                offset = update.update_id + 1

    async def settled():
        await asyncio.wait_for(telegram.confirmed(), 20)

    polling = asyncio.create_task(poll())
    yield settled
    polling.cancel()
    with suppress(asyncio.CancelledError):
        await polling
