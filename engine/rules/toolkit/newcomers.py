"""Fighters whom the GM adds to a battle: how many there may be, their side and their names."""

from collections.abc import Sequence
from itertools import count
from typing import Protocol

from engine.protocol.text import Phrase, Text, phrase, verbatim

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


def alias_for(ruleset: str, name: str | None, seat: int, fighters: Sequence[Aliased]) -> Text:
    """Namesakes are numbered, so that the journal and the GM's commands can tell them apart."""
    if name is None:
        return phrase(f"{ruleset}-unnamed", number=seat + 1)
    taken = [fighter.alias for fighter in fighters]
    aliases = (verbatim(name if number == 1 else f"{name} {number}") for number in count(1))
    return next(alias for alias in aliases if alias not in taken)
