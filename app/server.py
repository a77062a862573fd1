"""Wires one worker together: the store, the services, the bot and the Mini App."""

import asyncio
import gc
import hashlib
import time
from collections.abc import Callable
from math import inf

from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.utils.token import TokenValidationError

from bot.client import create_bot
from bot.exports.mini_app import MiniAppExports
from bot.intake.reachability import Reachability
from bot.intake.webhook import PATH, Webhook, unhook
from bot.links import Links
from bot.membership import TelegramMembership
from bot.menus import set_menus
from bot.wiring import ChatFront
from engine.services import Services
from engine.services.matchmaking.repository import PAIR
from engine.services.rooms.lobbies import secret_seed
from engine.services.rooms.retention import RETIRE, Retention
from engine.services.rooms.room_jobs import CLOCK
from engine.services.tournaments.repository import ADVANCE_TOURNAMENT
from engine.services.upgrade import UPGRADE
from engine.store import Store, Unavailable
from engine.store.jobs.leader import Leadership
from engine.store.jobs.worker import SWEEP_SECONDS, Handler, Worker
from engine.store.redis.cancellation import stop
from engine.store.redis.client import Client
from locales import LANGUAGES, Translator
from locales.speaker import Speaker
from webapp import create_app

FINISH_SECONDS = 5
"""For the jobs that are running at a stop. They count from the stop, while requests are ending too."""


class WrongToken(Exception):
    """Telegram does not know the token."""


class TelegramUnreachable(Exception):
    """Telegram gave no usable answer."""


class Server:
    def __init__(
        self,
        redis: Client,
        *,
        token: str,
        telegram_api: str | None,
        public_url: str | None,
        frame_ancestors: str = "https://web.telegram.org https://webk.telegram.org",
        webhook_secret: str | None = None,
        shares_store: bool = False,
        rate_limit: float | None = None,
        keep_days: float = 0,
        now: Callable[[], float] = time.time,
        new_seed: Callable[[], str] = secret_seed,
    ) -> None:
        """It polls unless it is given a `webhook_secret`. With `shares_store`, other workers may be up."""
        try:
            self.bot = create_bot(token, telegram_api)
        except TokenValidationError:
            raise WrongToken("The token is malformed") from None
        self.links = Links(public_url)
        telegram_membership = TelegramMembership(self.bot)
        self.store = Store(redis, now)
        self.services = Services(
            self.store,
            telegram_membership,
            new_seed,
            hashlib.sha256(token.encode()).digest(),
            Speaker,
            rate_limit,
        )
        self.chat = ChatFront(self.bot, self.services, self.links, telegram_membership)
        self.retention = Retention(
            self.store, self.services.rooms, self.services.results, keep_days, self.chat.forget
        )
        self.reachability = Reachability(
            self.bot, self.store, has_webhook=bool(webhook_secret and public_url)
        )
        self.worker = Worker(self.store, self.job_handlers())
        self.web = create_app(
            self.services,
            token=token,
            bot_url=self.links.bot,
            invitation_url=self.links.invitation,
            chat_exports=MiniAppExports(self.bot, self.services, self.links),
            frame_ancestors=frame_ancestors,
        )
        self._shares_store = shares_store
        self._stopped_at = -inf
        self._webhook = None
        if webhook_secret and public_url:
            self._webhook = Webhook(self.bot, self.chat.inbox, public_url, webhook_secret)
            self.web.router.add_post(PATH, self._webhook.receive)

    def job_handlers(self) -> dict[str, Handler]:
        handlers = self.services.job_handlers() | self.chat.job_handlers()
        judging = {
            kind: self.reachability.checking_before(handlers[kind])
            for kind in (CLOCK, ADVANCE_TOURNAMENT, PAIR.kind)
        }
        return handlers | judging | {RETIRE.kind: self.retention.sweep}

    async def introduce(self) -> str:
        """Asks Telegram who the bot is, and gives its username."""
        try:
            me = await self.bot.get_me()
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise WrongToken("Telegram does not accept the token") from None
        except AiogramError as error:
            raise TelegramUnreachable(f"Telegram does not answer ({type(error).__name__})") from None
        self.links.username, self.links.has_main_web_app = me.username or "", bool(me.has_main_web_app)
        self.links.has_inline_mode = bool(me.supports_inline_queries)
        # aiogram does not know this field yet.
        self.links.other_usernames = tuple((me.model_extra or {}).get("active_usernames", ()))
        return self.links.username

    async def run(self) -> None:
        """Works until cancelled."""
        work = (
            self._start_upkeep(),
            self.reachability.run(),
            self._set_menus(),
            self.store.feed.run(),
            self.worker.run(),
            self._take_updates(),
        )
        tasks = [asyncio.create_task(coroutine) for coroutine in work]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
            for task in ended:
                task.result()
        finally:
            self._stopped_at = time.monotonic()
            await stop(*tasks)

    async def close(self) -> None:
        await self.chat.inbox.queries.close()
        await self.worker.finish(max(self._stopped_at + FINISH_SECONDS - time.monotonic(), 0))
        self.services.archive.offload.close()
        await self.bot.session.close()

    async def _set_menus(self) -> None:
        # The first word in a language parses all its messages, which would hold up every request and clock.
        for language in LANGUAGES:
            await asyncio.to_thread(Translator(language).say, "language-name")
        gc.freeze()  # The messages last for ever, and walking them would lengthen every full collection.
        await set_menus(self.bot, self.links)

    async def _start_upkeep(self) -> None:
        while True:
            try:
                await self.store.jobs.schedule(UPGRADE)
                return await self.retention.start()
            except Unavailable:
                await asyncio.sleep(SWEEP_SECONDS)

    async def _take_updates(self) -> None:
        if self._webhook:
            await self._webhook.register()
            return
        await unhook(self.bot)
        poll = self.chat.poller.run
        await (Leadership(self.store, "polling").share(poll) if self._shares_store else poll())
