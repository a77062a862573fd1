"""A group's own maps, kits and weapons: what is refused, and how the rest is named and played."""

import json
from functools import partial
from random import Random

import pytest
from pydantic import ValidationError

from bot.orders import read_order
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from engine.rules.content_overlay import extended
from engine.rules.context import ActionContext
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from engine.rulesets.arena.content import Content
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import begin, play_out

ARENA = RULESETS["arena"]
EMPTY = ["........"] * 7
PIT = ["S......S", *EMPTY]
OWN = {
    "weapons": {"crossbow": {"name": "Crossbow <b>", "damage": 60}},
    "kits": {"hunter": {"name": "Hunter", "blurb": "Quiet.", "main": "crossbow"}},
    "maps": {"pit": {"name": "The Pit", "rows": PIT}},
}
HUNT = Setup(map="pit", entrants=[Entrant(kit="hunter", side=side) for side in (0, 1)], house_rules={})


def with_map(rows, **more):
    return extended(ARENA, {"maps": {"own": {"name": "Own", "rows": rows, **more}}})


def complaint(sections):
    """In English, having tried every language."""
    with pytest.raises(ValidationError) as refused:
        extended(ARENA, sections)
    reason = refused.value.errors()[0]["ctx"]["error"].reason
    return {language: Speaker(language)(reason) for language in LANGUAGES}["en"]


def spoken(model):
    return json.dumps(Speaker("en", ["Anna", "Boris"]).json(model))


def test_the_shipped_content_survives_being_written_out_and_read_back():
    assert Content.model_validate(ARENA.content.model_dump(mode="json")) == ARENA.content


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([*PIT, "..."], "Row 9 of the map is 3 wide, and the first is 8"),
        ([*PIT, "...@...."], "Row 9 of the map has an unknown mark: “@”"),
        ([*PIT, "... ...."], "unknown mark"),
        ([], "The map is 0×0"),
        (PIT[:7], "The map is 8×7"),
        ([*PIT, *EMPTY * 5], "The map is 8×43"),
        (["S.......", *EMPTY], "this one has 1"),
        (["SSSSSSSS"] * 9, "this one has 72"),
        (["S#.....S", "+.......", *EMPTY], "The start on A1, in row 1, is walled in"),
        ([*PIT, "########", *EMPTY * 2, "S......."], "The start on A24, in row 24, is walled in"),
    ],
)
def test_an_unplayable_map_is_refused_with_the_cause(rows, words):
    assert words in complaint({"maps": {"own": {"name": "Own", "rows": rows}}})


def test_floor_that_nobody_can_reach_is_no_flaw():
    assert with_map([*PIT, "########", "........"]).catalogue.maps[-1].id == "own"


@pytest.mark.parametrize(
    ("top", "more", "seats"),
    [("S......S", {}, 2), ("S.S.S...", {"seats": 8}, 3), ("S.S.S...", {"seats": 2}, 2), ("SSSSSSSS", {}, 8)],
)
def test_a_map_seats_as_many_as_it_has_starts_unless_it_asks_for_fewer(top, more, seats):
    assert with_map([top, *EMPTY], **more).catalogue.maps[-1].max_seats == seats


@pytest.mark.parametrize(
    ("kit", "words"),
    [
        ({"main": "bazooka"}, "does not exist: “bazooka”"),
        ({"main": "rifle", "second": "rifle"}, "both main and second"),
        ({"main": "rifle", "ap": -12}, "would have 0 AP"),
        ({"main": "rifle", "ap": 29}, "would have 41 AP"),
    ],
)
def test_an_unusable_kit_is_refused_with_the_cause(kit, words):
    assert words in complaint({"kits": {"own": {"name": "Own", **kit}}})


@pytest.mark.parametrize(
    "sections",
    [
        {"weapons": {"own": {"damage": 0}}},
        {"weapons": {"own": {"damage": 10, "magazine": 10**6}}},
        {"kits": {"own": {"main": "rifle", "armour": 10**6}}},
        {"numbers": {"last_round": 10**6}},
        {"numbers": {"costs": {"turn": 0}}},
        {"numbers": {"to_hit": {"knife": 13}}},
    ],
)
def test_a_figure_out_of_bounds_is_refused(sections):
    with pytest.raises(ValidationError, match="than or equal to"):
        extended(ARENA, sections)


def test_the_lobby_and_the_gm_are_offered_own_entries_by_their_own_words():
    rules = extended(ARENA, OWN)
    catalogue = Speaker("ru").json(rules.catalogue)
    edits = "".join(map(spoken, rules.edits(begin(rules, HUNT, Random(0)).state)))

    kit = catalogue["kits"][-1]
    assert (kit["name"], kit["blurb"], kit["items"][0]["name"]) == ("Hunter", "Quiet.", "Crossbow <b>")
    assert catalogue["maps"][-1]["name"] == "The Pit"
    assert "Hunter" in edits
    assert "Crossbow <b>" in edits


def test_a_battle_keeps_its_own_copy_of_the_names():
    state = begin(extended(ARENA, OWN), HUNT, Random(0)).state
    [seat], context = ARENA.waiting(state), ActionContext(None, 2)

    ARENA.act(state, seat, Action(action="draw"), context)
    assert "In hand: Crossbow <b>." in spoken(context.events[0])
    assert "Crossbow <b>" in spoken(ARENA.scene(state, 1 - seat).units[seat])

    ARENA.resign(state, seat, context)
    assert "Crossbow <b>" in spoken(ARENA.scene(state, GM).markers[0])
    assert "Hunter" in spoken(ARENA.scene(state, seat).units[seat])
    assert "Hunter" in spoken(ARENA.outcome(state))


def test_a_battle_of_own_content_can_be_told_from_start_to_end():
    rng = Random(1)
    referee = begin(extended(ARENA, OWN), HUNT, rng)

    play_out(referee, rng)

    assert "Crossbow <b>" in "".join(spoken(event) for entry in referee.written for event in entry.events)


@pytest.mark.parametrize(
    ("words", "weapon"),
    [("draw main", "crossbow"), ("достаю запасное", "rifle"), ("draw the crossbow", "crossbow")],
)
def test_an_order_names_a_weapon_by_its_place_in_the_kit_or_by_its_own_name(words, weapon):
    hunter = {"name": "Hunter", "main": "crossbow", "second": "rifle"}
    own = OWN | {"weapons": {"crossbow": {"name": "Crossbow", "damage": 60}}, "kits": {"hunter": hunter}}
    referee = begin(extended(ARENA, own), HUNT, Random(0))
    [seat] = referee.battle.clocks.running

    [step] = read_order(words, referee.view(seat), ["Anna", "Boris"], partial(referee.preview, seat)).steps

    assert step.action == Action(action="draw", args={"weapon": weapon})
