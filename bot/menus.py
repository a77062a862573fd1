"""Tells Telegram the bot's command menus, its menu button and its description."""

import asyncio
import logging
from collections.abc import Iterator
from typing import Any

from aiogram import Bot, methods, types
from aiogram.exceptions import AiogramError

from bot.handlers.commands import Place, listed_in
from bot.links import Links
from locales import LANGUAGES, Translator

_SCOPES: dict[Place, types.BotCommandScopeUnion] = {
    Place.GROUP: types.BotCommandScopeAllGroupChats(),
    Place.PRIVATE: types.BotCommandScopeAllPrivateChats(),
}

log = logging.getLogger(__name__)


async def set_menus(bot: Bot, links: Links) -> None:
    """The bot works without them, and they are set again at every start, so a failure is only logged."""
    outcomes = await asyncio.gather(*map(bot, _calls(links)), return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, AiogramError):
            log.warning("Telegram did not take the bot's menus (%s)", type(outcome).__name__)
            return
        if isinstance(outcome, BaseException):
            raise outcome


def _calls(links: Links) -> Iterator[methods.TelegramMethod[Any]]:
    for language in LANGUAGES:
        say, code = Translator(language).say, None if language == LANGUAGES[0] else language
        for place, scope in _SCOPES.items():
            commands = [
                types.BotCommand(command=command, description=say(f"command-{command}"))
                for command in listed_in(place)
            ]
            yield methods.SetMyCommands(commands=commands, scope=scope, language_code=code)
        yield methods.SetMyDescription(description=say("chat-description"), language_code=code)
    if url := links.mini_app():
        label = Translator(LANGUAGES[0]).say("button-menu")
        yield methods.SetChatMenuButton(
            menu_button=types.MenuButtonWebApp(text=label, web_app=types.WebAppInfo(url=url))
        )
    else:
        yield methods.SetChatMenuButton(menu_button=types.MenuButtonCommands())
