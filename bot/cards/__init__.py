"""What messages say. Each is made from a sheet alone, so it holds nothing that its view does not."""

from dataclasses import dataclass
from typing import Self

from bot.buttons import Call
from bot.links import Links
from engine.core.prompt import Option
from engine.core.view import View
from engine.services.rooms import Shown
from locales.speaker import Speaker


@dataclass(frozen=True)
class Sheet:
    """A view, with a speaker to word it."""

    view: View
    speaker: Speaker
    links: Links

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
    def options(self) -> list[Option]:
        return [*(self.view.prompt.options if self.view.prompt else []), *self.view.anytime, *self.view.desk]

    def option(self, action: str) -> Option | None:
        return next((option for option in self.options if option.action == action), None)

    def call(self, command: str, args: str = "") -> Call:
        return Call(command, self.view.id, args)
