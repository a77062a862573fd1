"""The four formats of a tournament. An entrant is their seed, and a `Draw` is changed in place."""

from engine.tournaments.formats.draw import (
    MOST_ENTRANTS,
    Draw,
    Format,
    Match,
    Pair,
    Part,
    Result,
    Seed,
    Source,
)
from engine.tournaments.formats.places import Standing, champion, champions, counted, standings
from engine.tournaments.formats.progress import (
    add_round,
    attend,
    dependents,
    finished,
    fits,
    new_draw,
    ready,
    record,
    reinstate,
    reopen,
    withdraw,
)
from engine.tournaments.formats.swiss import needs_pairing, pair

__all__ = [
    "MOST_ENTRANTS",
    "Draw",
    "Format",
    "Match",
    "Pair",
    "Part",
    "Result",
    "Seed",
    "Source",
    "Standing",
    "add_round",
    "attend",
    "champion",
    "champions",
    "counted",
    "dependents",
    "finished",
    "fits",
    "needs_pairing",
    "new_draw",
    "pair",
    "ready",
    "record",
    "reinstate",
    "reopen",
    "standings",
    "withdraw",
]
