"""The rules that a lobby may change."""

from msgspec import Struct

from engine.protocol.catalogue import Setting
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase


class HouseRules(Struct, frozen=True):
    clock: int = 11


SETTINGS = [
    Setting(
        id="clock",
        label=phrase("frames-house-clock"),
        choices=[
            Choice(value=str(it), label=phrase("frames-house-clock-value", clock=it)) for it in (11, 7, 3)
        ],
        default=str(HouseRules().clock),
        versus_only=True,
    )
]
