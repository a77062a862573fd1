"""Lays a group's own content over a ruleset's."""

import json
from functools import lru_cache
from typing import Any

from engine.rules.content import NUMBERS, Sections
from engine.rules.contract import AnyRuleset


def extended(rules: AnyRuleset, sections: Sections) -> AnyRuleset:
    """The same rules with more content. Raises ValidationError if the whole is not sound."""
    return _extended(rules, json.dumps(sections)) if sections else rules


def overlaid(under: Sections, over: Sections) -> Sections:
    """An entry takes the place of one with its id, whole. Numbers are replaced one by one."""
    merged = dict(under)
    for name, section in over.items():
        old = under.get(name)
        if isinstance(old, dict) and isinstance(section, dict):
            merged[name] = _deeply(old, section) if name == NUMBERS else old | section
        else:
            merged[name] = section
    return merged


@lru_cache(maxsize=256)
def _extended(rules: AnyRuleset, sections: str) -> AnyRuleset:
    whole = overlaid(rules.content.model_dump(mode="json"), json.loads(sections))
    return type(rules)(type(rules.content).model_validate(whole))


def _deeply(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    both = (name for name in new if isinstance(new[name], dict) and isinstance(old.get(name), dict))
    return old | new | {name: _deeply(old[name], new[name]) for name in both}
