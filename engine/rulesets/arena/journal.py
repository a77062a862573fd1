"""The public journal, whose entry for a turn is held back until that turn ends."""

from collections.abc import Iterable, Sequence

from engine.protocol.events import Die, Event, Line, Viewer
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.state import State


def note(
    state: State, context: ActionContext, text: Text, dice: Sequence[Die] = (), told: Iterable[Viewer] = ()
) -> None:
    """Adds to this turn's entry, for all but those who were told at once."""
    audience = sorted(context.everyone.difference(told))
    state.turn.unpublished.append(Event(audience=audience, line=_numbered(state, text, dice)))


def announce(state: State, context: ActionContext, text: Text) -> None:
    """Publishes at once something that owes nothing to what is hidden."""
    context.tell(context.everyone, _numbered(state, text))


def publish(state: State, context: ActionContext) -> None:
    for event in state.turn.unpublished:
        context.tell(event.audience, event.line)
    for cell in state.turn.sprung:
        for side, memory in state.memories.items():
            # The mover's side was there, and may have set another trap on the cell since.
            if side != state.mover.side:
                memory.features = memory.features.without_traps_on(cell)
    state.turn.unpublished = []
    state.turn.witnesses = {}


def _numbered(state: State, text: Text, dice: Sequence[Die] = ()) -> Line:
    entry = phrase("arena-journal", turn=state.turn.number, text=text)
    return Line(text=entry, dice=list(dice), tone="journal")
