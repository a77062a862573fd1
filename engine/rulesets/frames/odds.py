"""What damage dice do, and how likely each result is."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, prod
from typing import NamedTuple

Throw = int | tuple[int, ...]
"""A value that is known, or the sides of the dice whose best will give it."""


class Exposure(NamedTuple):
    """A line of the damage table."""

    needs: int
    """The lowest face that is sure to hit the target."""
    barricade: int = 0
    """The hit points of the one that covers it."""


CLOSE = Exposure(4)
OPEN = Exposure(5)
SCREENED = Exposure(6)


class Forecast(NamedTuple):
    damage: float = 0.0
    """The chance of at least one hit."""
    hits: float = 0.0
    """The mean, not counting any beyond those that destroy the target."""
    kill: float = 0.0

    def scaled(self, chance: float) -> "Forecast":
        return Forecast(self.damage * chance, self.hits * chance, self.kill * chance)


def damage_dice(attack: int, spot: int, defence: int) -> int:
    return max(attack + spot - defence, 0)


def hits_of(faces: Sequence[int], exposure: Exposure) -> tuple[int, int]:
    """Those on the target, and those on its cover."""
    sure = len([face for face in faces if face >= exposure.needs])
    fours = faces.count(4)
    fives = faces.count(5)
    if exposure.barricade:
        through = _fives_through(fours, fives, exposure.barricade)
        return sure + through, min(fours + fives, exposure.barricade)
    return sure, fives if exposure == SCREENED else 0


@lru_cache(maxsize=16384)
def forecast(attack: Throw, spot: int, defence: Throw, exposure: Exposure, toughness: int) -> Forecast:
    damage = hits = kill = 0.0
    for strength, first in values_of(attack):
        for guard, second in values_of(defence):
            spread = _spread(damage_dice(strength, spot, guard) if strength else 0, exposure)
            damage += first * second * (1 - spread[0])
            hits += first * second * sum(min(n, toughness) * chance for n, chance in enumerate(spread))
            kill += first * second * sum(spread[toughness:])
    return Forecast(min(damage, 1), hits, kill)


@lru_cache(maxsize=1024)
def at_least(throw: Throw, value: int) -> float:
    return min(sum(chance for found, chance in values_of(throw) if found >= value), 1)


def _fives_through(fours: int, fives: int, barricade: int) -> int:
    return max(fives - max(barricade - fours, 0), 0)


@cache
def values_of(throw: Throw) -> list[tuple[int, float]]:
    if isinstance(throw, int):
        return [(throw, 1)]
    if not throw:
        return [(0, 1)]
    at_most = [prod(min(value / sides, 1) for sides in throw) for value in range(max(throw) + 1)]
    return [(value, at_most[value] - at_most[value - 1]) for value in range(1, len(at_most))]


@cache
def _spread(dice: int, exposure: Exposure) -> list[float]:
    """The chance of each number of hits on the target."""
    if not exposure.barricade:
        return [_binomial(dice, n, (7 - exposure.needs) / 6) for n in range(dice + 1)]
    spread = [0.0] * (dice + 1)
    for sixes in range(dice + 1):
        for fives in range(dice - sixes + 1):
            chance = _binomial(dice, sixes, 1 / 6) * _binomial(dice - sixes, fives, 1 / 5)
            for fours in range(dice - sixes - fives + 1):
                hits = sixes + _fives_through(fours, fives, exposure.barricade)
                spread[hits] += chance * _binomial(dice - sixes - fives, fours, 1 / 4)
    return spread


def _binomial(dice: int, successes: int, chance: float) -> float:
    return comb(dice, successes) * chance**successes * (1 - chance) ** (dice - successes)
