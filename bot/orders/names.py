"""Recognises a unit by its name, or any word of it, in any case and either script, and by its tag."""

from collections.abc import Sequence
from functools import cache

from bot.orders.choices import keys_in
from bot.orders.spelling import AS_LATIN, words_of
from bot.orders.vocabulary import forms
from engine.protocol.view import View
from locales.speaker import Speaker
from locales.translator import LANGUAGES

_SOUNDS = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфхцыэ", "abvgdeziiklmnoprstufhcie", strict=True))
    | {"ж": "zh", "ч": "ch", "ш": "sh", "щ": "sch", "ю": "iu", "я": "ia", "ь": "", "ъ": ""}
    | {"y": "i", "j": "i", "x": "ks", "w": "v"}
)


class Roll:
    """The names of a view's units."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        speakers = [Speaker(language, names, view.alphabet) for language in LANGUAGES]
        self._names = {(unit.id, words_of(speak(unit.name))) for unit in view.units for speak in speakers}
        embodied = {unit.seat for unit in view.units if not unit.tag}
        self._names |= {
            (unit.id, words_of(names[unit.seat]))
            for unit in view.units
            if unit.seat is not None and unit.seat not in embodied and unit.seat < len(names)
        }
        self.longest = max((len(name) for _, name in self._names), default=0)
        self._units = view.units
        self._tags = {unit.id: "".join(words_of(unit.tag)) for unit in view.units if unit.tag}
        self.mine = frozenset(unit.id for unit in view.units if unit.mine)

    def tagged(self, word: str) -> frozenset[str]:
        """The units with this tag; failing that, with one that looks or sounds like it."""
        for spelling in (str, lambda it: it.translate(AS_LATIN), _sound):
            if found := frozenset(
                unit for unit, tag in self._tags.items() if spelling(tag) == spelling(word)
            ):
                return found
        return frozenset()

    def numbered(self, number: int) -> frozenset[str]:
        """By tag where tags are numbers, and otherwise by seat."""
        if any(map(str.isdigit, self._tags.values())):
            return self.tagged(str(number))
        return frozenset(unit.id for unit in self._units if unit.seat == number - 1)

    def with_number(self, number: int) -> frozenset[str]:
        """The units that have it in their name."""
        return frozenset(unit for unit, name in self._names if str(number) in name)

    def known_as(self, things: frozenset[str]) -> frozenset[str]:
        """The units whose name or kit has one of these keys."""
        return frozenset(it.id for it in self._units if things & (keys_in(it.name) | keys_in(it.kit)))

    def called(self, words: tuple[str, ...]) -> frozenset[str]:
        """The units whose whole name this is."""
        return frozenset(unit for unit, name in self._names if name == words)

    def answering_to(self, word: str) -> frozenset[str]:
        """The units with this word in their name; failing that, with one that sounds like it."""
        parts = [(unit, part) for unit, name in self._names for part in name if not part.isdigit()]
        written = frozenset(unit for unit, part in parts if word in _cases(part))
        heard = {_sound(word), *(_sound(name) for name in _nominatives(word))}
        return written or frozenset(unit for unit, part in parts if _sound(part) in heard)


@cache
def _endings() -> frozenset[str]:
    return frozenset(forms("orders-name-endings"))


def _cases(name: str) -> set[str]:
    stems = {name, name.rstrip("аяйьоеи"), name.removesuffix("ий").removesuffix("ая")}
    if len(name) > 2 and name[-2] in "ео":
        # The vowel that drops out of Павел and Лев.
        stems |= {name[:-2] + name[-1], f"{name[:-2]}ь{name[-1]}"}
    plural = {name[:-1]} if len(name) > 4 and name[-1] in "ыиs" else set()
    return {name, *plural} | {stem + ending for stem in stems if len(stem) > 1 for ending in _endings()}


def _nominatives(word: str) -> set[str]:
    stems = {word.removesuffix(ending) for ending in _endings() if word.endswith(ending)}
    return {stem + last for stem in stems if len(stem) > 2 for last in ("", "а", "я", "й")}


def _sound(word: str) -> str:
    return word.replace("kh", "h").translate(_SOUNDS).replace("ii", "i")
