"""Writes out what is added to a roll, for a card and for a forum post alike."""

from collections.abc import Callable

from engine.protocol.events import Sum
from engine.protocol.text import Text


def signed_terms(reckoning: Sum, word: Callable[[Text], str]) -> list[str]:
    terms = [
        f"{'−' if term.value < 0 else '+'} {abs(term.value)} {word(term.label)}" for term in reckoning.terms
    ]
    if terms and not reckoning.dice:
        terms[0] = terms[0].removeprefix("+ ")
    return terms
