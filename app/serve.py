"""`fogarena serve`: the bot and the Mini App, for real Telegram."""

import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

from app.doctor.redis_checks import another_bots, check_primaries
from app.errors import CannotStart
from app.metrics import metrics_app
from app.open_files import raise_open_files_limit
from app.server import Server, TelegramUnreachable, WrongToken
from app.settings import Settings
from app.site import address_of, serving, take_port
from app.storage import served_redis
from engine.services.backups import RESTORING
from engine.store.owner import claim, owner_of
from engine.store.redis.client import Client, Unavailable
from engine.store.redis.pipeline import Pipeline

FEW_OPEN_FILES = 4096

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Runs until cancelled."""
    if (most := raise_open_files_limit()) < FEW_OPEN_FILES:
        log.warning(
            "This process may open only %d files, and each player's or spectator's socket is one. "
            "Fix: raise the hard limit, with LimitNOFILE in systemd or ulimits in Docker.",
            most,
        )
    async with AsyncExitStack() as stack:
        listener, metrics = stack.enter_context(take_port(settings.host, settings.port)), None
        if settings.metrics_port is not None:
            metrics = stack.enter_context(take_port(settings.metrics_host, settings.metrics_port, "METRICS_"))
        redis = await stack.enter_async_context(served_redis(settings))
        await _check_store(redis, settings.bot_id)
        server = Server(
            redis,
            token=settings.token.get_secret_value(),
            telegram_api=settings.telegram_api,
            public_url=settings.public_url,
            webhook_secret=settings.hook_secret if settings.updates == "webhook" else None,
            shares_store=settings.redis_url is not None,
            rate_limit=settings.rate_limit,
            keep_days=settings.keep_days,
        )
        stack.push_async_callback(server.close)
        username = await _introduce(server, settings)
        # Only now, so that a mistyped token does not take a new store.
        with _refusing_if_unavailable():
            _check_owner(await claim(server.store.pipeline, settings.bot_id), settings.bot_id)
        await stack.enter_async_context(serving(server.web, listener))

        print(f"Fog Arena is running as https://t.me/{username}, and listening on {address_of(listener)}")
        if not settings.public_url:
            print("FOGARENA_PUBLIC_URL is not set, so the Mini App's buttons are off.")
        if metrics:
            await stack.enter_async_context(serving(metrics_app(server.store), metrics))
            print(f"Metrics are at {address_of(metrics)}/metrics")
        await server.run()


async def _check_store(redis: Client, bot_id: int) -> None:
    findings = await check_primaries(redis)
    if refusals := [finding.in_one_line for finding in findings if finding.stops_serve]:
        raise CannotStart(" ".join(refusals))
    pipeline = Pipeline(redis)
    with _refusing_if_unavailable():
        if await pipeline.ask("EXISTS", RESTORING):
            raise CannotStart("A restore into this store has not finished. Wait for it, or run it again.")
        _check_owner(await owner_of(pipeline) or bot_id, bot_id)
    for finding in findings:
        if finding.is_logged:
            log.warning("%s", finding.in_one_line)


def _check_owner(owner: int, bot_id: int) -> None:
    if owner != bot_id:
        raise CannotStart(another_bots(owner, bot_id).in_one_line)


@contextmanager
def _refusing_if_unavailable() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise CannotStart(f"Cannot use the Redis of FOGARENA_REDIS_URL: {error}") from None


async def _introduce(server: Server, settings: Settings) -> str:
    try:
        return await server.introduce()
    except WrongToken:
        raise CannotStart("Telegram does not accept FOGARENA_TOKEN. Copy it again from @BotFather.") from None
    except TelegramUnreachable:
        suspect = "FOGARENA_TELEGRAM_API" if settings.telegram_api else "this machine's network"
        raise CannotStart(f"Cannot reach Telegram. Check {suspect}.") from None
