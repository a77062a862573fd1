"""The words that orders are made of, gathered from the locale files of every language."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache
from itertools import product

from bot.orders.spelling import words_of
from engine.core.prompt import Choice
from engine.core.text import Phrase
from engine.core.view import View
from locales.translator import LANGUAGES, Translator, messages


class Role(Enum):
    VERB = auto()
    MANNER = auto()
    """Narrows a verb down, or stands for it: "aimed"."""
    DEED = auto()
    """A noun that a verb may take, or that stands for one: "shot"."""
    THING = auto()
    """Names a choice or an item, by the key of its label."""
    SIDE = auto()
    """A direction that depends on which way one faces."""
    TO = auto()
    FROM = auto()
    VIA = auto()
    FACING = auto()
    AND = auto()
    THEN = auto()
    AGAIN = auto()
    NUMBER = auto()
    TIMES = auto()
    PACES = auto()
    PLAYER = auto()
    FILLER = auto()
    NEGATION = auto()
    ANYTIME = auto()


ACTING = (Role.MANNER, Role.DEED, Role.VERB)

Senses = dict[Role, frozenset[str]]
"""The roles of a word, each with the actions, labels or figures that it may stand for."""

_GRAMMAR = {
    "orders-to": Role.TO,
    "orders-from": Role.FROM,
    "orders-via": Role.VIA,
    "orders-facing": Role.FACING,
    "orders-and": Role.AND,
    "orders-then": Role.THEN,
    "orders-again": Role.AGAIN,
    "orders-times": Role.TIMES,
    "orders-paces": Role.PACES,
    "orders-player": Role.PLAYER,
    "orders-filler": Role.FILLER,
    "orders-negation": Role.NEGATION,
    "orders-resign": Role.ANYTIME,
}


class Vocabulary:
    """A ruleset's own words and the common ones; failing those, whatever is written on a button."""

    def __init__(self, view: View) -> None:
        self._known = {**_on_buttons(view), **_listed(view.ruleset)}
        self.longest = max(map(len, self._known))
        options = view.prompt.options if view.prompt else []
        params = [(option.action, param) for option in options for param in option.params]
        self.walking = frozenset(action for action, it in params if it.kind == "path")
        self.targeting = frozenset(action for action, it in params if it.kind in ("unit", "cell"))
        self.facing = frozenset(action for action, it in params if it.compass)
        self.turning = frozenset(action for action, it in params if it.compass and not it.optional)
        self.taking = {action for action, _ in _family(f"orders-take-{view.ruleset}")}
        """The actions that put the item which they name in hand."""
        self.swapping = {action for action, _ in _family(f"orders-swap-{view.ruleset}")}
        """The actions that put the other item in hand."""

    def senses(self, words: tuple[str, ...]) -> Senses:
        return self._known.get(words, {})

    def has_words_for(self, label: str) -> bool:
        return any(label in senses.get(Role.THING, ()) for senses in self._known.values())

    def nearest(self, word: str) -> str | None:
        meaningful = {*ACTING, Role.THING}
        entries = (
            " ".join(words) for words, senses in self._known.items() if not meaningful.isdisjoint(senses)
        )
        known = [it for it in entries if it.isascii() == word.isascii() and abs(len(it) - len(word)) <= 3]
        return next(iter(get_close_matches(word, known, n=1, cutoff=0.7)), None)


def forms(key: str) -> list[str]:
    """A message is a list with commas, in which "walk(|s|ed)" stands for three entries."""
    lists = (Translator(language).say(key) for language in LANGUAGES)
    return [form for entry in ",".join(lists).split(",") for form in _spelled_out(entry.strip())]


def _spelled_out(entry: str) -> Iterator[str]:
    return map("".join, product(*(part.split("|") for part in re.split(r"[()]", entry))))


def _family(prefix: str) -> list[tuple[str, str]]:
    """The keys under a prefix, each after what is left of it."""
    keys = messages(LANGUAGES[0])
    return [(key.removeprefix(f"{prefix}-"), key) for key in keys if key.startswith(f"{prefix}-")]


@cache
def _listed(ruleset: str) -> dict[tuple[str, ...], Senses]:
    lists = [(role, "", key) for key, role in _GRAMMAR.items()]
    for role, prefix in (
        (Role.VERB, f"orders-verb-{ruleset}"),
        (Role.VERB, f"orders-take-{ruleset}"),
        (Role.VERB, f"orders-swap-{ruleset}"),
        (Role.MANNER, f"orders-manner-{ruleset}"),
        (Role.DEED, f"orders-deed-{ruleset}"),
        (Role.FILLER, f"orders-filler-{ruleset}"),
    ):
        lists += [(role, action, key) for action, key in _family(prefix)]
    for owner in ("grid", ruleset):
        lists += [(Role.THING, f"{owner}-{rest}", key) for rest, key in _family(f"orders-thing-{owner}")]
    lists += [(Role.SIDE, side, f"orders-side-{side}") for side in ("ahead", "right", "back", "left")]
    lists += [(Role.NUMBER, str(count), f"orders-number-{count}") for count in range(1, 9)]
    lists += [(Role.TIMES, str(count), f"orders-times-{count}") for count in range(2, 5)]
    return _indexed((words_of(form), role, value) for role, value, key in lists for form in forms(key))


def _on_buttons(view: View) -> dict[tuple[str, ...], Senses]:
    options = view.prompt.options if view.prompt else []
    choices = [choice for option in options for param in option.params for choice in param.choices or []]
    labels = [(it.label, Role.VERB, it.action) for it in options]
    labels += [(it.label, Role.ANYTIME, it.action) for it in view.anytime]
    labels += [(it.label, Role.THING, name_of(it)) for it in choices if isinstance(it, Choice)]
    return _indexed(
        (words, role, value)
        for label, role, value in labels
        if isinstance(label, Phrase) and not label.args
        for words in _written(label.key)
    )


@cache
def _written(key: str) -> list[tuple[str, ...]]:
    return [words_of(Translator(language).say(key)) for language in LANGUAGES]


def name_of(choice: Choice) -> str:
    """What a word that stands for this choice has among its senses."""
    return choice.label.key if isinstance(choice.label, Phrase) else choice.value


def _indexed(entries: Iterable[tuple[tuple[str, ...], Role, str]]) -> dict[tuple[str, ...], Senses]:
    index: dict[tuple[str, ...], Senses] = {}
    for words, role, value in entries:
        senses = index.setdefault(words, {})
        senses[role] = senses.get(role, frozenset()) | ({value} if value else set())
    return index
