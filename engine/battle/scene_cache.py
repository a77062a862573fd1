"""Remembers the latest scenes. One serves to count a change, to push it, and to check the answer to it."""

from functools import lru_cache
from typing import Any

from engine.protocol.events import Viewer
from engine.protocol.scene import Scene
from engine.rules.contract import AnyRuleset

STATES_KEPT = 384


class SceneCache:
    """One state and its viewers' scenes. It is shared, so nothing may change it."""

    def __init__(self, rules: AnyRuleset, saved: str) -> None:
        self.rules = rules
        self.state: Any = rules.state_type.model_validate_json(saved)
        """A copy, for a scene may hold parts of its state, and the referee's own goes on changing."""
        self._scenes: dict[Viewer, Scene] = {}

    def seen_by(self, viewer: Viewer) -> Scene:
        if viewer not in self._scenes:
            self._scenes[viewer] = self.rules.scene(self.state, viewer)
        return self._scenes[viewer]


@lru_cache(maxsize=STATES_KEPT)
def scene_cache_of(rules: AnyRuleset, saved: str) -> SceneCache:
    """It is known by the whole of its state, as JSON, so it is never stale or another battle's."""
    return SceneCache(rules, saved)


def forget_scenes() -> None:
    scene_cache_of.cache_clear()
