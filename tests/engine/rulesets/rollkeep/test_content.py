"""The shipped content, and a group's own."""

import pytest
from pydantic import ValidationError

from engine.rules.content_overlay import extended
from engine.rulesets.rollkeep.content import Content
from tests.support.rulesets.rollkeep_scenes import PLAIN, RULES, opening


def test_the_content_survives_a_round_trip():
    assert Content.model_validate(RULES.content.model_dump()) == RULES.content


def test_a_groups_own_hero_weapon_brutes_and_scene_go_by_their_own_names():
    own = {
        "weapons": {"oar": {"name": "Oar", "rolled": 4, "kept": 1}},
        "kits": {"rower": PLAIN | {"name": "Rower", "weapon": "oar"}},
        "squads": {"geese": {"name": "Geese", "count": 5, "threat": 1}},
        "scenes": {"pond": {"name": "Pond", "mob": ["geese"], "ambush": True, "gait": "running"}},
    }
    battle = opening("pond", kits=["rower", "fencer"], rules=extended(RULES, own), dice=[1, 1, 5])

    me = battle.A.me
    names = [
        battle.say(text) for text in (me.kit, me.items[0].name, me.items[0].detail, battle.A.unit(1).name)
    ]
    assert names == ["Rower", "Oar", "Damage 6k1", "Geese 1"]
    assert battle.B.tn == 10


@pytest.mark.parametrize(
    ("own", "flaw"),
    [
        ({"kits": {"x": PLAIN | {"weapon": "oar"}}}, "rollkeep-flaw-weapon"),
        ({"scenes": {"x": {"retinue": "geese"}}}, "rollkeep-flaw-squad"),
        ({"scenes": {"x": {"mob": ["geese"]}}}, "rollkeep-flaw-squad"),
        ({"kits": {"x": PLAIN | {"finesse": 6}}}, "less than or equal to 5"),
        ({"squads": {"x": {"count": 7, "threat": 1}}}, "less than or equal to 6"),
        ({"squads": {"x": {"count": 6, "threat": 5}}}, "less than or equal to 4"),
    ],
)
def test_content_that_could_not_be_played_is_refused(own, flaw):
    with pytest.raises(ValidationError, match=flaw):
        extended(RULES, own)
