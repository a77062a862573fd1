"""Asks Telegram who belongs to a group."""

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.exceptions import AiogramError
from aiogram.types import ChatMemberRestricted, ResultChatMemberUnion

from engine.lobby.admission import Membership

PATIENCE_SECONDS = 4


class TelegramMembership:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def membership(self, chat_id: int, player: int) -> Membership | None:
        """None when Telegram cannot tell: unless the bot is an admin, it may report a member as gone."""
        member = await self._member(chat_id, player)
        if member is None:
            return None
        if member.status == ChatMemberStatus.KICKED:
            return Membership.BANNED
        if is_in(member):
            return Membership.MEMBER
        return Membership.OUTSIDER if await self.is_admin(chat_id, self._bot.id) else None

    async def is_admin(self, chat_id: int, player: int) -> bool:
        member = await self._member(chat_id, player)
        return member is not None and member.status in (
            ChatMemberStatus.CREATOR,
            ChatMemberStatus.ADMINISTRATOR,
        )

    async def _member(self, chat_id: int, player: int) -> ResultChatMemberUnion | None:
        try:
            return await self._bot.get_chat_member(chat_id, player, PATIENCE_SECONDS)
        except AiogramError:
            return None


def is_in(member: ResultChatMemberUnion) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)
