"""Tells the table what happens. Nothing is secret, so everybody hears it all."""

from collections.abc import Iterable

from engine.protocol.events import Cue, Line
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.frame_turn import Aim, Rolled
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import System


def say(context: ActionContext, text: Text, cue: Cue | None = None) -> None:
    context.tell(context.everyone, Line(text=text), cue)


def announce(context: ActionContext, text: Text, cue: Cue | None = None) -> None:
    """For what a group that follows the battle would want to read."""
    context.tell(context.everyone, Line(text=text, tone="journal"), cue)


def system_name(system: System) -> Text:
    return phrase(f"frames-system-{system}")


def system_names(systems: Iterable[System]) -> Text:
    return Series(items=[system_name(system) for system in systems])


def target_name(position: Position, aim: Aim) -> Text:
    if isinstance(aim.target, str):
        return position.frame(aim.target).name
    return phrase("frames-barricade-on", cell=CellName(cell=aim.target))


def range_name(aim: Aim) -> Text:
    return phrase(f"frames-rockets-{aim.rockets}") if aim.rockets else phrase(f"frames-range-{aim.reach}")


def die_name(die: Rolled) -> Text:
    return phrase(f"frames-die-{die.colour}", value=die.value)


def percent(chance: float) -> int:
    """What is not sure is never shown as sure."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
