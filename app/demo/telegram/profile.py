"""What the bot says about itself: its command menus, its menu button and its descriptions."""

import re
from collections.abc import Iterator

from app.demo.telegram import parameters, wire
from app.demo.telegram.errors import BadRequest
from app.demo.telegram.keyboards import check_web_app_url
from app.demo.telegram.models import Chat, User
from app.demo.telegram.parameters import Command, MenuButton, Scope
from app.demo.telegram.world import World

COMMAND = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE = re.compile(r"(?:[a-z]{2})?")
COMMANDS_LIMIT = 100
COMMAND_DESCRIPTION_LIMIT = 256
DESCRIPTION_LIMIT = 512
SHORT_DESCRIPTION_LIMIT = 120
DEFAULT_SCOPE = Scope(type="default")


class Profile:
    def __init__(self, world: World) -> None:
        self._world = world
        self.has_main_web_app = False
        self.main_web_app_url: str | None = None
        self.privacy_mode = False
        self.inline_mode = False
        self.inline_feedback = False
        """The bot is told which inline result was picked."""
        self.commands: dict[tuple[Scope, str], list[Command]] = {}
        self.menu_buttons: dict[int | None, MenuButton] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

    def commands_for(self, user: User, chat: Chat) -> list[Command]:
        """The menu that this user sees here: the narrowest scope wins, and then their language."""
        for scope in _scopes(user, chat):
            for language in _languages(user):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def menu_button_for(self, user: User) -> MenuButton:
        return self.menu_buttons.get(user.id) or self.menu_buttons.get(None) or MenuButton(type="commands")

    def main_web_app_for(self, user: User) -> str | None:
        """Where a `startapp` link leads. With no BotFather here, the menu button stands in."""
        button = self.menu_button_for(user).web_app
        return (self.main_web_app_url or (button.url if button else None)) if self.has_main_web_app else None

    def description_for(self, user: User) -> str:
        return next(filter(None, map(self.descriptions.get, _languages(user))), "")

    def get_me(self, _: parameters.Parameters) -> object:
        usernames = self._world.bot_usernames
        several = wire.present(active_usernames=usernames if len(usernames) > 1 else None)
        return (
            wire.user(self._world.bot)
            | several
            | {
                "can_join_groups": True,
                "can_read_all_group_messages": not self.privacy_mode,
                "supports_inline_queries": self.inline_mode,
                "has_main_web_app": self.has_main_web_app,
            }
        )

    def set_commands(self, call: parameters.SetCommands) -> object:
        if len(call.commands) > COMMANDS_LIMIT:
            raise BadRequest("BOT_COMMANDS_TOO_MUCH")
        for command in call.commands:
            if not COMMAND.fullmatch(command.command):
                raise BadRequest("BOT_COMMAND_INVALID")
            if not 1 <= len(command.description) <= COMMAND_DESCRIPTION_LIMIT:
                raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
        self.commands[self._menu_key(call)] = call.commands
        return self._changed()

    def get_commands(self, call: parameters.InScope) -> object:
        return [command.model_dump() for command in self.commands.get(self._menu_key(call), [])]

    def delete_commands(self, call: parameters.InScope) -> object:
        self.commands.pop(self._menu_key(call), None)
        return self._changed()

    def set_menu_button(self, call: parameters.SetMenuButton) -> object:
        button = call.menu_button
        if call.chat_id is not None and call.chat_id not in self._world.users:
            raise BadRequest("user not found")
        if button and button.type == "web_app":
            check_web_app_url(button.web_app.url if button.web_app else "", "menu button")
        if button and button.type != "default":
            self.menu_buttons[call.chat_id] = button
        else:
            self.menu_buttons.pop(call.chat_id, None)
        return self._changed()

    def set_description(self, call: parameters.SetDescription) -> object:
        if len(call.description) > DESCRIPTION_LIMIT:
            raise BadRequest("BOT_DESC_INVALID")
        self.descriptions[_checked_language(call.language_code)] = call.description
        return self._changed()

    def set_short_description(self, call: parameters.SetDescription) -> object:
        if len(call.short_description) > SHORT_DESCRIPTION_LIMIT:
            raise BadRequest("BOT_SHARETEXT_INVALID")
        self.short_descriptions[_checked_language(call.language_code)] = call.short_description
        return self._changed()

    def _menu_key(self, call: parameters.InScope) -> tuple[Scope, str]:
        scope = call.scope or DEFAULT_SCOPE
        if scope.chat_id is not None:
            self._world.known_chat(scope.chat_id)
        return scope, _checked_language(call.language_code)

    def _changed(self) -> bool:
        self._world.changes.announce()
        return True


def _checked_language(code: str) -> str:
    if not LANGUAGE.fullmatch(code):
        raise BadRequest("invalid language code specified")
    return code


def _languages(user: User) -> tuple[str, str]:
    return (user.language_code or "")[:2], ""


def _scopes(user: User, chat: Chat) -> Iterator[Scope]:
    if chat.is_private:
        yield Scope(type="chat", chat_id=chat.id)
        yield Scope(type="all_private_chats")
    else:
        yield Scope(type="chat_member", chat_id=chat.id, user_id=user.id)
        if chat.is_admin(user):
            yield Scope(type="chat_administrators", chat_id=chat.id)
        yield Scope(type="chat", chat_id=chat.id)
        if chat.is_admin(user):
            yield Scope(type="all_chat_administrators")
        yield Scope(type="all_group_chats")
    yield DEFAULT_SCOPE
