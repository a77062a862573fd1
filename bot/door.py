"""Asks Telegram who belongs to a group."""

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.exceptions import AiogramError

PATIENCE_SECONDS = 4


class Door:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def admits(self, chat_id: int, player: int) -> bool:
        """Only a ban keeps someone out: unless the bot is an admin, a member may be reported as gone."""
        return await self._status(chat_id, player) != ChatMemberStatus.KICKED

    async def is_admin(self, chat_id: int, player: int) -> bool:
        return await self._status(chat_id, player) in (
            ChatMemberStatus.CREATOR,
            ChatMemberStatus.ADMINISTRATOR,
        )

    async def _status(self, chat_id: int, player: int) -> str | None:
        try:
            return (await self._bot.get_chat_member(chat_id, player, PATIENCE_SECONDS)).status
        except AiogramError:
            return None
