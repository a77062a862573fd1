"""Makes the Bot API calls that send and edit, and turns each way that they fail into what to do next."""

import asyncio
import gzip
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

from aiogram import Bot, exceptions
from aiogram.methods import (
    DeleteMessage,
    EditMessageCaption,
    EditMessageMedia,
    EditMessageText,
    SendAnimation,
    SendDocument,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import BufferedInputFile, InputMediaPhoto, Message, ReplyParameters

from bot.delivery.limits import Urgency, windows
from bot.post import Post
from bot.telegram_clock import TelegramClock
from engine.services import Services
from engine.store.notes import Notes

RETRY_SECONDS = 3
OUTAGE_RETRY_SECONDS = 60
"""The end of an outage wakes every job at once."""
REFUSALS_KEPT_SECONDS = 60 * 60
"""Longer than what is sent instead may have to wait."""

_NOT_MODIFIED = "message is not modified"
_CANNOT_EDIT = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")

T = TypeVar("T")
Prelude = Callable[[], Awaitable[object]]
"""Done once a call has its place in the budget, just before it is made."""

log = logging.getLogger(__name__)


class Address(NamedTuple):
    chat_id: int
    topic: int | None = None


class Sent(NamedTuple):
    message_id: int
    as_text: bool
    """Its picture or file was refused."""


class Wait(Exception):
    """Not now. The job should run again at `until`, and send what is newest then."""

    def __init__(self, until: float) -> None:
        super().__init__(until)
        self.until = until


class Shut(Exception):
    """The bot may not write there."""


class Refused(Shut):
    """Telegram answered 400, and would answer the same to the same call."""


class MessageGone(Exception):
    """The message cannot be edited, so a new one must take its place."""


class _GzippedFile(BufferedInputFile):
    async def read(self, bot: Bot) -> AsyncGenerator[bytes, None]:
        with gzip.open(BytesIO(self.data)) as file:
            while chunk := file.read(self.chunk_size):
                yield chunk
                await asyncio.sleep(0)


class Sender:
    def __init__(self, bot: Bot, services: Services, clock: TelegramClock) -> None:
        self._bot = bot
        self._clock = clock
        self._services = services
        self._store = services.store
        self._notes = Notes(services.store.pipeline)

    async def send(
        self,
        to: Address,
        post: Post,
        urgency: Urgency,
        *,
        reply_to: int | None = None,
        silent: bool = False,
        prelude: Prelude | None = None,
    ) -> Sent:
        """Sends the post, or its text where its picture or file is refused."""
        common: dict[str, Any] = {
            "chat_id": to.chat_id,
            "message_thread_id": to.topic,
            "disable_notification": silent,
        }
        if reply_to:
            common["reply_parameters"] = ReplyParameters(
                message_id=reply_to, allow_sending_without_reply=True
            )
        if not post.has_media:
            return Sent(await self._send(post, common, urgency, prelude), as_text=False)
        refusal = f"refused:{to.chat_id}:{post.digest}:{post.picture_digest}"
        if not await self._notes.get(refusal):
            try:
                return Sent(await self._send(post, common, urgency, prelude), as_text=False)
            except Refused as refused:
                await self._notes.put(refusal, str(refused), REFUSALS_KEPT_SECONDS)
        try:
            message_id = await self._send(post.as_text, common, urgency, prelude)
        except Shut:
            await self._notes.remove(refusal)
            raise
        await self._notes.remove(refusal)
        return Sent(message_id, as_text=True)

    async def edit(
        self,
        chat_id: int,
        message_id: int,
        post: Post,
        urgency: Urgency,
        *,
        same_picture: bool = False,
        prelude: Prelude | None = None,
    ) -> None:
        gone = f"gone:{chat_id}:{message_id}"
        if await self._notes.get(gone):
            raise MessageGone
        common: dict[str, Any] = {"chat_id": chat_id, "message_id": message_id, "reply_markup": post.keyboard}
        method: TelegramMethod[Any]
        if post.picture is None:
            method = EditMessageText(text=post.html, **common)
        elif same_picture:
            method = EditMessageCaption(caption=post.html, **common)
        else:
            media = InputMediaPhoto(media=_upload(post.picture), caption=post.html)
            method = EditMessageMedia(media=media, **common)
        try:
            await self._call(chat_id, method, urgency, prelude)
        except Refused as refused:
            if _NOT_MODIFIED in str(refused):
                return
            if post.picture is None and not any(words in str(refused) for words in _CANNOT_EDIT):
                raise
            await self._notes.put(gone, str(refused), REFUSALS_KEPT_SECONDS)
            raise MessageGone from None

    async def edit_inline(
        self, chat_id: int, inline_message_id: str, post: Post, urgency: Urgency, prelude: Prelude
    ) -> None:
        """For a message that was sent via the bot. `chat_id` only says whose limits it counts against."""
        method = EditMessageText(
            inline_message_id=inline_message_id, text=post.html, reply_markup=post.keyboard
        )
        try:
            await self._call(chat_id, method, urgency, prelude)
        except Refused as refused:
            if any(words in str(refused) for words in _CANNOT_EDIT):
                raise MessageGone from None
            if _NOT_MODIFIED not in str(refused):
                raise

    async def delete(self, chat_id: int, message_id: int) -> bool:
        """Says whether it is gone. Tidying up is never worth a second try."""
        with suppress(exceptions.AiogramError):
            return await self._bot.delete_message(chat_id, message_id)
        return False

    async def try_deleting(self, chat_id: int, message_id: int) -> bool:
        """Says whether Telegram agreed. It waits for a spare place in the budget, and through an outage."""
        try:
            return await self._call(
                chat_id, DeleteMessage(chat_id=chat_id, message_id=message_id), Urgency.COSMETIC
            )
        except Refused:
            return False

    async def _send(
        self, post: Post, addressing: dict[str, Any], urgency: Urgency, prelude: Prelude | None
    ) -> int:
        message = await self._call(addressing["chat_id"], _sending(post, addressing), urgency, prelude)
        self._clock.note_sent(message)
        return message.message_id

    async def _call(
        self, chat_id: int, method: TelegramMethod[T], urgency: Urgency, prelude: Prelude | None = None
    ) -> T:
        budget, account = self._store.budget, str(chat_id)
        if free_at := await budget.spend(account, windows(chat_id, urgency)):
            raise Wait(free_at)
        if prelude:
            await prelude()
        try:
            return await self._bot(method)
        except exceptions.TelegramRetryAfter as error:
            raise Wait(await budget.hold(account, error.retry_after)) from None
        except exceptions.TelegramMigrateToChat as error:
            await self._services.groups.upgrade(chat_id, error.migrate_to_chat_id)
            raise Wait(self._store.now()) from None
        except exceptions.TelegramForbiddenError as error:
            if getattr(method, "inline_message_id", None) is None:
                await self._lose_touch(chat_id)
            raise Shut(error.message) from None
        except (
            exceptions.TelegramBadRequest,
            exceptions.TelegramEntityTooLarge,
            exceptions.TelegramNotFound,
        ) as error:
            if _NOT_MODIFIED not in error.message:
                log.warning(
                    "Telegram refused %s in chat %s: %s", method.__api_method__, chat_id, error.message
                )
            raise Refused(error.message) from None
        except (
            exceptions.TelegramNetworkError,
            exceptions.TelegramServerError,
            exceptions.TelegramUnauthorizedError,
            exceptions.ClientDecodeError,
        ) as error:
            log.warning("Telegram did not take a message (%s); it will be sent again", type(error).__name__)
            held_until = await budget.hold(account, RETRY_SECONDS)
            in_outage = (await self._store.outage_monitor.beat()).ongoing_since is not None
            raise Wait(held_until + OUTAGE_RETRY_SECONDS if in_outage else held_until) from None

    async def _lose_touch(self, chat_id: int) -> None:
        if chat_id > 0:
            await self._services.players.lose_touch(chat_id)
        else:
            groups = self._services.groups
            await groups.update((await groups.at(chat_id)).id, reachable=False)


def _sending(post: Post, addressing: dict[str, Any]) -> TelegramMethod[Message]:
    common: dict[str, Any] = addressing | {"reply_markup": post.keyboard}
    if post.picture:
        return SendPhoto(photo=_upload(post.picture), caption=post.html, **common)
    if post.attachment is None:
        return SendMessage(text=post.html, **common)
    file_type = _GzippedFile if post.attachment.is_gzipped else BufferedInputFile
    file = file_type(post.attachment.data, post.attachment.name)
    if post.attachment.name.endswith(".gif"):
        return SendAnimation(animation=file, caption=post.html, **common)
    return SendDocument(document=file, caption=post.html, **common)


def _upload(picture: bytes) -> BufferedInputFile:
    return BufferedInputFile(picture, "map.jpg")
