"""`fogarena serve`: the bot and the Mini App, for real Telegram."""

from contextlib import AsyncExitStack

from app.errors import CannotStart
from app.private_redis import INSTALL_COMMAND, OLDEST_VERSION, find_program, private_redis
from app.redis_client import connect
from app.server import Server, TelegramUnreachable, WrongToken
from app.settings import Settings
from app.site import address_of, serving, take_port


async def serve(settings: Settings) -> None:
    """Runs until cancelled."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(take_port(settings.host, settings.port))
        redis = await stack.enter_async_context(connect(await _redis_url(settings, stack)))
        server = Server(
            redis,
            token=settings.token.get_secret_value(),
            telegram_api=settings.telegram_api,
            public_url=settings.public_url,
        )
        stack.push_async_callback(server.close)
        username = await _introduce(server, settings)
        await stack.enter_async_context(serving(server.web, listener))

        print(f"Fog Arena is running as https://t.me/{username}, and listening on {address_of(listener)}")
        if not settings.public_url:
            print("FOGARENA_PUBLIC_URL is not set, so the Mini App's buttons are off.")
        await server.run()


async def _redis_url(settings: Settings, stack: AsyncExitStack) -> str:
    if settings.redis_url:
        return settings.redis_url.get_secret_value()
    if program := find_program():
        return await stack.enter_async_context(private_redis(program, settings.data_dir / "serve"))
    raise CannotStart(
        f"Redis {OLDEST_VERSION} or later is needed. Set FOGARENA_REDIS_URL, or install it: {INSTALL_COMMAND}"
    )


async def _introduce(server: Server, settings: Settings) -> str:
    try:
        return await server.introduce()
    except WrongToken:
        raise CannotStart("Telegram does not accept FOGARENA_TOKEN. Copy it again from @BotFather.") from None
    except TelegramUnreachable:
        suspect = "FOGARENA_TELEGRAM_API" if settings.telegram_api else "this machine's network"
        raise CannotStart(f"Cannot reach Telegram. Check {suspect}.") from None
