"""Makes the Bot API client."""

import json
from typing import Any

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer

REQUEST_SECONDS = 20


def create_bot(token: str, telegram_api: str | None) -> Bot:
    api = TelegramAPIServer.from_base(telegram_api) if telegram_api else PRODUCTION
    session = AiohttpSession(api=api, timeout=REQUEST_SECONDS, json_loads=_without_quotes)
    return Bot(token, session, DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True))


def _without_quotes(text: str) -> Any:
    """A sent reply comes back quoting its parent. If aiogram could not read that, it would seem unsent."""
    answer = json.loads(text)
    if isinstance(answer, dict) and isinstance(answer.get("result"), dict):
        answer["result"].pop("reply_to_message", None)
    return answer
