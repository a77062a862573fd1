"""Fetches updates as raw JSON, because one that aiogram cannot validate would fail its whole batch."""

import asyncio
import json
import logging
import re
from contextlib import suppress

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiohttp import ClientError, ClientTimeout

from bot.intake.inbox import UPDATE_KINDS, Inbox, RawUpdate, without_rich_text
from engine.store import Store, Unavailable

LONG_POLL_SECONDS = 25
BATCH = 100
PAUSES = (0.2, 1, 2, 5)

_CHANNEL = "polling"

log = logging.getLogger(__name__)


class NotPolled(Exception):
    """Says what the host should know. It never holds the request's address, which has the token in it."""

    def __init__(self, advice: str, wait: float = 0) -> None:
        super().__init__(advice)
        self.wait = wait


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox, store: Store) -> None:
        self._bot = bot
        self._inbox = inbox
        self._store = store
        self._failures = 0

    async def run(self) -> None:
        offset, trouble, failing_since = None, "", 0.0
        try:
            while True:
                try:
                    offset = await self._poll(offset)
                except NotPolled as failure:
                    if not trouble:
                        failing_since = self._store.now()
                    if str(failure) != trouble:
                        trouble = str(failure)
                        log.warning("No updates are coming in: %s", trouble)
                    await self._back_off(failure, failing_since)
                else:
                    if trouble:
                        log.info("Updates are coming in again")
                    self._failures, trouble = 0, ""
                    self._store.outage_monitor.report_success(_CHANNEL)
        finally:
            # Whoever polls next will find out for themselves.
            self._store.outage_monitor.report_success(_CHANNEL)

    async def _back_off(self, failure: NotPolled, failing_since: float) -> None:
        """A long poll is cut now and then, so only a second failure in a row is an outage."""
        if self._failures:
            with suppress(Unavailable):
                await self._store.outage_monitor.report_failure(_CHANNEL, failing_since)
        await asyncio.sleep(max(failure.wait, PAUSES[min(self._failures, len(PAUSES) - 1)]))
        self._failures += 1

    async def _poll(self, offset: int | None) -> int | None:
        """Gives the offset that acknowledges what it stored. Ids may restart, so none is kept for longer."""
        updates = await self._fetch(offset, BATCH)
        try:
            for update in updates:
                await self._inbox.receive(update)
        except Unavailable:
            raise NotPolled("Redis is unavailable, so Telegram is keeping them for now") from None
        return updates[-1]["update_id"] + 1 if updates else None

    async def _fetch(self, offset: int | None, limit: int) -> list[RawUpdate]:
        text = await self._request(offset, limit)
        try:
            answer = json.loads(text, object_hook=without_rich_text)
        except RecursionError:
            if limit > 1:
                return await self._fetch(offset, 1)
            return [{"update_id": int(found)} for found in re.findall(r'"update_id":\s*(\d+)', text)[:1]]
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise NotPolled("Telegram answers with something other than JSON")
        if not answer.get("ok"):
            wait = answer.get("parameters", {}).get("retry_after", 0)
            raise NotPolled(_advice(str(answer.get("description"))), wait)
        return list(answer["result"])

    async def _request(self, offset: int | None, limit: int) -> str:
        session = self._bot.session
        assert isinstance(session, AiohttpSession)
        # After a failure it does not wait for updates, so that the clocks start again at once.
        waits = 0 if self._failures else LONG_POLL_SECONDS
        fields = {"timeout": waits, "limit": limit, "allowed_updates": json.dumps(UPDATE_KINDS)}
        if offset is not None:
            fields["offset"] = offset
        url = session.api.api_url(self._bot.token, "getUpdates")
        try:
            client = await session.create_session()
            async with client.post(
                url, data=fields, timeout=ClientTimeout(LONG_POLL_SECONDS + 15)
            ) as response:
                return await response.text(errors="replace")
        except (ClientError, TimeoutError) as error:
            raise NotPolled(f"Telegram is unreachable ({type(error).__name__})") from None


def _advice(description: str) -> str:
    if "terminated by other getUpdates" in description:
        return "another program is polling with this token. Stop one of the two"
    if "webhook is active" in description:
        return (
            "this token has a webhook set. Give all workers the same FOGARENA_UPDATES, and restart this one"
        )
    if "Unauthorized" in description:
        return "Telegram no longer accepts the token. Get a new one from @BotFather"
    return f"Telegram says: {description}"
