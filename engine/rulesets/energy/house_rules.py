"""The rules that a lobby may change."""

from typing import Literal

from msgspec import Struct

from engine.protocol.catalogue import Setting
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase


class HouseRules(Struct, frozen=True):
    strict: Literal["off", "on"] = "off"
    critical: Literal["rising", "fixed"] = "rising"


_USUAL = HouseRules()

SETTINGS = [
    Setting(
        id="strict",
        label=phrase("energy-house-strict"),
        choices=[
            Choice(value="off", label=phrase("energy-house-strict-off")),
            Choice(value="on", label=phrase("energy-house-strict-on")),
        ],
        default=_USUAL.strict,
    ),
    Setting(
        id="critical",
        label=phrase("energy-house-critical"),
        choices=[
            Choice(value="rising", label=phrase("energy-house-critical-rising")),
            Choice(value="fixed", label=phrase("energy-house-critical-fixed")),
        ],
        default=_USUAL.critical,
    ),
]
