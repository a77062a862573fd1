"""What messages say. Each is made from a sheet alone, so it holds nothing that its view does not."""

import hashlib
from dataclasses import dataclass
from typing import Self

from bot.buttons import Call
from bot.links import Links
from engine.battle.log import GM_PREFIX
from engine.protocol.prompt import Option
from engine.protocol.view import View
from engine.services.rooms.repository import Shown
from locales.speaker import Speaker

_LONGEST_HANDLE = 24


def handle(action: str) -> str:
    """What a button calls an action, whose own name may not fit its data."""
    is_short = len(action.encode()) <= _LONGEST_HANDLE
    return action if is_short else hashlib.blake2b(action.encode(), digest_size=6).hexdigest()


@dataclass(frozen=True)
class Sheet:
    """A view, with a speaker to word it."""

    view: View
    speaker: Speaker
    links: Links
    watching: int = 0
    """Only for an answer. A card that is kept true would need an edit for each arrival."""

    @classmethod
    def of(cls, shown: Shown, language: str, links: Links) -> Self:
        return cls(shown.view, Speaker(language, *shown.cast), links)

    @property
    def last_line(self) -> int:
        return self.view.log[-1].n if self.view.log else 0

    @property
    def is_out(self) -> bool:
        return any(place.seat == self.view.seat and place.out for place in self.view.order)

    @property
    def is_ruling(self) -> bool:
        """The prompt asks the GM to rule on an order."""
        return self.view.prompt is not None and self.view.prompt.default.action.startswith(GM_PREFIX)

    @property
    def options(self) -> list[Option]:
        return [*(self.view.prompt.options if self.view.prompt else []), *self.view.anytime, *self.view.desk]

    def option(self, action: str) -> Option | None:
        return next(
            (option for option in self.options if action in (option.action, handle(option.action))), None
        )

    def call(self, command: str, args: str = "") -> Call:
        return Call(command, self.view.id, args)
