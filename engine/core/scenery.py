"""Remembers the latest scenes. One serves to count a change, to push it, and to check the answer to it."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from engine.core.events import Viewer
from engine.core.ruleset import AnyRuleset
from engine.core.scene import Scene

SCENES_KEPT = 1024


def scene_of(rules: AnyRuleset, state: BaseModel, viewer: Viewer) -> Scene:
    """A scene is known by its viewer and the whole of its state, so it is never stale or someone else's."""
    return _scene(rules, state.model_dump_json(), viewer)


def forget_scenes() -> None:
    _scene.cache_clear()


@lru_cache(maxsize=SCENES_KEPT)
def _scene(rules: AnyRuleset, saved: str, viewer: Viewer) -> Scene:
    scene: Scene = rules.scene(_copy(rules, saved), viewer)
    return scene


@lru_cache(maxsize=16)
def _copy(rules: AnyRuleset, saved: str) -> Any:
    """A scene may hold parts of its state, and the referee's own goes on changing."""
    return rules.state_type.model_validate_json(saved)
