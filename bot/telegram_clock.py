"""Converts Telegram's dates to this machine's time, which may be minutes or hours off."""

from collections.abc import Callable

from aiogram.types import Message

LEAST_SKEW_SECONDS = 3
"""A smaller difference may be only the rounding of a date and the time that an answer takes."""


class TelegramClock:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._skew = 0.0

    def note_sent(self, message: Message) -> None:
        """Takes a message that the bot has just sent as a reading of Telegram's clock."""
        skew = self._now() - message.date.timestamp()
        self._skew = skew if abs(skew) >= LEAST_SKEW_SECONDS else 0

    def time_of(self, message: Message) -> float:
        return message.date.timestamp() + self._skew
