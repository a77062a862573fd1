"""What content must be like, whether it is shipped or a group's own."""

import pytest
from pydantic import ValidationError

from engine.rules.content_overlay import extended
from engine.rulesets.energy.content import Content
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.rulesets.energy_scenes import ENERGY

OPEN = ["S...S", ".....", "..H..", ".....", "....."]


def kit(**fields):
    return {"kits": {"own": {"name": "Own", **fields}}}


def ground(*rows):
    return {"maps": {"own": {"name": "Own", "rows": rows}}}


def test_it_survives_being_written_out_and_read_back():
    assert Content.model_validate(ENERGY.content.model_dump()) == ENERGY.content


def test_a_groups_own_kit_and_map_go_by_their_own_names():
    own = {"weapons": {"flail": {"name": "Flail"}}} | kit(weapon="flail") | ground(*OPEN)

    spoken = Speaker("ru").json(extended(ENERGY, own).catalogue)

    assert (spoken["kits"][-1]["name"], spoken["kits"][-1]["items"][0]["name"]) == ("Own", "Flail")
    assert (spoken["maps"][-1]["name"], spoken["maps"][-1]["max_seats"]) == ("Own", 2)


@pytest.mark.parametrize(
    ("own", "flaw"),
    [
        (kit(armour="heavy"), "heavy"),
        (kit(magic=["healing_magic", "energy_magic"]), "both-recoveries"),
        (kit(weapon="flail"), "weapon"),
        (ground(*OPEN, "..."), "ragged"),
        (ground(*OPEN, "..?.."), "mark"),
        (ground("S.S"), "size"),
        (ground(*OPEN, *["HHHHH"] * 13), "herbs"),
        (ground("S....", *OPEN[1:]), "starts"),
        (ground(*OPEN, "#####", "S...."), "walled-in"),
        ({"numbers": {"attacks": {"weak_magic": {"least": 11}}}}, "range"),
        ({"numbers": {"critical": 100}}, "health"),
        ({"numbers": {"energy": 25}}, "energy"),
    ],
)
def test_a_flaw_is_named_in_words_for_its_author(own, flaw):
    with pytest.raises(ValidationError) as invalid:
        extended(ENERGY, own)

    reason = invalid.value.errors()[0]["ctx"]["error"].reason
    assert reason.key == f"energy-flaw-{flaw}"
    assert all(Speaker(language)(reason) for language in LANGUAGES)


def test_no_action_is_free_so_every_turn_ends():
    with pytest.raises(ValidationError, match="greater than or equal to 1"):
        extended(ENERGY, {"numbers": {"attacks": {"ordinary_attack": {"tp": 0}}}})
