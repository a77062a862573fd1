"""Reads the attacks out of the public journal."""

from engine.protocol.events import Cue, Event, Line
from engine.protocol.text import Phrase
from engine.rules.blows import Blow, text_in


def blows_in(event: Event) -> list[Blow]:
    """Hits on a barricade harm nobody."""
    match event:
        case Event(line=Line(text=Phrase(key="frames-log-attack") as told), cue=Cue() as cue):
            harm = {text_in(told, "target"): cue.amount or 0} if cue.target else {}
            return [Blow(text_in(told, "frame"), cue.amount is not None, harm)]
    return []
