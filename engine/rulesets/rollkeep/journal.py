"""The journal, which is held back from whoever does not know of the fight."""

from collections.abc import Sequence

from engine.protocol.events import GM, PUBLIC, Cue, Event, Line, Sum, Viewer
from engine.protocol.text import Text
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep.state import State


def tell(
    state: State, context: ActionContext, text: Text, sums: Sequence[Sum] = (), cue: Cue | None = None
) -> None:
    """Those in the dark get the words later, without the working."""
    catch_up(state, context)
    dark = state.in_the_dark
    knowing = {PUBLIC, *range(state.seats)} - dark
    line = Line(text=text, sums=[*sums], tone="journal")
    context.tell(knowing | {GM} if PUBLIC in dark else knowing, line, cue)
    hold_back(state, dark, text)


def hold_back(state: State, dark: set[Viewer], text: Text) -> None:
    if waiting := sorted(viewer for viewer in dark if viewer < state.players):
        state.unpublished.append(Event(audience=waiting, line=Line(text=text, tone="journal")))


def catch_up(state: State, context: ActionContext) -> None:
    """Tells those who have just learned of the fight what they missed."""
    if not state.unpublished:
        return
    dark = state.in_the_dark
    held = []
    for event in state.unpublished:
        context.tell(set(event.audience) - dark, event.line)
        if waiting := [viewer for viewer in event.audience if viewer in dark]:
            held.append(event if waiting == event.audience else Event(audience=waiting, line=event.line))
    state.unpublished = held
