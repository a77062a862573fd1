"""Gives a battle its own copy of the content, so that no upgrade changes what its past means."""

import json
from functools import lru_cache

from engine.rules.content import GROUNDS
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset


@lru_cache(maxsize=512)
def content_to_pin(rules: AnyRuleset, map_id: str, is_scene: bool = False) -> str:
    """All of the rules' content but the other maps, as JSON."""
    sections = rules.content_for(map_id, is_scene)
    for name in GROUNDS:
        if map_id in sections.get(name, {}):
            sections[name] = {map_id: sections[name][map_id]}
    return json.dumps(sections, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=512)
def pinned_rules(shipped: AnyRuleset, map_id: str, content: str) -> AnyRuleset:
    """The rules with `content` in place of their own. Raises ValueError if it is unsound."""
    for rules in with_each_kit_set(shipped):
        if any(content == content_to_pin(rules, map_id, is_scene) for is_scene in (False, True)):
            return rules
    return type(shipped)(type(shipped.content).model_validate(json.loads(content)))


@lru_cache(maxsize=32)
def with_each_kit_set(shipped: AnyRuleset) -> tuple[AnyRuleset, ...]:
    """All the ways in which a ruleset can be played with nothing of a group's own."""
    return shipped, *(extended(shipped, sections) for sections in shipped.kit_sets.values())
