"""What one viewer knows: all that happens on the field, and their own standing answer."""

from typing import NamedTuple

from engine.protocol.events import Viewer
from engine.rules.toolkit.standing import ASK, Habits
from engine.rulesets.energy.state import PublicState, State


class Knowledge(NamedTuple):
    battle: PublicState
    viewer: Viewer
    habits: Habits


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    return Knowledge(state.in_plain_sight(), viewer, {"standing_answer": state.habits.get(viewer, ASK)})
