"""Reads the attacks out of the public journal."""

from engine.protocol.events import Event, Line
from engine.protocol.text import Phrase
from engine.rules.blows import Blow, figure_in, text_in


def blows_in(event: Event) -> list[Blow]:
    """A clash is a blow by each of the two, and the winner's lands."""
    match event.line:
        case Line(text=Phrase(key="stack-log-clash" | "stack-log-tie") as told):
            is_won = told.key == "stack-log-clash"
            return [Blow(text_in(told, "winner"), is_won), Blow(text_in(told, "loser"), False)]
        case Line(text=Phrase(key="stack-log-with-damage", args={"text": Phrase() as spent}) as told):
            harm = {text_in(spent, "loser"): figure_in(told, "damage")}
            return [Blow(text_in(spent, "winner"), None, harm)]
    return []
