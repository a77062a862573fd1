"""Asks Telegram about the bot, and knocks at its public address."""

import time
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import User, WebhookInfo
from aiohttp import (
    ClientConnectorCertificateError,
    ClientError,
    ClientSession,
    ClientTimeout,
    WSServerHandshakeError,
)

from app.doctor.findings import Finding
from app.settings import Settings
from bot.client import create_bot
from bot.downloads import NotFetched, OutOfReach, download
from bot.intake.webhook import PATH

PATIENCE_SECONDS = 10
RECENT_SECONDS = 10 * 60
HOOK_PORTS = (None, 80, 88, 443, 8443)

_URL = "public URL"


async def examine_bot(settings: Settings) -> list[Finding]:
    address = await examine_address(settings.public_url, f"{settings.host}:{settings.port}")
    async with create_bot(settings.token.get_secret_value(), settings.telegram_api).context() as bot:
        try:
            me, hook = await bot.get_me(PATIENCE_SECONDS), await bot.get_webhook_info(PATIENCE_SECONDS)
        except (TelegramUnauthorizedError, TelegramNotFound):
            fix = "copy it again from @BotFather (/mybots, API Token) into FOGARENA_TOKEN"
            return [Finding("FAIL", "token", "Telegram does not accept it", fix), address]
        except AiogramError as error:
            fix = "check FOGARENA_TELEGRAM_API" if settings.telegram_api else "check this machine's network"
            return [
                Finding("FAIL", "token", f"Telegram does not answer ({type(error).__name__})", fix),
                address,
            ]
        uploads = [await _uploads(bot)] if settings.telegram_api else []
    token = Finding("ok", "token", f"it is @{me.username}'s")
    return [
        token,
        _groups(me),
        _privacy(me),
        _inline_mode(me),
        _main_app(me, settings),
        address,
        _webhook(hook, settings),
        *uploads,
    ]


async def examine_address(url: str | None, listener: str) -> Finding:
    if url is None:
        fix = "to turn it on, put an HTTPS proxy in front of the port, and set FOGARENA_PUBLIC_URL"
        return Finding(
            "note", _URL, "none is set, so there is no Mini App and play is in the chat alone", fix
        )
    proxy = f"start `fogarena serve`, and have the proxy of that host name pass everything to {listener}"
    try:
        async with ClientSession(timeout=ClientTimeout(PATIENCE_SECONDS)) as http:
            async with http.get(f"{url}/healthz", allow_redirects=False) as response:
                if response.status != 200 or b'"ok"' not in await response.content.read(100):
                    return Finding(
                        "FAIL", _URL, f"{url}/healthz answers {response.status}, not Fog Arena's ok", proxy
                    )
            await (await http.ws_connect(f"{url}/api/v1/socket")).close()
    except ClientConnectorCertificateError:
        fix = "get one from a public authority; Caddy does that by itself once ports 80 and 443 reach it"
        return Finding("FAIL", _URL, f"the certificate of {url} is not trusted", fix)
    except WSServerHandshakeError:
        return Finding(
            "FAIL", _URL, "WebSockets do not get through", "have the proxy pass the Upgrade header"
        )
    except (ClientError, TimeoutError) as error:
        return Finding(
            "FAIL", _URL, f"{url} does not answer ({type(error).__name__})", f"check its DNS, {proxy}"
        )
    return Finding("ok", _URL, f"{url} serves the Mini App and its socket")


async def _uploads(bot: Bot) -> Finding:
    """Fetches one of Telegram's own topic icons, which any bot may ask for."""
    again = "check the Bot API server, and run this again"
    try:
        icons = await bot.get_forum_topic_icon_stickers(PATIENCE_SECONDS)
        await download(bot, icons[0].file_id)
    except OutOfReach as error:
        fix = "run the Bot API server with --local, and let Fog Arena read its --dir at the same path"
        return Finding("FAIL", "uploads", f"{error}, so nobody can send a map or kits as a file", fix)
    except NotFetched as error:
        return Finding("FAIL", "uploads", f"a file could not be fetched: {error}", again)
    except AiogramError as error:
        return Finding("FAIL", "uploads", f"there was no file to try ({type(error).__name__})", again)
    return Finding("ok", "uploads", "files that people send can be fetched from the Bot API server")


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return Finding("ok", "groups", "the bot may be added to them")
    return Finding(
        "FAIL", "groups", "the bot cannot be added to any", "send @BotFather /setjoingroups, and pick Enable"
    )


def _privacy(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return Finding("ok", "privacy mode", "it is off, so every command in a group arrives")
    state = f"it is on, so in a group only buttons and /command@{me.username} are sure to arrive"
    fix = "make the bot a group's admin, or send @BotFather /setprivacy, pick Disable, and add the bot again"
    return Finding("note", "privacy mode", state, fix)


def _inline_mode(me: User) -> Finding:
    if me.supports_inline_queries:
        return Finding(
            "ok", "inline mode", f"it is on, so typing @{me.username} in any chat offers a challenge"
        )
    fix = (
        "send @BotFather /setinline, give a hint such as `rules, pace, map`, and restart `fogarena serve`. "
        "With /setinlinefeedback at 100%, a challenge that nobody has tapped also shows when it has expired"
    )
    return Finding("note", "inline mode", "it is off, so nobody can post a challenge in another chat", fix)


def _main_app(me: User, settings: Settings) -> Finding:
    subject = "main Mini App"
    if settings.public_url is None:
        return Finding("ok", subject, "not needed without a public URL")
    if me.has_main_web_app:
        return Finding(
            "ok", subject, f"it is set. Telegram does not say to what: it should be {settings.public_url}/"
        )
    fix = f"in @BotFather: /mybots, Bot Settings, Configure Mini App, and give {settings.public_url}/"
    return Finding(
        "note", subject, "none is set, so a group's Open button leads through the private chat", fix
    )


def _webhook(hook: WebhookInfo, settings: Settings) -> Finding:
    restart = "restart `fogarena serve`, and stop any other program that uses this token"
    if settings.updates == "polling":
        if hook.url:
            return Finding("FAIL", "webhook", "one is set, so polling gets nothing", restart)
        return Finding("ok", "webhook", "none is set, as polling needs")
    expected = f"{settings.public_url}{PATH}"
    if not settings.telegram_api and urlsplit(expected).port not in HOOK_PORTS:
        fix = "serve FOGARENA_PUBLIC_URL on port 443, 80, 88 or 8443, or use polling"
        return Finding("FAIL", "webhook", "Telegram calls no such port", fix)
    if hook.url != expected:
        return Finding(
            "FAIL", "webhook", "it is set to another address" if hook.url else "none is set", restart
        )
    if hook.last_error_date and time.time() - hook.last_error_date.timestamp() < RECENT_SECONDS:
        state = (
            f"Telegram lately failed to deliver ({hook.last_error_message}); {hook.pending_update_count} wait"
        )
        fix = "mend the public URL; for a 401, give all workers the same FOGARENA_WEBHOOK_SECRET"
        return Finding("FAIL" if hook.pending_update_count else "note", "webhook", state, fix)
    return Finding("ok", "webhook", f"Telegram posts to {expected}")
