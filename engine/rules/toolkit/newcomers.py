"""Fighters whom the GM adds to a battle: how many there may be, their side and their names."""

from collections.abc import Collection, Sequence
from itertools import chain, count
from typing import Protocol

from engine.protocol.text import Phrase, Series, Text, phrase, typed_words, verbatim

MOST_SPAWNED = 24


class Aliased(Protocol):
    @property
    def side(self) -> int: ...

    @property
    def alias(self) -> Text | None:
        """None for a player's fighter, who goes by the player's name."""


def gms_side(fighters: Sequence[Aliased]) -> int:
    """The one after the players'."""
    return max(fighter.side for fighter in fighters if fighter.alias is None) + 1


def why_no_more(ruleset: str, fighters: Sequence[Aliased]) -> Phrase | None:
    spawned = [fighter for fighter in fighters if fighter.alias is not None]
    if len(spawned) < MOST_SPAWNED:
        return None
    return phrase(f"{ruleset}-refusal-too-many-fighters", most=MOST_SPAWNED)


def alias_for(ruleset: str, name: Text | None, seat: int, fighters: Sequence[Aliased]) -> Text:
    if name is None:
        return phrase(f"{ruleset}-unnamed", number=seat + 1)
    return numbered(name, [fighter.alias for fighter in fighters])


def numbered(name: Text, taken: Collection[Text | None]) -> Text:
    """Namesakes are numbered, so that the journal and the GM's commands can tell them apart."""

    def with_number(number: int) -> Text:
        typed = typed_words(name)
        return verbatim(f"{typed} {number}") if typed else Series([name, verbatim(number)], " ")

    return next(alias for alias in chain([name], map(with_number, count(2))) if alias not in taken)
