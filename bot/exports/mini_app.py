"""What the Mini App asks of the bot for a finished battle."""

from contextlib import suppress

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import InlineQueryResultArticle, InputTextMessageContent

from bot.cards import Sheet
from bot.cards.result import shared_result
from bot.exports.exporter import Kind, Request, animation, queue_export
from bot.links import Links
from engine.protocol.refusal import Refusal
from engine.services import Services
from engine.services.rooms.room import Room
from engine.store.rate_limits import Window

PREPARING_SECONDS = 5
MOST_PREPARED_A_MINUTE = 6


class MiniAppExports:
    def __init__(self, bot: Bot, services: Services, links: Links) -> None:
        self._bot = bot
        self._services = services
        self._links = links

    async def animation(self, room: Room, player: int, language: str) -> bytes:
        return await animation(self._services, room, await self._public_sheet(room, language), player)

    async def send(self, room: Room, kind: Kind, player: int, language: str, command_id: str) -> None:
        request = Request(id=f"app:{command_id}", kind=kind, room=room.id, language=language, asker=player)
        if minutes := await queue_export(self._services.store, player, request):
            raise Refusal("export-too-soon", minutes=minutes)

    async def prepare_result(self, room: Room, player: int, language: str) -> str | None:
        """The id of a message that this player may send to any chat, or None if Telegram gives none."""
        window = Window(f"prepare:{player}", MOST_PREPARED_A_MINUTE, 60)
        if await self._services.store.budget.spend("prepare", [window]):
            return None
        sheet = await self._public_sheet(room, language)
        post = shared_result(sheet)
        article = InlineQueryResultArticle(
            id=room.id,
            title=sheet.speaker(sheet.view.title),
            input_message_content=InputTextMessageContent(message_text=post.html),
            reply_markup=post.keyboard,
        )
        with suppress(AiogramError):
            prepared = await self._bot.save_prepared_inline_message(
                player,
                article,
                allow_user_chats=True,
                allow_group_chats=True,
                allow_channel_chats=True,
                request_timeout=PREPARING_SECONDS,
            )
            return prepared.id
        return None

    async def _public_sheet(self, room: Room, language: str) -> Sheet:
        return Sheet.of(await self._services.rooms.show(room, None), language, self._links)
