"""The words that orders are made of, gathered from the locale files of every language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache
from itertools import product

from bot.orders.choices import BY_VALUE, choices_of, chosen_by, key_of, name_of, standing_answers
from bot.orders.spelling import words_of
from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, Text
from engine.protocol.view import View
from locales.speaker import Speaker
from locales.translator import LANGUAGES, Translator, messages


class Role(Enum):
    VERB = auto()
    MANNER = auto()
    """Narrows a verb down, or stands for it: "aimed"."""
    DEED = auto()
    """A noun that a verb may take, or that stands for one: "shot"."""
    ANSWER = auto()
    """Stands for a verb, and may be said beside it: "yes"."""
    THING = auto()
    """Names a choice, an item, a unit or a marker by the key of its label, or a choice by its value."""
    PARAM = auto()
    """Says what the value beside it is for: "stance"."""
    SELF = auto()
    TAG = auto()
    POOL = auto()
    """A number of dice, written with how many are kept: "5k3"."""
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


ACTING = (Role.MANNER, Role.DEED, Role.VERB, Role.ANSWER)
_MEANINGFUL = {*ACTING, Role.THING, Role.PARAM}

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
    "orders-self": Role.SELF,
    "orders-filler": Role.FILLER,
    "orders-negation": Role.NEGATION,
    "orders-resign": Role.ANYTIME,
}


class Vocabulary:
    """A ruleset's own words and the common ones; failing those, whatever is written on a button."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        self._options = [*(view.prompt.options if view.prompt else []), *standing_answers(view)]
        self._speakers = [Speaker(language, names, view.alphabet) for language in LANGUAGES]
        listed = _listed(view.ruleset, has_board=view.board is not None)
        self._known = dict(listed)
        for words, senses in _on_buttons(view, self._options, self._speakers, listed).items():
            self._known[words] = _merged(self._known.get(words, {}), senses)
        self.longest = max(map(len, self._known))
        self._offered = frozenset(option.action for option in self._options)
        params = [(option.action, param) for option in self._options for param in option.params]
        self.walking = frozenset(action for action, it in params if it.kind == "path")
        self.targeting = frozenset(action for action, it in params if it.kind in ("unit", "cell"))
        self.facing = frozenset(action for action, it in params if it.compass)
        self.turning = frozenset(action for action, it in params if it.compass and not it.optional)
        self.taking = {action for action, _ in _family(f"orders-take-{view.ruleset}")}
        """The actions that put the item which they name in hand."""
        self.swapping = {action for action, _ in _family(f"orders-swap-{view.ruleset}")}
        """The actions that put the other item in hand."""

    def senses(self, words: tuple[str, ...]) -> Senses:
        """Of a word's several senses, those that are of use now put the others aside."""
        senses = self._known.get(words, {})
        if any(senses.get(role, frozenset()) & self._offered for role in ACTING):
            return {role: it for role, it in senses.items() if role is not Role.NEGATION}
        if self.params_for(self._offered, senses):
            return {role: it for role, it in senses.items() if role not in (*ACTING, Role.NEGATION)}
        return senses

    def labelled(self, words: tuple[str, ...]) -> frozenset[str]:
        """The actions on whose buttons just this is written, with whatever figures and commas."""
        worded = (it for it in self._options if not isinstance(it.label, Phrase) or it.label.args)
        return frozenset(it.action for it in worded if words in _spelt(it.label, self._speakers))

    def params_for(self, actions: frozenset[str], senses: Senses) -> set[str]:
        """The parameters of these actions that a word names, or names a choice of."""
        named, things = senses.get(Role.PARAM, ()), senses.get(Role.THING, frozenset())
        params = (param for option in self._options if option.action in actions for param in option.params)
        return {it.name for it in params if it.name in named or (things and chosen_by(things, it))}

    def has_words_for(self, label: str) -> bool:
        return any(label in senses.get(Role.THING, ()) for senses in self._known.values())

    def nearest(self, word: str) -> str | None:
        entries = (
            " ".join(words) for words, senses in self._known.items() if not _MEANINGFUL.isdisjoint(senses)
        )
        known = [it for it in entries if it.isascii() == word.isascii() and abs(len(it) - len(word)) <= 3]
        return next(iter(get_close_matches(word, known, n=1, cutoff=0.7)), None)


def forms(key: str) -> list[str]:
    """A message is a list with commas, in which "walk(|s|ed)" stands for three entries."""
    lists = (Translator(language).say(key) for language in LANGUAGES)
    return [form for entry in ",".join(lists).split(",") for form in _spelled_out(entry.strip())]


def _spelled_out(entry: str) -> Iterator[str]:
    return map("".join, product(*(part.split("|") for part in re.split(r"[()]", entry))))


@cache
def _family(prefix: str) -> list[tuple[str, str]]:
    """The keys under a prefix, each after what is left of it."""
    keys = messages(LANGUAGES[0])
    return [(key.removeprefix(f"{prefix}-"), key) for key in keys if key.startswith(f"{prefix}-")]


@cache
def _listed(ruleset: str, *, has_board: bool) -> dict[tuple[str, ...], Senses]:
    """With no board, the "down" of "knock down" is no direction."""
    lists = [(role, "", key) for key, role in _GRAMMAR.items()]
    for role, prefix in (
        (Role.VERB, f"orders-verb-{ruleset}"),
        (Role.VERB, f"orders-take-{ruleset}"),
        (Role.VERB, f"orders-swap-{ruleset}"),
        (Role.MANNER, f"orders-manner-{ruleset}"),
        (Role.DEED, f"orders-deed-{ruleset}"),
        (Role.ANSWER, f"orders-answer-{ruleset}"),
        (Role.PARAM, f"orders-param-{ruleset}"),
        (Role.FILLER, f"orders-filler-{ruleset}"),
    ):
        lists += [(role, action, key) for action, key in _family(prefix)]
    for owner in ("grid", ruleset) if has_board else (ruleset,):
        lists += [(Role.THING, f"{owner}-{rest}", key) for rest, key in _family(f"orders-thing-{owner}")]
    lists += [(Role.THING, BY_VALUE + value, key) for value, key in _family(f"orders-choice-{ruleset}")]
    if has_board:
        lists += [(Role.SIDE, side, f"orders-side-{side}") for side in ("ahead", "right", "back", "left")]
    lists += [(Role.NUMBER, str(count), f"orders-number-{count}") for count in range(11)]
    lists += [(Role.TIMES, str(count), f"orders-times-{count}") for count in range(2, 5)]
    return _indexed((words, role, value) for role, value, key in lists for words in _entries(key))


def _on_buttons(
    view: View, options: list[Option], speakers: list[Speaker], listed: dict[tuple[str, ...], Senses]
) -> dict[tuple[str, ...], Senses]:
    params = [param for option in options for param in option.params]
    labels = [(it.label, Role.VERB, it.action) for it in options]
    labels += [(it.label, Role.ANYTIME, it.action) for it in view.anytime if it not in options]
    labels += [(it.label, Role.PARAM, it.name) for it in params if it.label and it.kind == "number"]
    choices = (choice for param in params if param.kind == "choice" for choice in choices_of(param))
    labels += [(it.label, Role.THING, name_of(it)) for it in choices]
    items = [item.name for unit in view.units if unit.mine for item in unit.items]
    entries = [(words, role, value) for label, role, value in labels for words in _spelt(label, speakers)]
    for name in items:
        spellings = (it for it in _spelt(name, speakers) if it not in listed)
        entries += [(words, Role.THING, key_of(name) or "") for words in spellings]
    for place, key in _family(f"orders-item-{view.ruleset}"):
        for name in items[int(place) - 1 : int(place)]:
            entries += [(words, Role.THING, key_of(name) or "") for words in _entries(key)]
    return _indexed(it for it in entries if it[0] and not _would_swallow(it[0], it[1], listed))


def _would_swallow(words: tuple[str, ...], role: Role, listed: dict[tuple[str, ...], Senses]) -> bool:
    """A label must not take the place of a count, nor a choice's "Attack Boris" that of the order."""
    first = listed.get(words[:1], {})
    return words[0].isdigit() or (role is Role.THING and len(words) > 1 and Role.VERB in first)


def _spelt(label: Text, speakers: list[Speaker]) -> list[tuple[str, ...]]:
    if isinstance(label, Phrase) and not label.args:
        return _written(label.key)
    return [words_of(speak(label)) for speak in speakers]


@cache
def _entries(key: str) -> list[tuple[str, ...]]:
    return list(map(words_of, forms(key)))


@cache
def _written(key: str) -> list[tuple[str, ...]]:
    return [words_of(Translator(language).say(key)) for language in LANGUAGES]


def _merged(listed: Senses, written: Senses) -> Senses:
    """A button adds to what a listed word means, unless that word holds sentences together."""
    if listed.keys() - {*_MEANINGFUL, Role.NEGATION, Role.FILLER}:
        return listed
    acts = any(role in listed for role in (*ACTING, Role.PARAM))
    added = {role: it for role, it in written.items() if not (acts and role is Role.VERB)}
    return listed | {role: it | listed.get(role, frozenset()) for role, it in added.items()}


def _indexed(entries: Iterable[tuple[tuple[str, ...], Role, str]]) -> dict[tuple[str, ...], Senses]:
    index: dict[tuple[str, ...], Senses] = {}
    for words, role, value in entries:
        senses = index.setdefault(words, {})
        senses[role] = senses.get(role, frozenset()) | ({value} if value else set())
    return index
