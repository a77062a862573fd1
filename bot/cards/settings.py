"""The keys by which a card's settings are changed, for a lobby and a tournament alike."""

from collections.abc import Iterable

from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import MOST_ROWS, Call, Row, button, in_rows, one_page
from engine.lobby.admission import REMOVE, REVOKE
from engine.lobby.settings import SETTING_PREFIX
from engine.protocol.prompt import Choice, Option
from locales.speaker import Speaker

SETTINGS_PAGE = "all"
"""Lists the settings. The page that lists one setting's choices is named by that setting's id."""


def list_page(place: str | int) -> str:
    """The page of the list that has this setting, or this number."""
    return f"{SETTINGS_PAGE}:{place}"


class SettingKeys:
    def __init__(self, subject: str, options: Iterable[Option], speaker: Speaker) -> None:
        self._subject = subject
        self._speaker = speaker
        named = (option for option in options if option.action.startswith(SETTING_PREFIX))
        self.settings = {option.action.removeprefix(SETTING_PREFIX): option for option in named}

    def opener(self) -> Button:
        return button(f"⚙️ {self._speaker.say('button-settings')}", self._call(SETTINGS_PAGE))

    def rows(self, page: str, *more: Row, back: str | None = None, above: int = 0) -> list[Row]:
        """None at all unless a page is open. `more` ends the list, and the card has so many rows `above`."""
        say, (name, _, place) = self._speaker.say, page.partition(":")
        if name == SETTINGS_PAGE:
            return self._list(place, [row for row in more if any(row)], MOST_ROWS - 1 - above)
        if page not in self.settings:
            return []
        choices = (
            button(self._speaker(choice.label), call, "success" if chosen else None)
            for choice, chosen in self._choices(page)
            if (call := self._call(f"{page}={choice.value}")).fits
        )
        way_back = list_page(page) if back is None else back
        return [*in_rows(choices, 2), [button(f"‹ {say('button-back')}", self._call(way_back))]]

    def _list(self, place: str, more: list[Row], room: int) -> list[Row]:
        say, names = self._speaker.say, list(self.settings)
        number = names.index(place) // room if place in names else int(place[:2]) if place.isdecimal() else 0
        rows, following = one_page([*([self.key(name)] for name in names), *more], number, room)
        on = None if following is None else button(f"⋯ {say('panel-more')}", self._call(list_page(following)))
        cancel = button(say("button-cancel"), Call("cancel", self._subject), "danger")
        return [*rows, [cancel, on, button(f"✓ {say('button-done')}", self._call(""), "primary")]]

    def telegram_membership(self) -> Row:
        return [
            button(self._speaker(option.label), Call(option.action, self._subject))
            for option in (REMOVE, REVOKE)
        ]

    def reading(self, name: str) -> str:
        option, speaker = self.settings[name], self._speaker
        labels = (speaker(choice.label) for choice, chosen in self._choices(name) if chosen)
        return f"{speaker(option.label)}: {next(labels, option.params[0].default or '—')}"

    def key(self, name: str) -> Button:
        """A setting with two values flips at a tap, and one with more opens its list."""
        others = [choice for choice, chosen in self._choices(name) if not chosen]
        if len(others) == 1:
            return button(self.reading(name), self._call(f"{name}={others[0].value}"))
        return button(f"{self.reading(name)} ›", self._call(name))

    def _choices(self, name: str) -> list[tuple[Choice, bool]]:
        param = self.settings[name].params[0]
        return [(choice, choice.value == param.default) for choice in param.labelled()]

    def _call(self, args: str) -> Call:
        return Call("terms", self._subject, args)
