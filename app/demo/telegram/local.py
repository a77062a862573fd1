"""Puts the local Telegram together, and gives tests their view of what the bot did."""

import time
from collections.abc import Callable
from pathlib import Path

from aiohttp import web

from app.demo.telegram.bot_api import BotApi
from app.demo.telegram.calls import Call, Fault
from app.demo.telegram.errors import ApiError
from app.demo.telegram.humans import Humans
from app.demo.telegram.inline_use import InlineUse
from app.demo.telegram.limits import SendLimits
from app.demo.telegram.messaging import Messaging
from app.demo.telegram.models import Chat, HostingMode, User
from app.demo.telegram.page import Page
from app.demo.telegram.profile import Profile
from app.demo.telegram.saving import Saving
from app.demo.telegram.world import World


class LocalTelegram(Humans):
    """One bot's Telegram, kept in memory unless it is given a folder.

    Update, message and tap ids count up from `first_id`. A bot that outlives this object remembers the ids
    it has seen, so the next local Telegram that it talks to must start above them.
    """

    def __init__(
        self, token: str, now: Callable[[], float] = time.time, limits: bool = True, *, first_id: int = 1
    ) -> None:
        world = World(token, now, first_id)
        super().__init__(world, Profile(world))
        self.inline = InlineUse(self)
        self._saving: Saving | None = None
        self._api = BotApi(world, Messaging(world, SendLimits() if limits else None), self.profile)

    def keep_in(self, folder: Path) -> bool:
        """Saves every change there from now on, and says whether it found people and chats to go on with."""
        self._saving = Saving(self.world, self.profile, folder)
        return self._saving.load()

    def app(self) -> web.Application:
        """The Bot API and the demo page, to serve at the root or under any prefix."""

        async def start(_: web.Application) -> None:
            self.world.updates.set_closed(False)

        async def stop(_: web.Application) -> None:
            self.world.updates.set_closed(True)

        app = web.Application(middlewares=[self._saving.before_answering] if self._saving else [])
        app.add_routes(self._api.routes())
        Page(self, self.inline).install(app)
        app.on_startup.append(start)
        app.on_shutdown.append(stop)
        return app

    @property
    def bot(self) -> User:
        return self.world.bot

    @property
    def has_main_web_app(self) -> bool:
        return self.profile.has_main_web_app

    @has_main_web_app.setter
    def has_main_web_app(self, value: bool) -> None:
        self.profile.has_main_web_app = value

    @property
    def privacy_mode(self) -> bool:
        """When on, the bot hears in groups only `/command@bot`, replies to it, and what is sent via it."""
        return self.profile.privacy_mode

    @privacy_mode.setter
    def privacy_mode(self, value: bool) -> None:
        self.profile.privacy_mode = value

    @property
    def calls(self) -> list[Call]:
        """Every call in order, but for successful polls, whose number depends on timing."""
        return self._api.calls

    @property
    def refused(self) -> list[Call]:
        return [call for call in self.calls if call.error]

    def calls_to(self, chat: Chat) -> list[Call]:
        """Those that could change what its members see."""
        return [call for call in self.calls if call.chat_id == chat.id and not call.method.startswith("get")]

    def fail_next(self, method: str, error: ApiError, times: int = 1, *, chat: Chat | None = None) -> None:
        self._api.faults.plant(Fault(method, error, times, chat.id if chat else None))

    def go_down(self) -> None:
        """Answer 502 to every call, a poll that is waiting included. People's updates are kept for later."""
        self.world.updates.set_down(True)

    def come_back(self) -> None:
        self.world.updates.set_down(False)

    def self_host(
        self, folder: Path, version: tuple[int, int] = (10, 5), mode: HostingMode = "local"
    ) -> None:
        """Act as a Bot API server of one's own, which serves no files and gives their paths in its folder."""
        self.world.server_folder = folder
        self.world.hosting_mode = mode
        self.world.version = version

    def add_bot_username(self, username: str) -> None:
        self.world.bot_usernames.append(username)

    @property
    def pending_updates(self) -> int:
        return self.world.updates.pending

    async def confirmed(self) -> None:
        """Wait until the bot has confirmed every queued update by the offset of a later poll."""
        await self.world.updates.confirmed()

    async def until(self, condition: Callable[[], object], timeout: float = 10) -> None:
        """Wait until the chats meet a condition, for a bot that cannot be asked whether it is done."""
        if not await self.world.changes.until(condition, timeout):
            chats = "\n".join(repr(chat) for chat in self.world.chats.values() if chat.messages)
            raise TimeoutError(f"The condition did not come true in {timeout} s:\n{chats}")
