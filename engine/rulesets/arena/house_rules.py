"""The rules that a lobby may change."""

from typing import Literal

from msgspec import Struct

from engine.protocol.catalogue import Setting
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase


class HouseRules(Struct, frozen=True):
    hit_points: int = 100
    first_round: Literal["truce", "attacks"] = "truce"
    exact_roll: Literal["hits", "misses"] = "hits"
    ring: Literal["on", "off"] = "on"


_USUAL = HouseRules()

SETTINGS = [
    Setting(
        id="hit_points",
        label=phrase("arena-house-hit-points"),
        choices=[
            Choice(value=str(hp), label=phrase("arena-house-hit-points-value", hp=hp))
            for hp in (50, 100, 150, 200)
        ],
        default=str(_USUAL.hit_points),
    ),
    Setting(
        id="first_round",
        label=phrase("arena-house-first-round"),
        choices=[
            Choice(value="truce", label=phrase("arena-house-first-round-truce")),
            Choice(value="attacks", label=phrase("arena-house-first-round-attacks")),
        ],
        default=_USUAL.first_round,
        versus_only=True,
    ),
    Setting(
        id="exact_roll",
        label=phrase("arena-house-exact-roll"),
        choices=[
            Choice(value="hits", label=phrase("arena-house-exact-roll-hits")),
            Choice(value="misses", label=phrase("arena-house-exact-roll-misses")),
        ],
        default=_USUAL.exact_roll,
    ),
    Setting(
        id="ring",
        label=phrase("arena-house-ring"),
        choices=[
            Choice(value="on", label=phrase("arena-house-ring-on")),
            Choice(value="off", label=phrase("arena-house-ring-off")),
        ],
        default=_USUAL.ring,
        versus_only=True,
    ),
]
