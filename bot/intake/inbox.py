"""Keeps each chat's updates until they are handled: once, and in order."""

import json
import logging
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update

from bot.client import with_every_right
from bot.intake.queries import Queries
from engine.store import Store, Unavailable
from engine.store.jobs.queue import Job

INBOX = "inbox"
UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "inline_query", "chosen_inline_result"]

RawUpdate = dict[str, Any]

log = logging.getLogger(__name__)


class Inbox:
    def __init__(self, store: Store, bot: Bot, dispatcher: Dispatcher) -> None:
        self._mailboxes = store.mailboxes
        self._bot = bot
        self._dispatcher = dispatcher
        self.queries = Queries(self._feed)

    async def receive(self, update: RawUpdate) -> None:
        """Once this returns, the update may be acknowledged."""
        match update:
            case {"inline_query": {"from": {"id": int(asker)}}}:
                self.queries.take(asker, update)
                return
        chat_id = _chat_id(update)
        if chat_id is None:
            log.warning("Update %s belongs to no chat, and is skipped", update.get("update_id"))
            return
        await self._mailboxes.post(Job(INBOX, str(chat_id)), str(update["update_id"]), json.dumps(update))

    async def handle(self, job: Job) -> None:
        while (letter := await self._mailboxes.first(job)) is not None:
            await self._feed(json.loads(letter, object_hook=with_every_right))
            await self._mailboxes.discard(job, letter)

    async def _feed(self, raw: RawUpdate) -> None:
        try:
            update = Update.model_validate(raw, context={"bot": self._bot})
        except (ValueError, TypeError, RecursionError):
            # The error would quote the update, which may hold a secret order.
            log.warning("Update %s cannot be read, and is skipped", raw["update_id"])
            return
        try:
            await self._dispatcher.feed_update(self._bot, update)
        except Unavailable:
            raise
        except Exception:
            log.exception("Update %s failed, and is skipped", update.update_id)


def without_rich_text(fields: dict[str, Any]) -> dict[str, Any]:
    """Each level of it takes aiogram about 28 times longer to validate, and the bot has no use for it."""
    fields.pop("rich_message", None)
    return fields


def _chat_id(update: RawUpdate) -> int | None:
    match update:
        case (
            {"message": {"chat": {"id": int(chat_id)}}}
            | {"callback_query": {"message": {"chat": {"id": int(chat_id)}}}}
            | {"callback_query": {"from": {"id": int(chat_id)}}}
            | {"chosen_inline_result": {"from": {"id": int(chat_id)}}}
            | {"my_chat_member": {"chat": {"id": int(chat_id)}}}
        ):
            return chat_id
    return None
