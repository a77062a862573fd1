"""The shipped content, and the checks on a group's own."""

import pytest
from pydantic import ValidationError

from engine.rules.content_overlay import extended
from engine.rulesets.frames.content import Content
from tests.support.rulesets.frames_scenes import RULES, opened

OPEN = ["." * 24] * 24


def test_the_content_survives_being_written_out():
    assert Content.model_validate(RULES.content.model_dump()) == RULES.content


@pytest.mark.parametrize(
    ("section", "entry", "flaw"),
    [
        ("frames", {"systems": ["direct"] * 3}, "systems"),
        ("frames", {"systems": ["direct", "direct", "melee", "melee", "defence"]}, "systems"),
        ("kits", {"frames": ["soldier"] * 3}, "frames"),
        ("kits", {"frames": ["soldier"] * 7}, "frames"),
        ("kits", {"frames": ["soldier"] * 3 + ["titan"]}, "design"),
        ("maps", {"rows": [*OPEN, "."]}, "ragged"),
        ("maps", {"rows": [*OPEN, "#" * 24]}, "mark"),
        ("maps", {"rows": OPEN[1:]}, "size"),
        ("maps", {"rows": []}, "size"),
        ("maps", {"rows": ["." * 31] * 24}, "size"),
        ("maps", {"rows": OPEN + ["+" * 24] * 6}, "barricades"),
    ],
)
def test_a_flaw_is_named(section, entry, flaw):
    with pytest.raises(ValidationError) as error:
        extended(RULES, {section: {"own": entry}})

    assert error.value.errors()[0]["ctx"]["error"].reason.key == f"frames-flaw-{flaw}"


def test_a_groups_own_frames_and_field_are_played_under_their_own_names():
    own = {
        "frames": {"titan": {"name": "Titan", "systems": ["melee"]}},
        "kits": {"titans": {"name": "Titans", "frames": ["titan"] * 4}},
        "maps": {"yard": {"name": "Yard", "rows": ["+13" + "." * 21, *OPEN]}},
    }

    battle = opened("titans", "line", on="yard", rules=extended(RULES, own))

    assert battle.say(battle["11"].name) == "Titan 11"
    assert [marker.value for marker in battle.scene().markers] == [2, 1, 3]


def test_a_field_with_no_unsheltered_cell_can_still_be_deployed_on():
    rows = [".+." * 8 if row % 3 == 1 else "." * 24 for row in range(24)]
    rules = extended(RULES, {"maps": {"maze": {"name": "Maze", "rows": rows}}})
    battle = opened("line", "line", on="maze", rules=rules)

    battle.does("deploy")
    battle.does("deploy")

    assert battle.asked[1] == "pick"
