"""Recognises a unit by its tag, its nickname, or any word of its name in any case and either script."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product

from bot.orders.words.choices import keys_in
from bot.orders.words.lexicon import entries
from bot.orders.words.morphology import analysed
from bot.orders.words.spelling import AS_LATIN, words_of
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
        self.first_words = {name[0] for _, name in self._names if name}
        self._parts = {(unit, part) for unit, name in self._names for part in name if not part.isdigit()}
        self._written: dict[str, set[str]] = {}
        self._heard: dict[str, set[str]] = {}
        for unit, part in self._parts:
            self._heard.setdefault(_sound(part), set()).add(unit)
            for lemma in analysed(part).forms:
                self._written.setdefault(lemma, set()).add(unit)
        self._initials = {
            stem[:1] for _, part in self._parts for stem in (_sound(part), *_stems(part, is_name=True))
        }
        self._units = view.units
        self._tags = {unit.id: "".join(words_of(unit.tag)) for unit in view.units if unit.tag}
        self.has_namesakes = any(part.isdigit() for _, name in self._names for part in name)
        self._by_tag = [(spelling, dict[str, set[str]]()) for spelling in _TAG_SPELLINGS if self._tags]
        for (spelling, units), (unit, tag) in product(self._by_tag, self._tags.items()):
            units.setdefault(spelling(tag), set()).add(unit)
        self.has_tags = bool(self._tags)
        self.mine = frozenset(unit.id for unit in view.units if unit.mine)
        self.enemies = frozenset(unit.id for unit in view.units if not (unit.friendly or unit.out))

    def tagged(self, word: str) -> frozenset[str]:
        """The units with this tag; failing that, with one that looks or sounds like it."""
        for spelling, units in self._by_tag:
            if found := units.get(spelling(word)):
                return frozenset(found)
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
        return frozenset(unit.id for unit in self._units if things & (keys_in(unit.name) | keys_in(unit.kit)))

    def called(self, words: tuple[str, ...]) -> frozenset[str]:
        """The units whose whole name this is."""
        return frozenset(unit for unit, name in self._names if name == words)

    def answering_to(self, word: str) -> frozenset[str]:
        """The units with this word in their name; failing that, with one that sounds like it."""
        lemmas = analysed(word).forms
        if not self._written.keys().isdisjoint(lemmas):
            return frozenset(unit for lemma in lemmas for unit in self._written.get(lemma, ()))
        if _sound(word[0])[:1] not in self._initials:
            return frozenset()
        return frozenset(unit for lemma in lemmas for unit in self._heard.get(_sound(lemma), ()))

    def nicknamed(self, word: str) -> frozenset[str]:
        """The units of whose names this may be a pet form, or a case that the dictionary does not know."""
        known = analysed(word)
        if (known.is_known and not known.is_name) or _sound(word[:1])[:1] not in self._initials:
            return frozenset()
        sound = _sound(word)
        return frozenset(
            unit for unit, part in self._parts if sound.startswith(_stems(part, is_name=known.is_name))
        )


@lru_cache(maxsize=1024)
def _stems(name: str, *, is_name: bool) -> tuple[str, ...]:
    """How the forms of a name and of its nicknames begin. Less will do for a word known as a name."""
    kin = {_sound(name), *_nicknames().get(_sound(name), ())}
    stems = (sound.rstrip("aei") for sound in kin)
    return tuple(stem[:3] if is_name else stem for stem in stems if len(stem) > (1 if is_name else 3))


@cache
def _nicknames() -> dict[str, set[str]]:
    kin: dict[str, set[str]] = {}
    for names in entries("orders-nicknames"):
        for name in names:
            kin.setdefault(_sound(name), set()).update(map(_sound, names))
    return kin


@lru_cache(maxsize=1024)
def _sound(word: str) -> str:
    return word.replace("kh", "h").translate(_SOUNDS).replace("ii", "i")


_TAG_SPELLINGS: list[Callable[[str], str]] = [str, lambda tag: tag.translate(AS_LATIN), _sound]
