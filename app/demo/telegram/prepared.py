"""Messages that the bot prepares for a user of its Mini App to send."""

from dataclasses import dataclass

from app.demo.telegram import parameters
from app.demo.telegram.models import Chat, Entity, Keyboard

LASTS_SECONDS = 24 * 60 * 60
"""Telegram says only that each has a date of expiry. The figure is ours."""


@dataclass(frozen=True)
class Prepared:
    call: parameters.SavePrepared
    text: str
    entities: tuple[Entity, ...]
    keyboard: Keyboard
    expires: int

    def may_go_to(self, chat: Chat) -> bool:
        """A private chat here is always one with the bot."""
        return self.call.allow_bot_chats if chat.is_private else self.call.allow_group_chats
