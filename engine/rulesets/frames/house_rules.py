"""The rules that a lobby may change."""

from msgspec import Struct

from engine.protocol.text import phrase
from engine.rules.toolkit.catalogue import house_rule


class HouseRules(Struct, frozen=True):
    clock: int = 11


_CLOCKS = {clock: phrase("frames-house-clock-value", clock=clock) for clock in (11, 7, 3)}

SETTINGS = [house_rule("frames", HouseRules, "clock", _CLOCKS, versus_only=True)]
