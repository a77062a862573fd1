"""Turns the engine's texts into one reader's words."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from engine.board.grid import Alphabet, cell_label
from engine.protocol.text import CellName, PersonName, Phrase, PlayerName, Series, Text
from locales.translator import Translator

_TURNS_TEXT_AROUND = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}
MOST_REMEMBERED = 256


class Speaker:
    """Speaks one language, and knows one battle's names (by seat), alphabet and other people (by id)."""

    def __init__(
        self,
        language: str,
        names: Sequence[str | Phrase] = (),
        alphabet: Alphabet = "latin",
        people: Mapping[int, str | Phrase] | None = None,
    ) -> None:
        self.language = language
        self._translator = Translator(language)
        self.names = _told_apart([self._name(name) for name in names])
        self._people = people or {}
        self._alphabet = alphabet

    def __call__(self, text: Text) -> str:
        """Plain text, which still has to be escaped for wherever it goes."""
        match text:
            case Phrase():
                return self.say(text.key, **text.args) if text.args else self._translator.say(text.key)
            case PlayerName():
                return self.names[text.seat]
            case PersonName():
                return self._name(self._people.get(text.player, ""))
            case CellName():
                return cell_label(text.cell, self._alphabet)
            case Series():
                return text.separator.join(map(self.inline, text.items))

    def say(self, key: str, /, **args: int | str | Text) -> str:
        spoken = {name: arg if isinstance(arg, int) else self.inline(arg) for name, arg in args.items()}
        return self._translator.say(key, **spoken)

    def inline(self, text: str | Text) -> str:
        """A text that is safe to set among others."""
        if isinstance(text, str):
            return isolated(text)
        return isolated(self(text)) if isinstance(text, PlayerName | PersonName) else self(text)

    def json(self, model: BaseModel) -> dict[str, Any]:
        return model.model_dump(mode="json", context=self)

    def _name(self, name: str | Phrase) -> str:
        return self(name) if isinstance(name, Phrase) else name or self._translator.say("name-unknown")


class Narrator(Speaker):
    """For a battle's views one after another, which are mostly made of the very same texts."""

    @cached_property
    def _said(self) -> dict[int, tuple[Text, str]]:
        """By identity. Each text is held, so that no other can come to have its id."""
        return {}

    def __call__(self, text: Text) -> str:
        said = self._said
        if (known := said.get(id(text))) is None:
            if len(said) >= MOST_REMEMBERED:
                said.clear()
            known = said[id(text)] = text, super().__call__(text)
        return known[1]


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning the words around it."""
    if name.isascii() or not any(unicodedata.bidirectional(char) in _TURNS_TEXT_AROUND for char in name):
        return name
    return f"\u2068{name}\u2069"


def _told_apart(names: Sequence[str]) -> list[str]:
    uses = Counter(names)
    return [f"{name} {seat + 1}" if uses[name] > 1 else name for seat, name in enumerate(names)]
