"""The queue of updates that wait for the bot, and the two ways to ask for them."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from itertools import count, takewhile

from app.demo.telegram.changes import Changes
from app.demo.telegram.errors import BadGateway, BadRequest, Conflict
from app.demo.telegram.links import is_web_app_url
from app.demo.telegram.parameters import GetUpdates, Parameters, SetWebhook

TAP_LIFETIME = 150
UPDATE_LIFETIME = 24 * 60 * 60
SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


@dataclass
class Queued:
    id: int
    expires: float
    body: Mapping[str, object]
    delivered: bool = False


class Updates:
    def __init__(self, now: Callable[[], float], first_id: int) -> None:
        self.webhook_url = ""
        self.webhook_secret = ""
        self.last_error: tuple[int, str] | None = None
        self._now = now
        self._ids = count(first_id)
        self._queue: list[Queued] = []
        self._allowed: list[str] = []
        self._changes = Changes()
        self._poller: object = None
        self._closed = False
        self.is_down = False

    @property
    def pending(self) -> int:
        return len(self._queue)

    def push(self, update: Mapping[str, object]) -> None:
        """Queue an update of a kind that the bot wants. Ids go on from an `update_id` that it names."""
        if self._allowed and not any(kind in update for kind in self._allowed):
            return
        if isinstance(named := update.get("update_id"), int):
            self._ids = count(named)
        number = next(self._ids)
        lifetime = TAP_LIFETIME if "callback_query" in update else UPDATE_LIFETIME
        self._queue.append(Queued(number, self._now() + lifetime, {**update, "update_id": number}))
        self._changes.announce()

    async def confirmed(self) -> None:
        await self._changes.until(lambda: not self._queue)

    def set_closed(self, closed: bool) -> None:
        self._closed = closed
        self._changes.announce()

    def set_down(self, down: bool) -> None:
        self.is_down = down
        self._changes.announce()

    def refuse_while_down(self) -> None:
        if self.is_down:
            raise BadGateway

    async def poll(self, call: GetUpdates) -> object:
        self._refuse_while_hooked()
        self._poller = poller = object()
        if call.allowed_updates is not None:
            self._allowed = call.allowed_updates
        self._confirm(call.offset)
        await self._changes.until(
            lambda: (
                self._queue or self._closed or self.is_down or self.webhook_url or self._poller is not poller
            ),
            call.timeout,
        )
        self.refuse_while_down()
        self._refuse_while_hooked()
        if self._poller is not poller:
            raise Conflict(
                "terminated by other getUpdates request; make sure that only one bot instance is running"
            )
        batch = self._queue[: min(max(call.limit, 1), 100)]
        for queued in batch:
            queued.delivered = True
        return [queued.body for queued in batch]

    def set_webhook(self, call: SetWebhook) -> object:
        if call.url and not is_web_app_url(call.url):
            raise BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
        if not SECRET.fullmatch(call.secret_token):
            raise BadRequest("secret token contains unallowed characters")
        if call.allowed_updates is not None:
            self._allowed = call.allowed_updates
        if call.drop_pending_updates:
            self._queue.clear()
        self.webhook_url, self.webhook_secret, self.last_error = call.url, call.secret_token, None
        self._changes.announce()
        return True

    def webhook_info(self, _: Parameters) -> object:
        error = zip(("last_error_date", "last_error_message"), self.last_error or (), strict=False)
        return dict(error) | {
            "url": self.webhook_url,
            "has_custom_certificate": False,
            "pending_update_count": self.pending,
        }

    async def post_to_webhook(self, send: Callable[[Mapping[str, object], str], Awaitable[int]]) -> int:
        """Posts what waits, until one is not taken, and gives the last status.

        `send` takes an update and the secret. The address that the bot gave is never called.
        """
        status = 200
        while self.webhook_url and self._queue and status == 200 and not self.is_down:
            queued = self._queue[0]
            if (status := await send(queued.body, self.webhook_secret)) == 200:
                self._queue = [other for other in self._queue if other is not queued]
            else:
                self.last_error = int(self._now()), f"Wrong response from the webhook: {status}"
            self._changes.announce()
        return status

    def _confirm(self, offset: int) -> None:
        kept = self._queue[offset:] if offset < 0 else self._queue
        # Ids can restart, so an offset confirms only what the bot has been given.
        given = [queued.id for queued in takewhile(lambda queued: queued.delivered, kept)]
        done = max((index + 1 for index, number in enumerate(given) if number < offset), default=0)
        self._queue = [queued for queued in kept[done:] if queued.expires > self._now()]
        self._changes.announce()

    def _refuse_while_hooked(self) -> None:
        if self.webhook_url:
            raise Conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
