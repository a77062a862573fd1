"""What sets the three levels apart, and the player who hides."""

from typing import NamedTuple

from engine.rules.computer import Level


class Difficulty(NamedTuple):
    horizon: int
    """How many cells it weighs when it plans a walk."""
    recall: int
    """Over how many of its turns it remembers where it has looked."""
    caution: float
    """What harm to itself counts for, against the same harm to an enemy."""
    patience: float
    """How often a sound fighter waits in ambush instead of searching."""
    deduces: bool = True
    """It works out where a shot came from, and where an ambush may lie."""
    anticipates: bool = False
    """It works out where an enemy would look for it first, and crosses a shot's line with its bearing."""
    scouting: int | None = None
    """The most that it spends of a turn on a search with no lead, so that it can both fire and get away."""
    haste: float = 0
    """How often it fires from the hip when it had better aim."""
    mercy: float = 0
    """The share of a turn's action points that it never spends on attacks."""
    hides: bool = False
    """It seeks nobody and nothing, and fights only those whom it comes to see."""


DIFFICULTIES: dict[Level, Difficulty] = {
    "easy": Difficulty(horizon=50, recall=1, caution=0, patience=0.1, deduces=False, haste=0.4, mercy=0.3),
    "normal": Difficulty(horizon=70, recall=2, caution=0.4, patience=0.15, haste=0.15),
    "hard": Difficulty(horizon=110, recall=3, caution=1.9, patience=0.5, anticipates=True, scouting=4),
}
HIDER = DIFFICULTIES["normal"]._replace(caution=1.6, patience=0.8, hides=True)
