"""What one viewer knows: all that happens on the field, and their own standing answer."""

from typing import NamedTuple

from engine.protocol.events import Viewer
from engine.rulesets.energy.state import Habit, PublicState, State


class Knowledge(NamedTuple):
    battle: PublicState
    viewer: Viewer
    habit: Habit


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    return Knowledge(state.in_plain_sight(), viewer, state.habits.get(viewer, "ask"))
