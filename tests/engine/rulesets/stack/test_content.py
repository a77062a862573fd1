"""The shipped content, and what a group's own may not hold."""

from random import Random

import pytest
from pydantic import ValidationError

from engine.rulesets.stack import Stack
from engine.rulesets.stack.content import Content
from locales.speaker import Speaker
from tests.support.playing import begin, random_setup
from tests.support.rulesets.stack_melees import SHIPPED


def altered(section, entry, **fields):
    content = SHIPPED.model_dump()
    content[section][entry] = content[section].get(entry, {}) | fields
    return Content.model_validate(content)


def test_content_survives_being_written_out():
    assert Content.model_validate(SHIPPED.model_dump()) == SHIPPED


def test_shipped_swords_come_with_shields():
    assert {kit.shield for kit in SHIPPED.cast.values() if kit.weapon == "sword"} == {True}


@pytest.mark.parametrize(
    ("section", "entry", "fields", "flaw"),
    [
        ("kits", "knight", {"weapon": "lance"}, "stack-flaw-no-such-weapon"),
        ("kits", "knight", {"attack": 6}, "less than or equal to 5"),
        ("weapons", "axe", {"table": [{"against": "lance", "modifier": 1}]}, "stack-flaw-no-such-weapon"),
        ("weapons", "axe", {"multiplier": 1.25}, "stack-flaw-multiplier"),
        ("weapons", "axe", {"multiplier": float("nan")}, "multiplier"),
        ("weapons", "unarmed", {"multiplier": 2}, "stack-flaw-unarmed"),
        ("scenes", "gate", {"exit": 3}, "stack-flaw-no-such-place"),
        ("scenes", "gate", {"places": [{"terrain": "open"}] * 5}, "at most 4"),
    ],
)
def test_flawed_content_is_refused_with_its_cause(section, entry, fields, flaw):
    with pytest.raises(ValidationError, match=flaw):
        altered(section, entry, **fields)


def test_an_own_scenes_places_go_by_their_names_or_else_their_numbers():
    places = [{"terrain": "corridor", "name": "Bridge"}, {"terrain": "open"}]
    rules, rng = Stack(altered("scenes", "river", name="River", places=places, exit=2)), Random(0)

    view = begin(rules, random_setup(rules, rng, on="river"), rng).view(0)

    assert [Speaker("en")(row.name) for row in view.slates[2].rows] == ["Bridge", "Place 2 (exit)"]
