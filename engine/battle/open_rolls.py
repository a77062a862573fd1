"""Puts a throw that somebody made in the open into a scene's journal, and so into its record and story."""

from typing import NamedTuple

from engine.battle.referee import Referee
from engine.battle.wording import GM_NAME
from engine.protocol.events import GM, Die, Line, Viewer
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import OwnWords, PlayerName, phrase


class OpenRoll(NamedTuple):
    """Its dice are not the battle's, so it can spend none that the GM has fixed or has already seen."""

    throw: str
    dice: list[Die]
    total: int
    purpose: str


def record(referee: Referee, viewer: Viewer, roll: OpenRoll, now: float) -> None:
    """What it is for is its author's own words, which no record holds."""
    if referee.battle.over:
        raise Refusal("refusal-battle-over")
    referee.battle.feeds[viewer].spend_free_action()
    context, author = referee.context(), None if viewer == GM else PlayerName(viewer)
    name = author or GM_NAME
    text = phrase("roll-journal", name=name, throw=roll.throw, total=str(roll.total))
    context.note(context.everyone, Line(text=text, dice=roll.dice, tone="journal"))
    if roll.purpose:
        text = phrase("roll-journal-purpose", name=name, words=OwnWords(roll.purpose, author))
        context.aside([*context.everyone, GM], Line(text=text))
    referee.write(None, Action(action="notice"), context, now)
