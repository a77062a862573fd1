"""Weighs what a viewer is told, so that routine lines cannot hide a blow.

A weight is made from the viewer's own copy of an event, so nothing hidden can move it. It is never logged.
"""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from engine.protocol.events import Cue, Line

_ATTACKS = ("shot", "strike")


class Rank(IntEnum):
    ROUTINE = 0
    OTHERS_ATTACK = 1
    WARNING = 2
    MISS = 3
    OTHERS_FALL = 4
    HIT = 5
    OWN_FALL = 6


class Weight(NamedTuple):
    rank: int
    harm: int = 0
    is_own_attack: bool = False


class Highlight(Struct, frozen=True):
    weight: Weight
    line: str
    """As JSON."""


def weight_of(line: Line, cue: Cue | None, own_units: Collection[str]) -> Weight:
    if cue and cue.kind == "fall":
        return Weight(Rank.OWN_FALL if cue.unit in own_units else Rank.OTHERS_FALL)
    if cue and cue.kind in _ATTACKS and (cue.unit in own_units or cue.target in own_units):
        return Weight(Rank.HIT if cue.amount else Rank.MISS, cue.amount or 0, cue.unit in own_units)
    if line.tone == "bad":
        return Weight(Rank.HIT)
    if line.tone in ("alert", "notice", "talk"):
        return Weight(Rank.WARNING)
    is_attack = (cue and cue.kind in _ATTACKS) or (line.tone == "journal" and (line.dice or line.sums))
    return Weight(Rank.OTHERS_ATTACK if is_attack else Rank.ROUTINE)


def with_highlight(kept: list[Highlight], new: Highlight) -> list[Highlight]:
    """Keeps the weightiest of the viewer's own attacks, and of the rest. Of equals it keeps the later."""
    others = [old for old in kept if old.weight.is_own_attack != new.weight.is_own_attack]
    is_outweighed = any(old.weight > new.weight for old in kept if old not in others)
    return kept if is_outweighed else [*others, new]
