"""The command that shows a battle's broadcast."""

import asyncio

from bot.cards.battle import open_button
from bot.cards.broadcast import picture_of
from bot.cards.parts import broadcast_line, title
from bot.handlers.battles import show
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import which_room
from bot.post import Post, lines
from engine.protocol.refusal import Refusal


async def broadcast(context: RequestContext) -> None:
    """In a group, it is on the battle's own card."""
    room = await which_room(
        context, lambda room: room.has_begun and room.lobby.terms.broadcast > 0, none="chat-no-battle"
    )
    room.check_begun()
    sheet = await context.sheet(room)
    if not sheet.view.broadcast:
        raise Refusal("broadcast-refusal-off")
    if context.group:
        return await show(context, room)
    picture = await asyncio.to_thread(picture_of, sheet.view, sheet.view.broadcast, sheet.speaker)
    post = Post.of(lines(title(sheet), broadcast_line(sheet)), [open_button(sheet, private=True)])
    return await context.reply(post.with_picture(picture, fallback=post))
