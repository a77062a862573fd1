"""Imports aiogram without building a validator for each of the Bot API's types.

aiogram builds some 450 as it is imported, which takes 90 MB more than the few that the bot uses. It leaves
its methods for pydantic to build on first use, and here the types are left in the same way.
"""

from collections.abc import Iterator
from itertools import chain

from pydantic import BaseModel

_BUILT_AT_ONCE = (
    # The first use of these would hold up the event loop.
    *("Chat", "Message", "CallbackQuery", "Update", "InlineQueryResultArticle"),
    # These are made in threads, and building is not thread-safe.
    *("WebAppInfo", "InlineKeyboardButton", "InlineKeyboardMarkup"),
)
_METHODS_BUILT_AT_ONCE = ("EditMessageText", "SavePreparedInlineMessage")
"""Each takes some 30 ms, and any other that the bot calls a few."""


def import_aiogram() -> None:
    """Must come before any other import of it, or it saves nothing."""
    rebuild = vars(BaseModel)["model_rebuild"]
    BaseModel.model_rebuild = classmethod(lambda *_, **__: None)  # type: ignore[assignment, method-assign]
    try:
        from aiogram import methods, types
        from aiogram.client.context_controller import BotContextController
    finally:
        BaseModel.model_rebuild = rebuild  # type: ignore[method-assign]
    # The types name each other in strings, which their own modules cannot resolve.
    for model in chain(_family(methods.Response), _family(BotContextController)):
        model.__pydantic_parent_namespace__ = vars(types)
    for name in _BUILT_AT_ONCE:
        getattr(types, name).model_rebuild()
    for name in _METHODS_BUILT_AT_ONCE:
        getattr(methods, name).model_rebuild()


def _family(model: type[BaseModel]) -> Iterator[type[BaseModel]]:
    yield model
    for child in model.__subclasses__():
        yield from _family(child)
