"""Checks that Telegram can be reached. While it cannot, players cannot act, so the clocks must stop."""

import asyncio
from contextlib import suppress
from math import inf

from aiogram import Bot
from aiogram.exceptions import AiogramError

from engine.store import Store, Unavailable
from engine.store.jobs.queue import Job
from engine.store.jobs.worker import Handler

CHECK_SECONDS = 5
PATIENCE_SECONDS = 4
FRESH_SECONDS = 1
WEBHOOK_RETRY_SECONDS = 150
"""Telegram tries a failing webhook again at least this often, and dates each failure."""

_CHANNEL = "getMe"


class Reachability:
    def __init__(self, bot: Bot, store: Store, has_webhook: bool) -> None:
        self._bot = bot
        self._store = store
        self._has_webhook = has_webhook
        self._checked_at = -inf
        self._checking = asyncio.Lock()

    async def run(self) -> None:
        while True:
            with suppress(Unavailable):
                await self.check()
            await asyncio.sleep(CHECK_SECONDS)

    def checking_before(self, handler: Handler) -> Handler:
        """For a job that judges a deadline, which must not fall in an outage that nobody has noticed yet."""

        async def handle(job: Job) -> float | None:
            await self.check()
            return await handler(job)

        return handle

    async def check(self) -> None:
        async with self._checking:
            outage_monitor, now = self._store.outage_monitor, self._store.now()
            if abs(now - self._checked_at) < FRESH_SECONDS:
                return
            if await self._is_reachable():
                outage_monitor.report_success(_CHANNEL)
            else:
                await outage_monitor.report_failure(
                    _CHANNEL, since=max(self._checked_at, now - CHECK_SECONDS)
                )
            self._checked_at = self._store.now()

    async def _is_reachable(self) -> bool:
        try:
            await self._bot.get_me(PATIENCE_SECONDS)
            return not (self._has_webhook and await self._is_webhook_failing())
        except AiogramError:
            return False

    async def _is_webhook_failing(self) -> bool:
        hook = await self._bot.get_webhook_info(PATIENCE_SECONDS)
        if not (hook.pending_update_count and hook.last_error_date):
            return False
        return self._store.now() - hook.last_error_date.timestamp() < WEBHOOK_RETRY_SECONDS
