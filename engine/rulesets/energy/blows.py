"""Reads the attacks out of the public journal."""

from engine.protocol.events import Cue, Event, Line
from engine.protocol.text import Phrase
from engine.rules.blows import Blow, text_in


def blows_in(event: Event) -> list[Blow]:
    match event:
        case Event(line=Line(text=Phrase(key="energy-log-attack") as told), cue=Cue(amount=harm)):
            return [Blow(text_in(told, "name"), harm is not None, {text_in(told, "target"): harm or 0})]
    return []
