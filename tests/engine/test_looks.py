"""Every ruleset has drawings of its own for whatever its content may name."""

import re
from collections import Counter
from random import Random
from typing import get_args

import pytest

from engine.looks import PLAIN, look_files
from engine.rules.content import Creature
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from tests.support.playing import begin

MARKUP = "".join(look_files().values())
IDS = re.findall(r' id="([^"]+)"', MARKUP)


def icons_allowed(rules, section):
    """Those that a group's own kits or weapons may choose from."""
    entry = next(iter(getattr(rules.content, section).values()))
    return get_args(type(entry).model_fields["icon"].annotation)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_any_kit_has_a_portrait_and_on_a_board_a_piece(rules):
    kinds = ["portrait", "piece"] if rules.marks else ["portrait"]
    icons = set(icons_allowed(rules, "kits")) - set(get_args(Creature))
    wanted = {f"{rules.id}-{kind}-{icon}" for kind in kinds for icon in icons}
    wanted |= {f"{kind}-{icon}" for kind in kinds for icon in get_args(Creature)}

    assert len(wanted) >= 5
    assert wanted - set(IDS) == set()


def test_a_squad_has_a_portrait_that_no_hero_can_have():
    rules = RULESETS["rollkeep"]
    setup = Setup("boarding", [Entrant("bruiser", side) for side in range(2)], house_rules={})
    units = begin(rules, setup, Random(0)).view(0).units
    [squads] = {unit.icon for unit in units if unit.leader}

    assert squads not in icons_allowed(rules, "kits")
    assert f"rollkeep-portrait-{squads}" in IDS


@pytest.mark.parametrize("ruleset", ["arena", "energy"])
def test_any_weapon_can_be_held(ruleset):
    wanted = {f"{ruleset}-held-{icon}" for icon in icons_allowed(RULESETS[ruleset], "weapons")}

    assert len(wanted) >= 5
    assert wanted - set(IDS) == set()


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_ruleset_has_its_own_ground_or_scenery(rules):
    wanted = ["lit", "grain", "barrier"] if rules.marks else ["backdrop"]

    assert {f"{rules.id}-{name}" for name in wanted} <= set(IDS)


def test_looks_share_a_page_without_a_clash_or_a_dead_reference():
    assert [name for name, uses in Counter(IDS).items() if uses > 1] == []
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', MARKUP)) - set(IDS) == set()
    for look in look_files().keys() - {PLAIN}:
        assert all(name.startswith(f"{look}-") for name in re.findall(r' id="([^"]+)"', look_files()[look]))
