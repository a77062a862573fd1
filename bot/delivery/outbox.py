"""Each chat's queue of one-off messages, such as answers to commands."""

import logging
from functools import partial

from aiogram.exceptions import TelegramAPIError
from pydantic import BaseModel

from bot.delivery.courier import Address, Courier, MessageGone, Shut, Wait
from bot.delivery.limits import Urgency
from bot.post import Post
from engine.services import Services
from engine.store.jobs import Job

OUTBOX = "outbox"
MOST_WAITING = 24
"""A flood of commands goes unanswered beyond this, or a group would hear answers for hours."""

log = logging.getLogger(__name__)


class Letter(BaseModel):
    id: str
    """Posting a letter with the same id again does nothing."""
    post: Post
    topic: int | None = None
    reply_to: int | None = None
    replaces: int | None = None
    silent: bool = False
    otherwise: Post | None = None
    """What to send instead where the post is forbidden, as a file may be."""


class Outbox:
    def __init__(self, services: Services, courier: Courier) -> None:
        self._groups = services.groups
        self._mailboxes = services.store.mailboxes
        self._courier = courier

    async def post(self, chat_id: int, letter: Letter) -> None:
        job = Job(OUTBOX, str(chat_id))
        if await self._mailboxes.count(job) < MOST_WAITING:
            await self._mailboxes.post(job, letter.id, letter.model_dump_json(exclude_none=True))

    async def deliver(self, job: Job) -> float | None:
        while (stored := await self._mailboxes.first(job)) is not None:
            try:
                await self._deliver(int(job.subject), Letter.model_validate_json(stored))
            except Wait as wait:
                return wait.until
            except Shut as reason:
                log.info("Chat %s takes no messages: %s", job.subject, reason)
            except TelegramAPIError as error:
                log.error("Telegram refused a message to chat %s: %s", job.subject, error.message)
            await self._mailboxes.discard(job, stored)
        return None

    async def _deliver(self, chat_id: int, letter: Letter) -> None:
        if chat_id < 0 and (upgraded := (await self._groups.at(chat_id)).telegram_id) != chat_id:
            chat_id, letter = upgraded, Letter(id=letter.id, post=letter.post)
        if letter.replaces:
            try:
                return await self._courier.edit(chat_id, letter.replaces, letter.post, Urgency.REPLY)
            except MessageGone:
                pass
        to = Address(chat_id, letter.topic)
        send = partial(
            self._courier.send, to, urgency=Urgency.REPLY, reply_to=letter.reply_to, silent=letter.silent
        )
        try:
            await send(letter.post)
        except Shut:
            if letter.otherwise is None:
                raise
            await send(letter.otherwise)
        return None
