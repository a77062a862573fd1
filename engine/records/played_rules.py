"""Finds the rules, with their content, that a log was played by."""

import json
from functools import cache
from importlib.resources import files

from engine.battle.log import Entry
from engine.protocol.codec import from_plain
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.rules.pinning import pinned_rules
from engine.rules.setup import Setup


def as_played(shipped: AnyRuleset, start: Entry) -> AnyRuleset:
    """A log of format 1 pins nothing, so it is taken to have used the first release's content."""
    setup = from_plain(start.args, Setup)
    if setup.pinned:
        return pinned_rules(shipped, setup.map, setup.pinned)
    return extended(first_release(shipped), setup.content)


@cache
def first_release(shipped: AnyRuleset) -> AnyRuleset:
    sections = json.loads((files(__package__) / "first_content.json").read_bytes())[shipped.id]
    return type(shipped)(type(shipped.content).model_validate(sections))
