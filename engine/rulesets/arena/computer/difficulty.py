"""What sets the three levels apart."""

from typing import NamedTuple

from engine.rules.computer import Level


class Difficulty(NamedTuple):
    horizon: int
    """How many cells it weighs when it plans a walk."""
    recall: int
    """Over how many of its turns it remembers where it has looked."""
    deduces: bool
    """It works out where a shot came from, and where an ambush may lie."""
    caution: float
    """What harm to itself counts for, against the same harm to an enemy."""
    haste: float
    """How often it fires from the hip when it had better aim."""
    mercy: float
    """The share of a turn's action points that it never spends on attacks."""
    patience: float
    """How often a sound fighter waits in ambush instead of searching."""


DIFFICULTIES: dict[Level, Difficulty] = {
    "easy": Difficulty(horizon=50, recall=1, deduces=False, caution=0, haste=0.4, mercy=0.3, patience=0.1),
    "normal": Difficulty(horizon=70, recall=2, deduces=True, caution=0.4, haste=0.15, mercy=0, patience=0.15),
    "hard": Difficulty(horizon=160, recall=3, deduces=True, caution=1.6, haste=0, mercy=0, patience=0.15),
}
