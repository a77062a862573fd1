"""The buttons under a result that ask for its animation, its record or its journal."""

from math import ceil
from typing import get_args

from bot import floods
from bot.exports.exporter import EXPORT, Kind, Request
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import which_room
from engine.protocol.refusal import Refusal
from engine.store.jobs.queue import Job
from engine.store.rate_limits import Window

REPEAT_SECONDS = 10 * 60
MOST_IN_A_CHAT = 12
"""In that time, of all battles together."""


async def export(context: RequestContext) -> None:
    kind = next((kind for kind in get_args(Kind) if kind == context.call.args), None)
    if kind is None or not context.call.room:
        raise Refusal("chat-old-button")
    room = await which_room(context, none="chat-no-battle")
    if room.battle is None or room.active:
        raise Refusal("refusal-not-over")
    if await context.admit(floods.Kind.ANSWER, f"{room.id} {kind}") is floods.Verdict.TOO_MANY:
        raise Refusal("chat-too-many")
    store, chat = context.services.store, context.address.chat_id
    windows = [
        Window(f"{EXPORT}:{chat}:{room.id}:{kind}", 1, REPEAT_SECONDS),
        Window(f"{EXPORT}:{chat}", MOST_IN_A_CHAT, REPEAT_SECONDS),
    ]
    if free_at := await store.budget.spend(EXPORT, windows):
        minutes = ceil(min(free_at - store.now(), REPEAT_SECONDS) / 60)
        return await context.notify(context.say("export-too-soon", minutes=minutes))
    request = Request(
        id=context.command_id,
        kind=kind,
        room=room.id,
        language=room.language if context.group else context.player.language,
        topic=context.address.topic,
        reply_to=context.message_id,
        asker=context.player.number,
    )
    await store.mailboxes.post(Job(EXPORT, str(chat)), request.id, request.model_dump_json())
    return await context.notify(context.say("export-on-its-way"))
