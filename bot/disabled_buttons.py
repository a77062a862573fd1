"""Sends a disabled button as one, or as the button that it was to a Bot API server before 10.3."""

from typing import TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import Response, TelegramMethod
from aiogram.types import InlineKeyboardMarkup

T = TypeVar("T")


class DisabledButtons(BaseRequestMiddleware):
    """`buttons.disabled` keeps a button's command beside the mark, but Telegram takes only one of the two."""

    def __init__(self) -> None:
        self._are_known = True

    async def __call__(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        keyboard = getattr(method, "reply_markup", None)
        if not isinstance(keyboard, InlineKeyboardMarkup) or not any(
            button.disabled for row in keyboard.inline_keyboard for button in row
        ):
            return await make_request(bot, method)
        if self._are_known:
            try:
                return await make_request(bot, _without("callback_data", method, keyboard))
            except TelegramBadRequest as error:
                # An older server passes over the mark, and is left with a button that has only a text.
                if "text buttons are" not in error.message.lower():
                    raise
                self._are_known = False
        return await make_request(bot, _without("disabled", method, keyboard))


def _without(field: str, method: TelegramMethod[T], keyboard: InlineKeyboardMarkup) -> TelegramMethod[T]:
    rows = [
        [button.model_copy(update={field: None}) if button.disabled else button for button in row]
        for row in keyboard.inline_keyboard
    ]
    return method.model_copy(update={"reply_markup": InlineKeyboardMarkup(inline_keyboard=rows)})
