"""Answers a typed order, or a tap on one of its readings."""

from asyncio import to_thread

from aiogram.types import Message

from bot.buttons import Row
from bot.cards.reading import with_map
from bot.handlers.context import RequestContext
from bot.post import Post
from engine.protocol.scene import Preview
from engine.services.rooms.room import Room


async def answer_reading(context: RequestContext, room: Room, text: str, *rows: Row) -> None:
    """In place of the question and its buttons. Telegram lets nothing but a picture replace a picture."""
    if context.tap and isinstance(context.tap.message, Message) and context.tap.message.photo:
        sheet = await context.sheet(await context.services.rooms.get(room.id))
        await context.replace(await to_thread(with_map, sheet, text, rows, Preview()))
    else:
        await context.replace(Post.of(text, *rows))
