"""Names whoever held a seat at the time, in what was said before a substitution."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.json import encode

from engine.protocol.codec import from_json
from engine.protocol.events import Seat
from engine.protocol.text import PersonName, PlayerName, Text

T = TypeVar("T")


class Substitution(NamedTuple):
    n: int
    """Its log entry."""
    seat: Seat
    old: int
    """Whoever gave the seat up, as a PersonName knows them."""


def former_holders(substitutions: Sequence[Substitution], n: int) -> dict[Seat, int]:
    """Who held, at entry `n`, each seat that has changed hands since."""
    return {later.seat: later.old for later in reversed(substitutions) if later.n > n}


def credited(value: T, holders: Mapping[Seat, int]) -> T:
    """A text or a struct, with these people named in place of their seats."""

    def plain(text: Text) -> object:
        if isinstance(text, PlayerName) and text.seat in holders:
            return PersonName(holders[text.seat]).plain
        return text.plain

    return from_json(encode(value, enc_hook=plain), type(value)) if holders else value
