"""Finds the dictionary forms of a word, and what its ending says about who does it and when."""

import asyncio
import re
from enum import IntEnum, auto
from functools import cache, lru_cache
from threading import Lock
from typing import Any, NamedTuple

LONGEST_WORD = 24


class Form(IntEnum):
    OTHER = auto()
    MANY = auto()
    """A noun in the plural: "выстрелы"."""
    MEANS = auto()
    """A noun in the instrumental: "ножом"."""
    OWN = auto()
    """The first person: "иду"."""
    TOLD = auto()
    """The third person: "идёт", "walks"."""
    PAST = auto()
    LASTING = auto()
    """A past that tells of nothing finished: "стрелял"."""
    INFINITIVE = auto()
    COMMAND = auto()
    GERUND = auto()
    FOREIGN = auto()
    """It cannot tell what its writer does: "бьют", "стреляешь", "заряженный"."""


FINITE = (Form.OWN, Form.TOLD, Form.PAST, Form.LASTING)


class Word(NamedTuple):
    forms: dict[str, Form]
    """By dictionary form: the word itself, and then the likeliest first."""
    is_known: bool = False
    """The Russian dictionary has it."""
    is_name: bool = False
    may_be_subject: bool = True
    is_noun: bool = True
    """As far as can be told."""
    is_lifeless: bool = False
    """A noun that stands for a thing, and may be a subject."""


_RUSSIAN = re.compile(f"[а-я]{{2,{LONGEST_WORD}}}")
_ENGLISH_ENDINGS = (
    (re.compile(r"(.{2,})ies"), ("y",), Form.TOLD),
    (re.compile(r"(.+(?:[sxzo]|ch|sh))es"), ("", "e"), Form.TOLD),
    (re.compile(r"(.{2,}[^s])s"), ("",), Form.TOLD),
    (re.compile(r"(.{2,})ied"), ("y",), Form.PAST),
    (re.compile(r"(.{2,}?(.))\2ed"), ("",), Form.PAST),
    (re.compile(r"(.{2,})ed"), ("e", ""), Form.PAST),
    (re.compile(r"(.{2,}?(.))\2ing"), ("",), Form.GERUND),
    (re.compile(r"(.{2,})ing"), ("e", ""), Form.GERUND),
)
_NO_FINITE_VERBS = {
    "INFN": Form.INFINITIVE,
    "GRND": Form.GERUND,
    "PRTF": Form.FOREIGN,
    "PRTS": Form.FOREIGN,
    "ablt": Form.MEANS,
    "plur": Form.MANY,
}
_loading = Lock()


class _Dictionary(NamedTuple):
    analyzer: Any
    frequencies: Any
    """Of each word's parses."""


@cache
def _dictionary() -> _Dictionary:
    with _loading:
        return _loaded()


async def load_dictionary() -> None:
    """The first time takes a tenth of a second, which the event loop must not wait for."""
    if not _loaded.cache_info().currsize:
        await asyncio.to_thread(_dictionary)


@cache
def _loaded() -> _Dictionary:
    """A word that the dictionary lacks is guessed at by its ending alone, which is much the quickest way."""
    # Imported here, with the dictionary, so that start-up does not wait for either.
    from pymorphy3 import MorphAnalyzer
    from pymorphy3.analyzer import ProbabilityEstimator
    from pymorphy3.units import DictionaryAnalyzer, KnownSuffixAnalyzer, UnknAnalyzer

    units = [DictionaryAnalyzer(), KnownSuffixAnalyzer(score_multiplier=0.5), UnknAnalyzer()]
    analyzer = MorphAnalyzer(result_type=None, units=units, probability_estimator_cls=None)
    return _Dictionary(analyzer, ProbabilityEstimator(analyzer.dictionary.path).p_t_given_w)


def _parses(word: str) -> list[Any]:
    """The likeliest first. Most words have one parse or no statistics, and need no weighing."""
    analyzer, frequencies = _dictionary()
    parses: list[Any] = analyzer.parse(word)
    if len(parses) > 1 and frequencies.has_keys_with_prefix(f"{word}:"):
        parses.sort(key=lambda parse: frequencies.prob(word, parse[1]), reverse=True)
    return parses


@lru_cache(maxsize=8192)
def analysed(word: str) -> Word:
    """Of a folded word."""
    if _RUSSIAN.fullmatch(word):
        return _russian(word)
    forms: dict[str, Form] = {}
    if word.endswith(("s", "ed", "ing")) and len(word) <= LONGEST_WORD:
        for pattern, endings, form in _ENGLISH_ENDINGS:
            if found := pattern.fullmatch(word):
                forms |= {found[1] + ending: form for ending in endings}
    return Word({word: Form.OTHER} | forms, is_noun=not word.endswith(("ly", "ed")))


def is_made_up(word: str) -> bool:
    """It is in Russian letters and not in the dictionary. That is far quicker to tell than what it is."""
    return not word.isascii() and not _dictionary().analyzer.word_is_known(word)


def inflected(lemma: str) -> set[str]:
    """The forms of a word that an order is likely to use, for a typo to be compared with."""
    if not _RUSSIAN.fullmatch(lemma):
        return {lemma}
    from pymorphy3.analyzer import Parse

    parses = [Parse(*parse) for parse in _parses(lemma) if _plain(parse[2]) == lemma]
    forms = (form for parse in parses[:1] for form in _dictionary().analyzer.get_lexeme(parse))
    return {lemma} | {_plain(word) for word, tag, *_ in forms if _form(tag.grammemes) < Form.COMMAND}


def _russian(word: str) -> Word:
    parses = _parses(word)
    first = parses[0][1].grammemes
    forms, is_name, is_nominative = {word: _form(first)}, False, False
    for _, tag, lemma, _, _ in parses:
        has = tag.grammemes
        forms.setdefault(_plain(lemma), _form(has))
        is_name |= "Name" in has
        is_nominative |= "nomn" in has
    is_known, is_noun = _dictionary().analyzer.word_is_known(word), "NOUN" in first
    return Word(
        forms, is_known, is_name, is_nominative, is_noun, is_noun and "inan" in first and is_nominative
    )


@cache
def _form(has: frozenset[str]) -> Form:
    if "VERB" not in has:
        kinds = (form for grammeme, form in _NO_FINITE_VERBS.items() if grammeme in has)
        return next(kinds, Form.OTHER)
    if "1per" in has or "incl" in has:
        return Form.OWN
    if "impr" in has:
        return Form.COMMAND
    if has & {"plur", "2per", "neut"}:
        return Form.FOREIGN
    if "past" in has:
        return Form.PAST if "perf" in has else Form.LASTING
    return Form.TOLD


def _plain(word: str) -> str:
    return word.replace("ё", "е")
