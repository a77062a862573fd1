"""Works out who is calling, from the launch data that Telegram signed."""

from collections.abc import Callable
from dataclasses import dataclass

from aiogram.utils.web_app import WebAppUser, safe_parse_webapp_init_data

from engine.protocol.refusal import Refusal
from engine.services.people.limits import Limits
from engine.services.people.players import Players
from engine.services.rooms.repository import Shown
from locales import language_for
from locales.speaker import Speaker

LASTS_SECONDS = 24 * 60 * 60
"""Desktop clients reuse their launch data for up to a day."""


class SignedOut(Refusal):
    """The caller has not shown who they are."""


@dataclass(frozen=True)
class Caller:
    user: WebAppUser
    language: str

    @property
    def id(self) -> int:
        return self.user.id

    def speaker(self, shown: Shown) -> Speaker:
        return Speaker(self.language, *shown.cast)


class SignIn:
    def __init__(self, token: str, players: Players, limits: Limits, now: Callable[[], float]) -> None:
        self._token = token
        self._players = players
        self._limits = limits
        self._now = now

    async def by_header(self, authorization: str) -> Caller:
        scheme, _, init_data = authorization.partition(" ")
        return await self.by_init_data(init_data.strip() if scheme.lower() == "tma" else "")

    async def by_init_data(self, init_data: str) -> Caller:
        try:
            launch = safe_parse_webapp_init_data(self._token, init_data)
        except (ValueError, TypeError):  # aiogram raises TypeError on a hash that is not ASCII
            raise SignedOut("refusal-signed-out") from None
        age = self._now() - launch.auth_date.timestamp()
        # Telegram dated it, so one from the near future means only that this machine's clock is behind.
        if launch.user is None or age <= -LASTS_SECONDS:
            raise SignedOut("refusal-signed-out")
        if age > LASTS_SECONDS:
            raise SignedOut("refusal-sign-in-expired")
        self._limits.count_request(launch.user.id)
        return await self.caller(launch.user)

    async def caller(self, user: WebAppUser) -> Caller:
        player = await self._players.get(user.id)
        if not player.name and player.forgotten_at is None:
            await self.meet(user)
        telegram_language = language_for(user.language_code) if user.language_code else None
        return Caller(user, player.chosen_language or telegram_language or player.language)

    async def meet(self, user: WebAppUser) -> None:
        """Launch data may be a day old, so it is taken as news of a name only as the app opens."""
        name = f"{user.first_name} {user.last_name or ''}"
        language = language_for(user.language_code) if user.language_code else None
        may_write = bool(user.allows_write_to_pm)
        await self._players.meet(user.id, name, language, may_write, user.username, user.first_name)
