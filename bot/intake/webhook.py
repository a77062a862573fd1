"""Takes the updates that Telegram posts, and tells Telegram whether to post them at all."""

import asyncio
import hmac
import json
import logging
from itertools import chain, repeat

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramRetryAfter
from aiogram.methods import DeleteWebhook, SetWebhook, TelegramMethod
from aiohttp import web

from bot.intake.inbox import UPDATE_KINDS, Inbox, without_rich_text
from engine.store import Unavailable

PATH = "/telegram"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MOST_BYTES = 4 * 1024 * 1024
PAUSES = (0.2, 1, 2, 5, 30)

log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, public_url: str, secret: str) -> None:
        self._bot = bot
        self._inbox = inbox
        self._url = public_url + PATH
        self._secret = secret

    async def register(self) -> None:
        await _insist(
            self._bot, SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=UPDATE_KINDS)
        )

    async def receive(self, request: web.Request) -> web.Response:
        """Telegram posts again whatever is not answered with 200, and holds its chat's later updates back."""
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return web.Response(status=401)
        try:
            body = await request.clone(client_max_size=MOST_BYTES).read()
            update = json.loads(body, object_hook=without_rich_text)
        except (ValueError, RecursionError, web.HTTPRequestEntityTooLarge):
            update = None
        if not (isinstance(update, dict) and "update_id" in update):
            log.warning("An update cannot be read, and is skipped")
            return web.Response()
        try:
            await self._inbox.receive(update)
        except Unavailable:
            return web.Response(status=503)
        return web.Response()


async def unhook(bot: Bot) -> None:
    """Clears the way for polling. Updates that are waiting stay."""
    await _insist(bot, DeleteWebhook())


async def _insist(bot: Bot, method: TelegramMethod[bool]) -> None:
    """A new host name may take minutes to be known, and until then Telegram refuses it."""
    for pause in chain(PAUSES, repeat(PAUSES[-1])):
        try:
            await bot(method)
            return
        except AiogramError as error:
            why = error.message if isinstance(error, TelegramBadRequest) else type(error).__name__
            log.warning("Telegram did not take %s (%s); it will be asked again", method.__api_method__, why)
            await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else pause)
