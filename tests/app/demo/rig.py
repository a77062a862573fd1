"""The parts that belong to an event loop, which for the page's tests is that of their browser."""

import asyncio
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.app.demo.toy_bot import toy_bot

TOKEN = "42:TEST"


class QuickSession(AiohttpSession):
    async def close(self):
        # aiogram pauses for a quarter of a second to let TLS wind down, and there is none here.
        if self._session:
            await self._session.close()


@asynccontextmanager
async def serving(telegram):
    async def mini_app(_):
        return web.FileResponse(Path(__file__).with_name("mini_app.html"))

    root = web.Application(client_max_size=16 * 1024)
    root.router.add_get("/app", mini_app)
    root.add_subapp("/demo/", telegram.app())
    async with TestServer(root) as server:
        yield server


def bot_of(server):
    session = QuickSession(api=TelegramAPIServer.from_base(str(server.make_url("/demo"))))
    return Bot(TOKEN, session, DefaultBotProperties(parse_mode="HTML"))


@asynccontextmanager
async def playing(bot, telegram, server):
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
