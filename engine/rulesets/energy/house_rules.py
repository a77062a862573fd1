"""The rules that a lobby may change."""

from typing import Literal

from msgspec import Struct

from engine.rules.toolkit.catalogue import house_rule


class HouseRules(Struct, frozen=True):
    strict: Literal["off", "on"] = "off"
    critical: Literal["rising", "fixed"] = "rising"


SETTINGS = [house_rule("energy", HouseRules, "strict"), house_rule("energy", HouseRules, "critical")]
