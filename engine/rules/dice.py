"""Dice that nobody can foresee and anybody can check once the seed is published."""

import hashlib
import hmac
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Protocol

from msgspec import Struct

_WORD_RANGE = 2**32


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """One die, from 1 to `sides`."""


class SeededDice(Struct):
    """Die number n is drawn from HMAC-SHA256(seed, "salt:n:attempt")."""

    seed: str
    salt: str
    rolled: int = 0

    def roll(self, sides: int) -> int:
        fair_below = _WORD_RANGE - _WORD_RANGE % sides
        words = (self._word(attempt) for attempt in count())
        word = next(word for word in words if word < fair_below)
        self.rolled += 1
        return word % sides + 1

    def _word(self, attempt: int) -> int:
        message = f"{self.salt}:{self.rolled}:{attempt}".encode()
        return int.from_bytes(hmac.digest(bytes.fromhex(self.seed), message, "sha256")[:4])


@lru_cache(maxsize=2048)
def commitment(seed: str) -> str:
    """The hash that is shown before a battle, and binds the host to the seed."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def salt_from(choice_ids: Iterable[str]) -> str:
    """Mixes in what the host could not foresee when it picked the seed."""
    return hashlib.sha256("\n".join(choice_ids).encode()).hexdigest()
