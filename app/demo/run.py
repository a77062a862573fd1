"""`fogarena demo`: the real bot and Mini App against a local Telegram, on this machine only."""

import os
import time
import webbrowser
from contextlib import AsyncExitStack
from pathlib import Path
from threading import Thread

from app.demo.telegram import LocalTelegram
from app.errors import CannotStart
from app.private_redis import INSTALL_COMMAND, OLDEST_VERSION, find_program, private_redis
from app.redis_client import connect
from app.server import Server
from app.site import address_of, serving, take_port
from engine.store.redis.client import Client
from locales import Translator, language_for

LOOPBACK = "127.0.0.1"
MOST_PEOPLE = 100
TOKEN = "1000000:local-demo"
"""No secret, and always the same, so that an open Mini App stays signed in through a restart."""


async def demo(data_dir: Path, port: int, *, open_browser: bool) -> None:
    """Runs until cancelled."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(take_port(LOOPBACK, port))
        address = address_of(listener)
        folder, program = data_dir / "demo", find_program()
        server = Server(
            await _redis(program, folder, stack),
            token=TOKEN,
            telegram_api=f"{address}/demo",
            public_url=address,
            frame_ancestors="'self'",
        )
        server.web.add_subapp("/demo/", _telegram(address, folder if program else None).app())
        await stack.enter_async_context(serving(server.web, listener))
        # The last jobs need the local Telegram, so the server closes before the site does.
        stack.push_async_callback(server.close)
        await server.introduce()

        page = f"{address}/demo/"
        print(f"The Fog Arena demo is at {page} (Ctrl+C stops it)")
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[page], daemon=True).start()
        await server.run()


async def _redis(program: str | None, folder: Path, stack: AsyncExitStack) -> Client:
    if program:
        url = await stack.enter_async_context(private_redis(program, folder))
        return await stack.enter_async_context(connect(url))
    try:
        from fakeredis import FakeAsyncRedis
    except ModuleNotFoundError:
        raise CannotStart(
            f"The demo needs Redis {OLDEST_VERSION} or later, or else fakeredis, and neither is installed. "
            f"Run `{INSTALL_COMMAND}`, or install Fog Arena with its demo extra: `uv tool install '.[demo]'`"
        ) from None
    print(
        f"There is no Redis {OLDEST_VERSION} or later, so nothing is kept. To keep battles: {INSTALL_COMMAND}"
    )
    return await stack.enter_async_context(FakeAsyncRedis(decode_responses=True))


def _telegram(mini_app_url: str, folder: Path | None) -> LocalTelegram:
    """With no folder, it keeps nothing."""
    # The bot remembers the ids of updates and taps, so each run starts above the last.
    telegram = LocalTelegram(TOKEN, first_id=int(time.time() * 1000))
    telegram.has_main_web_app = telegram.profile.inline_mode = True
    telegram.profile.main_web_app_url = f"{mini_app_url}/"
    if folder and telegram.keep_in(folder):
        return telegram
    # Redis may know people whose chats are gone, and a newcomer must not be taken for one of them.
    telegram.world.id_offset = int(time.time()) * MOST_PEOPLE
    anna, boris = telegram.add_user("Anna", "ru"), telegram.add_user("Boris", "en")
    title = Translator(language_for(os.environ.get("LANG", "")[:2])).say("demo-group-title")
    telegram.add_bot(telegram.create_group(title, [boris], admins=[anna], with_bot=False), anna)
    return telegram
