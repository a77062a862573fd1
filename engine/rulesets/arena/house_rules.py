"""The rules that a lobby may change."""

from typing import Literal

from msgspec import Struct

from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import house_rule


class HouseRules(Struct, frozen=True):
    hit_points: int = 100
    first_round: Literal["truce", "attacks"] = "truce"
    exact_roll: Literal["hits", "misses"] = "hits"
    ring: Literal["on", "off"] = "on"


_HIT_POINTS = {hp: phrase("arena-house-hit-points-value", hp=hp) for hp in (50, 100, 150, 200)}

SETTINGS = [
    house_rule("arena", HouseRules, "hit_points", _HIT_POINTS),
    house_rule("arena", HouseRules, "first_round", versus_only=True),
    house_rule("arena", HouseRules, "exact_roll"),
    house_rule("arena", HouseRules, "ring", versus_only=True),
]
