"""What one viewer knows: the whole position, and their own standing answers."""

from typing import NamedTuple

from engine.protocol.events import Viewer
from engine.rulesets.frames.state import Habits, Position, State


class Knowledge(NamedTuple):
    position: Position
    viewer: Viewer
    habits: Habits


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    return Knowledge(state.position, viewer, state.habits[viewer] if viewer >= 0 else Habits())
