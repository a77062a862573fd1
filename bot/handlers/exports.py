"""The buttons under a result that ask for its animation, its record or its journal."""

from typing import get_args

from bot import floods
from bot.exports.exporter import Kind, Request, queue_export
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import which_room
from engine.protocol.refusal import Refusal


async def export(context: RequestContext) -> None:
    kind = next((kind for kind in get_args(Kind) if kind == context.call.args), None)
    if kind is None or not context.call.room:
        raise Refusal("chat-old-button")
    room = await which_room(context, none="chat-no-battle")
    if not room.has_begun or room.active:
        raise Refusal("refusal-not-over")
    if await context.admit(floods.Kind.ANSWER, f"{room.id} {kind}") is floods.Verdict.TOO_MANY:
        raise Refusal("chat-too-many")
    request = Request(
        id=context.command_id,
        kind=kind,
        room=room.id,
        language=room.language if context.group else context.player.language,
        topic=context.address.topic,
        reply_to=context.message_id,
        asker=context.player.number,
    )
    if minutes := await queue_export(context.services.store, context.address.chat_id, request):
        return await context.notify(context.say("export-too-soon", minutes=minutes))
    return await context.notify(context.say("export-on-its-way"))
