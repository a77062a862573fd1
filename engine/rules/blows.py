"""An attack as the public journal tells of it, which is what a scoreboard counts."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.protocol.text import Phrase, Text


class Blow(NamedTuple):
    """Fighters go by their names, as they do in the journal."""

    attacker: Text | None
    lands: bool | None
    """None if this is only the harm that came of a blow which was told before."""
    harm: Mapping[Text, int] = {}
    """To each whom it was meant for, or touched."""


def text_in(told: Phrase, name: str) -> Text:
    value = told.args[name]
    assert isinstance(value, Text)
    return value


def figure_in(told: Text, name: str) -> int:
    """0 if it gives none."""
    value = told.args.get(name) if isinstance(told, Phrase) else None
    return value if isinstance(value, int) else 0
