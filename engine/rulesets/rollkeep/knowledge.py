"""What one viewer knows: the whole fight or nothing of it, and what they have to decide."""

from typing import NamedTuple

from engine.protocol.events import Viewer
from engine.protocol.scene import Scene
from engine.rulesets.rollkeep.decisions import Decision, decision_of
from engine.rulesets.rollkeep.state import State
from engine.rulesets.rollkeep.view import scene_of


class Knowledge(NamedTuple):
    scene: Scene
    decision: Decision | None


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    decision = None if viewer in state.in_the_dark else decision_of(state, viewer)
    return Knowledge(scene_of(state, viewer), decision)
