"""Reads the attacks out of the public journal."""

from engine.protocol.events import Event, Line
from engine.protocol.text import Phrase
from engine.rules.blows import Blow, figure_in, text_in


def blows_in(event: Event) -> list[Blow]:
    """The harm is flesh wounds to a hero, and brutes to a squad."""
    match event.line:
        case Line(text=Phrase(args={"name": _, "foe": _, "roll": _, "tn": _}) as told):
            harm = figure_in(told, "flesh") or figure_in(told, "count")
            lands = told.key != "rollkeep-log-miss"
            return [Blow(text_in(told, "name"), lands, {text_in(told, "foe"): harm})]
    return []
