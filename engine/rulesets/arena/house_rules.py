"""The rules that a lobby may change."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.catalogue import Setting
from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import house_rule
from engine.rulesets.arena.content import OBJECTIVE, Map

Goal = Literal["last_standing", "hold", "extract"]


class HouseRules(Struct, frozen=True):
    hit_points: int = 100
    first_round: Literal["truce", "attacks"] = "truce"
    exact_roll: Literal["hits", "misses"] = "hits"
    ring: Literal["on", "off"] = "on"
    goal: Goal = "last_standing"


_HIT_POINTS = {hp: phrase("arena-house-hit-points-value", hp=hp) for hp in (50, 100, 150, 200)}

_SETTINGS = [
    house_rule("arena", HouseRules, "hit_points", _HIT_POINTS),
    house_rule("arena", HouseRules, "first_round", versus_only=True),
    house_rule("arena", HouseRules, "exact_roll"),
    house_rule("arena", HouseRules, "ring", versus_only=True),
]


def settings_for(maps: Mapping[str, Map]) -> list[Setting]:
    with_objective = [map_id for map_id, arena in maps.items() if arena.marked(OBJECTIVE)]
    goal = replace(house_rule("arena", HouseRules, "goal", versus_only=True), maps=with_objective)
    return [goal, *_SETTINGS]
