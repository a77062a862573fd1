"""Makes the Bot API client."""

import json
from typing import Any, ClassVar, TypeVar

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import Response, TelegramMethod
from aiogram.types import ChatMemberAdministrator, ChatMemberRestricted
from prometheus_client import Counter

from bot.disabled_buttons import DisabledButtons

REQUEST_SECONDS = 20

CALLS = Counter("fogarena_telegram_calls", "Bot API calls that were answered", ["method", "status"])

T = TypeVar("T")

_REQUIRED_RIGHTS = {
    status: [
        name for name, field in model.model_fields.items() if name.startswith("can_") and field.is_required()
    ]
    for status, model in (("administrator", ChatMemberAdministrator), ("restricted", ChatMemberRestricted))
}


class _Session(AiohttpSession):
    _answer_types: ClassVar[set[type]] = set()
    """pydantic holds them weakly, and would build their schemas again after each garbage collection."""

    def check_response(
        self, bot: Bot, method: TelegramMethod[T], status_code: int, content: str
    ) -> Response[T]:
        CALLS.labels(method.__api_method__, status_code).inc()
        answer = super().check_response(bot, method, status_code, content)
        self._answer_types.add(type(answer))
        return answer


def create_bot(token: str, telegram_api: str | None) -> Bot:
    api = TelegramAPIServer.from_base(telegram_api) if telegram_api else PRODUCTION
    session = _Session(api=api, timeout=REQUEST_SECONDS, json_loads=_without_quotes)
    session.middleware(DisabledButtons())
    return Bot(token, session, DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True))


def with_every_right(fields: dict[str, Any]) -> dict[str, Any]:
    """Gives a chat member, as not granted, each right that aiogram requires and an older server lacks."""
    for right in _REQUIRED_RIGHTS.get(str(fields.get("status")), ()):
        fields.setdefault(right, False)
    return fields


def _without_quotes(text: str) -> Any:
    """A sent reply comes back quoting its parent. If aiogram could not read that, it would seem unsent."""
    answer = json.loads(text, object_hook=with_every_right)
    if isinstance(answer, dict) and isinstance(answer.get("result"), dict):
        answer["result"].pop("reply_to_message", None)
    return answer
