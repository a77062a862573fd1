"""The public journal, whose entry for a turn is held back until that turn ends."""

from collections.abc import Iterable, Sequence

from engine.protocol.events import Die, Event, Line, Viewer
from engine.protocol.text import Text, phrase
from engine.rules.context import Table
from engine.rulesets.arena.state import State


def note(
    state: State, table: Table, text: Text, dice: Sequence[Die] = (), told: Iterable[Viewer] = ()
) -> None:
    """Adds to this turn's entry, for all but those who were told at once."""
    audience = sorted(table.everyone.difference(told))
    state.turn.unpublished.append(Event(audience=audience, line=_numbered(state, text, dice)))


def announce(state: State, table: Table, text: Text) -> None:
    """Publishes at once something that owes nothing to what is hidden."""
    table.tell(table.everyone, _numbered(state, text))


def publish(state: State, table: Table) -> None:
    for event in state.turn.unpublished:
        table.tell(event.audience, event.line)
    state.turn.unpublished = []
    state.turn.witnesses = {}


def _numbered(state: State, text: Text, dice: Sequence[Die] = ()) -> Line:
    entry = phrase("arena-journal", turn=state.turn.number, text=text)
    return Line(text=entry, dice=list(dice), tone="journal")
