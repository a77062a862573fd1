"""The words that orders are made of, gathered from the locale files of every language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from bot.orders.words.choices import BY_VALUE
from bot.orders.words.morphology import Form, analysed, inflected
from bot.orders.words.roles import ACTING, NOTHING, PURPOSES, Role, Senses
from bot.orders.words.spelling import words_of
from locales.translator import LANGUAGES, Translator, messages

Entry = tuple[tuple[str, ...], Role, str]
"""Words, a role of theirs, and what they stand for in it."""

_COMMON = (Role.SIDE, Role.NUMBER, Role.ORDINAL, Role.TIMES, Role.TRIGGER)
_OF_A_RULESET = (
    dict.fromkeys(("take", "swap", "occasional"), Role.VERB)
    | dict.fromkeys(("armed", "tool"), Role.MANNER)
    | {role.value: role for role in (*ACTING, Role.EPITHET, Role.PARAM, Role.GEAR, Role.FILLER)}
    | {role.value: role for role in (Role.USING, Role.FETCHING, Role.GIVING)}
)
"""By the second word of a key such as `orders-verb-arena-move`."""
_ONLY_ON_A_BOARD = {Role.SIDE, Role.FACING, Role.PACES, *PURPOSES} - {Role.UTMOST}
_SOUND_ALIKE = dict(zip("аоеизс", "оаиесз", strict=True))
_WORTH_MENDING = {*ACTING, Role.EPITHET, Role.THING, Role.GEAR, Role.PARAM, Role.PROP, Role.USING}


class Found(NamedTuple):
    length: int
    """In words."""
    senses: Senses
    word: str
    form: Form


class Lexicon:
    """A tree of entries. A word of an entry stands for itself, and a dictionary form for all its forms."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.senses: Senses = {}
        self._next: dict[str, Lexicon] = {}
        for words, role, value in entries:
            node = self
            for word in words:
                node = node._next.get(word) or node._next.setdefault(word, Lexicon())
            node.senses[role] = node.senses.get(role, NOTHING) | ({value} if value else NOTHING)

    def find(self, words: Sequence[str], idle: frozenset[Role] = frozenset()) -> Found | None:
        """The longest entry that the words begin with. A word as it is typed wins over its other forms.

        An entry whose only roles are `idle` does not count.
        """
        best = None
        for lemma, form in analysed(words[0]).forms.items() if words else ():
            if (node := self._next.get(lemma)) is None:
                continue
            rest = node.find(words[1:], idle) if node._next and len(words) > 1 else None
            if rest and (best is None or rest.length >= best.length):
                is_verb = form > Form.MEANS or rest.form is Form.FOREIGN
                best = Found(
                    rest.length + 1, rest.senses, f"{lemma} {rest.word}", form if is_verb else rest.form
                )
            elif best is None and not idle.issuperset(node.senses):
                best = Found(1, node.senses, lemma, form)
        return best

    def exactly(self, word: str) -> Senses:
        return self._next[word].senses if word in self._next else {}

    def has_any(self, first_words: Iterable[str]) -> bool:
        return not self._next.keys().isdisjoint(first_words)

    def mended(self, word: str) -> str | None:
        """The action or thing that this word is but for a slip of the finger, or two in a long word."""
        # Imported at the first typo, so that start-up does not wait for it.
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        lengths = range(len(word) - 1, len(word) + 2)
        initials = word[0] + _SOUND_ALIKE.get(word[0], "")
        near = [form for key in product(initials, lengths) for form in self._mendable.get(key, ())]
        found = process.extractOne(word, near, scorer=OSA.distance, score_cutoff=2 if len(word) > 8 else 1)
        return found[0] if found else None

    @cached_property
    def _mendable(self) -> dict[tuple[str, int], list[str]]:
        """By first letter and length."""
        lemmas = (word for word, senses in self.words() if not _WORTH_MENDING.isdisjoint(senses))
        forms: dict[tuple[str, int], list[str]] = {}
        for form in sorted({form for lemma in lemmas for form in inflected(lemma)}):
            forms.setdefault((form[0], len(form)), []).append(form)
        return forms

    def words(self) -> Iterator[tuple[str, Senses]]:
        """The entries of one word."""
        return ((word, node.senses) for word, node in self._next.items() if node.senses)


@cache
def lexicon_of(ruleset: str, *, has_board: bool) -> Lexicon:
    """With no board, the "down" of "knock down" is no direction."""
    lists = [(Role(name), "", key) for name, key in family("word")]
    lists += [(Role(kind), value, key) for kind in _COMMON for value, key in family(kind)]
    lists += [(role, value, key) for role in (Role.IF, Role.TRIGGER) for value, key in family("when")]
    lists += [(Role.FLAVOUR, "", key) for role, _, key in lists if role is Role.SCENERY]
    lists += [(Role.VERB, action, key) for action, key in family("anywhere")]
    for kind, role in _OF_A_RULESET.items():
        lists += [(role, value, key) for value, key in family(kind, ruleset)]
    for owner in ("grid", ruleset) if has_board else (ruleset,):
        lists += [(Role.THING, f"{owner}-{rest}", key) for rest, key in family("thing", owner)]
    lists += [(Role.PROP, f"{ruleset}-{rest}", key) for rest, key in family("prop", ruleset)]
    lists += [(Role.THING, BY_VALUE + value, key) for value, key in family("choice", ruleset)]
    return Lexicon(
        (words, role if has_board or role not in _ONLY_ON_A_BOARD else Role.FLAVOUR, value)
        for role, value, key in lists
        for words in entries(key)
    )


@cache
def family(kind: str, owner: str = "") -> list[tuple[str, str]]:
    """The keys of one kind, such as the verbs of one ruleset, each after its last part."""
    prefix = f"orders-{kind}-{owner}".rstrip("-") + "-"
    return [(key.removeprefix(prefix), key) for key in messages(LANGUAGES[0]) if key.startswith(prefix)]


@cache
def entries(key: str) -> list[tuple[str, ...]]:
    """A message is a list with commas, in which "(go|run) back" stands for two entries."""
    listed = ",".join(Translator(language).say(key) for language in LANGUAGES).split(",")
    choices = (product(*(part.split("|") for part in re.split(r"[()]", entry))) for entry in listed)
    return [words for parts in choices for spelling in parts if (words := words_of("".join(spelling)))]
