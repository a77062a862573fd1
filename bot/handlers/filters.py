"""Filters that run on the event loop, for aiogram would hand each plain one to a thread."""

from collections.abc import Awaitable, Callable

from aiogram.types import TelegramObject
from magic_filter import MagicFilter


def when(*conditions: MagicFilter) -> Callable[[TelegramObject], Awaitable[bool]]:
    async def hold(event: TelegramObject) -> bool:
        return all(condition.resolve(event) for condition in conditions)

    return hold
