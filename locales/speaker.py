"""Turns the engine's texts into one reader's words."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.json import Encoder, decode

from engine.board.grid import Alphabet, cell_label, shown_column
from engine.protocol.names import appearance, told_apart
from engine.protocol.text import CellName, OwnWords, PersonName, Phrase, PlayerName, Series, Text
from locales.translator import Translator

T = TypeVar("T", bound=Text)

_TURNS_TEXT_AROUND = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}
MOST_REMEMBERED = 512


class Speaker:
    """Speaks one language, and knows one battle's names (by seat), alphabet and other people (by id)."""

    def __init__(
        self,
        language: str,
        names: Sequence[str | Phrase] = (),
        alphabet: Alphabet = "latin",
        people: Mapping[int, str | Text] | None = None,
    ) -> None:
        """One of the `people` who is also listed by seat, or under another id, is given as that name."""
        self.language = language
        self._made_from = language, names, alphabet, people
        self._translator = Translator(language)
        self._said = _Said(self._word)
        self._people = people or {}
        others = {player: name for player, name in self._people.items() if isinstance(name, str | Phrase)}
        shown = told_apart([self._name(name) for name in (*names, *others.values())])
        self.names = shown[: len(names)]
        self._other_names = dict(zip(others, shown[len(names) :], strict=True))
        self._forgotten_seats = [seat for seat, name in enumerate(names) if not name]
        self._alphabet = alphabet
        self.encode: Callable[[object], bytes] = Encoder(enc_hook=self._said.__getitem__).encode
        """Writes JSON, in which every text is in words."""

    def __reduce__(self) -> tuple[object, ...]:
        return Speaker, self._made_from

    def respelled(self, spell: Callable[[str], str]) -> "Speaker":
        """The same speaker, with every person's name passed through `spell`."""

        def spelled(name: str | T) -> str | T:
            return spell(name) if isinstance(name, str) and appearance(name) else name

        language, names, alphabet, _ = self._made_from
        people = {player: spelled(name) for player, name in self._people.items()}
        return Speaker(language, [spelled(name) for name in names], alphabet, people)

    def __call__(self, text: Text) -> str:
        """Plain text, which still has to be escaped for wherever it goes."""
        return self._said[text]

    def _word(self, text: Text) -> str:
        match text:
            case Phrase():
                return self.say(text.key, **text.args) if text.args else self._translator.say(text.key)
            case PlayerName():
                return self.names[text.seat]
            case PersonName():
                return self._other_names.get(text.player) or self._name(self._people.get(text.player, ""))
            case CellName():
                return shown_column(cell_label(text.cell, self._alphabet))
            case OwnWords():
                return "…" if self.has_forgotten(text.author) else isolated(text.words)
            case Series():
                return text.separator.join(map(self.inline, text.items))
        raise TypeError(text)

    def say(self, key: str, /, **args: int | str | Text) -> str:
        spoken = {name: arg if isinstance(arg, int) else self.inline(arg) for name, arg in args.items()}
        return self._translator.say(key, **spoken)

    def inline(self, text: str | Text) -> str:
        """A text that is safe to set among others."""
        if isinstance(text, str):
            return isolated(text)
        return isolated(self(text)) if isinstance(text, PlayerName | PersonName) else self(text)

    def has_forgotten(self, person: Text | None) -> bool:
        if isinstance(person, PlayerName):
            return person.seat in self._forgotten_seats
        if not isinstance(person, PersonName):
            return False
        name = self._people.get(person.player)
        return self.has_forgotten(name) if isinstance(name, Text) else not name

    def json(self, value: Struct | Mapping[str, object]) -> dict[str, Any]:
        """The value as dictionaries and lists, with every text in words."""
        return decode(self.encode(value), type=dict[str, Any])

    def _name(self, name: str | Text) -> str:
        if isinstance(name, Text):
            return self(name)
        return name if appearance(name) else self._translator.say("name-unknown")


class _Said(dict[Text, str]):
    """One view after another is made of mostly the very same texts."""

    def __init__(self, word: Callable[[Text], str]) -> None:
        self._word = word

    def __missing__(self, text: Text) -> str:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        words = self[text] = self._word(text)
        return words


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning the words around it."""
    if name.isascii() or not any(unicodedata.bidirectional(char) in _TURNS_TEXT_AROUND for char in name):
        return name
    return f"\u2068{name}\u2069"
