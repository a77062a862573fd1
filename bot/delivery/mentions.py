"""Lists the messages that name each person and are never drawn again, and erases them after /forget."""

import asyncio
import re
from collections.abc import Iterable
from functools import cache
from html import unescape
from io import BytesIO

from PIL import Image

from bot.delivery.limits import Urgency
from bot.delivery.sender import MessageGone, Sender, Shut, Wait
from bot.post import Post
from engine.services import Services
from engine.services.people.forgetting import ERASE
from engine.services.people.players import Player, names_read, noting_names
from engine.store.jobs.queue import Job
from engine.store.jobs.worker import Handler
from locales import language_for
from locales.speaker import Speaker

MOST_KEPT = 2000

_INDEX = "naming-messages"
_TEXT, _MEDIA = "text", "media"


def with_names_noted(handler: Handler) -> Handler:
    """For a job that writes messages, so that `named_in` can tell whom they name."""

    async def handle(job: Job) -> float | None:
        with noting_names():
            return await handler(job)

    return handle


def named_in(post: Post) -> list[int]:
    """A picture or a file is taken to name everyone whose name this job has read."""
    words = "\n".join([unescape(post.html), *(button.text for row in post.rows for button in row)])
    named = {
        player
        for player, name in names_read()
        if post.has_media or (name in words and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words))
    }
    return sorted(named)


class Mentions:
    def __init__(self, services: Services, sender: Sender) -> None:
        self._services = services
        self._indexes = services.store.indexes
        self._sender = sender

    async def note(
        self, chat_id: int, message_id: int, has_media: bool, named: Iterable[int], written_at: float
    ) -> None:
        """Lists a message under each person whom it names. What is in their own chat is theirs to keep."""
        message = f"{chat_id} {message_id} {_MEDIA if has_media else _TEXT}"
        others = await self._services.players.all([player for player in named if player != chat_id])
        await asyncio.gather(*(self._add(player, message, written_at) for player in others))

    async def erase(self, job: Job) -> float | None:
        """Takes the chats in turn, so that one chat's limit holds up no other."""
        forgotten_at = (await self._services.players.get(int(job.subject))).forgotten_at or 0
        waits: dict[str, float] = {}
        for message in await self._indexes.oldest(_INDEX, job.subject, forgotten_at, MOST_KEPT):
            chat_id, message_id, kind = message.split()
            if chat_id in waits:
                continue
            try:
                await self._erase(int(chat_id), int(message_id), kind == _MEDIA)
            except Wait as wait:
                waits[chat_id] = wait.until
            else:
                await self._indexes.remove(_INDEX, job.subject, message)
        return min(waits.values(), default=None)

    async def _add(self, player: Player, message: str, written_at: float) -> None:
        await self._indexes.add(_INDEX, player.id, message, written_at)
        await self._indexes.keep_newest(_INDEX, player.id, MOST_KEPT)
        if player.forgot_since(written_at):
            await self._services.store.jobs.schedule(Job(ERASE, player.id))

    async def _erase(self, chat_id: int, message_id: int, has_media: bool) -> None:
        """Telegram lets a bot delete its message for 48 hours, and edit it for ever."""
        try:
            if not await self._sender.try_deleting(chat_id, message_id):
                blank = Post.of(Speaker(await self._language_of(chat_id)).say("chat-erased"))
                post = blank.with_picture(_blank_picture(), blank) if has_media else blank
                await self._sender.edit(chat_id, message_id, post, Urgency.REPLY)
        except (MessageGone, Shut):
            return

    async def _language_of(self, chat_id: int) -> str:
        if chat_id > 0:
            return (await self._services.players.get(chat_id)).language
        return language_for((await self._services.groups.at(chat_id)).language)


@cache
def _blank_picture() -> bytes:
    file = BytesIO()
    Image.new("RGB", (320, 32), "grey").save(file, "JPEG")
    return file.getvalue()
