"""Remembers the latest scenes. One serves to count a change, to push it, and to check the answer to it."""

from contextlib import suppress
from typing import Any

from engine.battle.state import Ending
from engine.protocol.codec import from_json
from engine.protocol.events import COMMENTATOR, GM, Seat, Viewer
from engine.protocol.scene import Scene
from engine.rules.contract import AnyRuleset

BATTLES_KEPT = 1024
STATES_A_BATTLE = 2
"""The latest, and the one that is shown until that is committed."""


class Scenes:
    """One state, with what each viewer knows and sees of it. It is shared, so nothing may change it."""

    def __init__(self, rules: AnyRuleset, saved: bytes, earlier: "Scenes | None" = None) -> None:
        self.rules = rules
        self.saved = saved
        self.state: Any = from_json(saved, rules.state_type)
        """A copy, for a scene may hold parts of its state, and the referee's own goes on changing."""
        self._made: dict[Viewer, tuple[Any, Scene]] = {}
        self._earlier = earlier._made if earlier and earlier.rules is rules else {}

    def seen_by(self, viewer: Viewer) -> Scene:
        return (self._made.get(viewer) or self._make(viewer))[1]

    def has(self, seat: Seat) -> bool:
        return 0 <= seat < self.rules.seats(self.state)

    def known_to(self, viewer: Viewer) -> Any:
        return (self._made.get(viewer) or self._make(viewer))[0]

    def _make(self, viewer: Viewer) -> tuple[Any, Scene]:
        if viewer == COMMENTATOR:  # No ruleset knows of them.
            return self._made.get(GM) or self._make(GM)
        known, earlier = self.rules.knowledge(self.state, viewer), self._earlier.get(viewer)
        scene = earlier[1] if earlier and earlier[0] == known else self.rules.describe(known)
        self._made[viewer] = known, scene
        return known, scene


class FinalScenes:
    """Those of a battle whose ending has taken the place of its state."""

    def __init__(self, ending: Ending) -> None:
        self.outcome = ending.outcome
        self._ending = ending

    def seen_by(self, viewer: Viewer) -> Scene:
        return from_json(self._ending.scenes[GM if viewer == COMMENTATOR else viewer], Scene)

    def has(self, seat: Seat) -> bool:
        return seat >= 0 and seat in self._ending.scenes


_cache: dict[str, list[Scenes]] = {}
"""Each battle's, newest first. They are known by the whole of their state, so none is ever stale."""


def scenes_of(rules: AnyRuleset, battle_id: str, saved: bytes) -> Scenes:
    known = _cache.get(battle_id, [])
    for scenes in known:
        if scenes.saved == saved and scenes.rules is rules:
            return scenes
    scenes = Scenes(rules, saved, known[0] if known else None)
    _cache.pop(battle_id, None)
    _cache[battle_id] = [scenes, *known[: STATES_A_BATTLE - 1]]
    if len(_cache) > BATTLES_KEPT:
        with suppress(KeyError, RuntimeError):  # Another thread has changed the cache.
            del _cache[next(iter(_cache))]
    return scenes


def forget_scenes() -> None:
    _cache.clear()
