"""Telegram's limits on sending, as sliding windows."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from app.demo.telegram.errors import TooManyRequests
from app.demo.telegram.models import Chat

# A sender that waits exactly as long as it must should not lose to rounding.
SLACK = 1e-3


@dataclass(frozen=True)
class Window:
    count: int
    seconds: float


OVERALL = Window(30, 1)
IN_A_CHAT = Window(3, 3)
IN_A_GROUP = Window(20, 60)


class SendLimits:
    def __init__(self) -> None:
        self._sent: dict[tuple[Window, int | None], deque[float]] = defaultdict(deque)

    def spend(self, chat: Chat, now: float) -> None:
        """Count one message or edit, or refuse it and count nothing."""
        keys: list[tuple[Window, int | None]] = [(OVERALL, None), (IN_A_CHAT, chat.id)]
        if not chat.is_private:
            keys.append((IN_A_GROUP, chat.id))
        wait = 0.0
        for window, owner in keys:
            times = self._sent[window, owner]
            while times and times[0] + window.seconds <= now + SLACK:
                times.popleft()
            if len(times) >= window.count:
                wait = max(wait, times[0] + window.seconds - now)
        if wait:
            raise TooManyRequests(math.ceil(wait - SLACK))
        for key in keys:
            self._sent[key].append(now)
