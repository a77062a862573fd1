"""A tournament's view with its reader's words and links, from which all its messages are made."""

from dataclasses import dataclass
from typing import Self

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, app_button, button, link
from bot.links import Links
from bot.post import (
    bold,
    joined,
)
from engine.services.tournaments.repository import ShownTournament
from engine.tournaments.view import TournamentView
from locales.speaker import Speaker


@dataclass(frozen=True)
class TournamentSheet:
    view: TournamentView
    speaker: Speaker
    links: Links

    @classmethod
    def of(cls, shown: ShownTournament, language: str, links: Links) -> Self:
        return cls(shown.view, Speaker(language, *shown.cast), links)

    @property
    def title(self) -> Markup:
        return joined(" ", "🏟", bold(self.speaker(self.view.title)))

    def name(self, seed: int | None) -> str:
        return "—" if seed is None else self.speaker.inline(self.view.entrants[seed].name)

    def button(self, key: str, command: str, args: str = "") -> Button:
        return button(self.speaker.say(key), Call(command, self.view.id, args))

    def time_button(self) -> Button | None:
        has_match = self.view.season and self.view.season.appointments
        return (
            button(f"🕒 {self.speaker.say('season-chat-my-time')}", Call("time", self.view.id))
            if has_match
            else None
        )

    def ways_in(self, private: bool) -> Row:
        label, links = self.speaker.say("button-open"), self.links
        opens = link(label, links.from_group(self.view.id)) if links.public_url else None
        return [
            self.button("season-chat-table" if self.view.season else "cup-chat-bracket", "bracket"),
            app_button(label, links.mini_app(self.view.id)) if private else opens,
        ]
