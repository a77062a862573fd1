"""The buttons under a result that ask for its animation, its record or its journal."""

from math import ceil
from typing import get_args

from bot import floods
from bot.exports.exporter import EXPORT, Kind, Request
from bot.handlers.context import Talk
from bot.handlers.room_choice import which_room
from engine.protocol.refusal import Refusal
from engine.store.jobs.queue import Job
from engine.store.rate_limits import Window

REPEAT_SECONDS = 10 * 60
MOST_IN_A_CHAT = 12
"""In that time, of all battles together."""


async def export(talk: Talk) -> None:
    kind = next((kind for kind in get_args(Kind) if kind == talk.call.args), None)
    if kind is None or not talk.call.room:
        raise Refusal("chat-old-button")
    room = await which_room(talk, none="chat-no-battle")
    if room.battle is None or room.active:
        raise Refusal("refusal-not-over")
    if await talk.admit(floods.Kind.ANSWER, f"{room.id} {kind}") is floods.Verdict.TOO_MANY:
        raise Refusal("chat-too-many")
    store, chat = talk.services.store, talk.address.chat_id
    windows = [
        Window(f"{EXPORT}:{chat}:{room.id}:{kind}", 1, REPEAT_SECONDS),
        Window(f"{EXPORT}:{chat}", MOST_IN_A_CHAT, REPEAT_SECONDS),
    ]
    if free_at := await store.budget.spend(EXPORT, windows):
        minutes = ceil(min(free_at - store.now(), REPEAT_SECONDS) / 60)
        return await talk.notify(talk.say("export-too-soon", minutes=minutes))
    request = Request(
        id=talk.command_id,
        kind=kind,
        room=room.id,
        language=room.language if talk.group else talk.player.language,
        topic=talk.address.topic,
        reply_to=talk.message_id,
        asker=talk.player.number,
    )
    await store.mailboxes.post(Job(EXPORT, str(chat)), request.id, request.model_dump_json())
    return await talk.notify(talk.say("export-on-its-way"))
