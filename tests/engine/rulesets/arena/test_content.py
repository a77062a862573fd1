"""The shipped maps, and the checks that any content has to pass."""

from itertools import combinations

import pytest
from pydantic import ValidationError

from engine.core.paths import shortest_way
from engine.core.sight import is_clear
from engine.rulesets import RULESETS
from engine.rulesets.arena.content import Content, Map
from locales import LANGUAGES, Translator

CONTENT = RULESETS["arena"].content
OPEN_GROUND = ["SSSSSSSS", *["........"] * 7]

every_map = pytest.mark.parametrize("arena", CONTENT.maps.values(), ids=CONTENT.maps)


def test_there_is_a_duel_a_yard_corridors_and_a_map_of_31_rows_for_eight():
    sizes = {name: (it.field.width, it.field.height, it.seats) for name, it in CONTENT.maps.items()}

    assert sizes == {"yard": (12, 12, 8), "duel": (9, 9, 4), "corridors": (15, 15, 8), "factory": (21, 31, 8)}


@every_map
def test_all_of_a_maps_floor_can_be_walked_to(arena):
    field = arena.field

    assert all(shortest_way(field, arena.starts[0], cell) is not None for cell in field.cells(field.floor))


@every_map
def test_a_map_has_eight_starts_with_no_clear_line_between_any_two(arena):
    assert len(arena.starts) >= 8
    assert [pair for pair in combinations(arena.starts, 2) if is_clear(arena.field, *pair)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_maps_blurb_gives_its_true_size(language):
    for name, arena in CONTENT.maps.items():
        blurb = Translator(language).say(f"arena-map-{name}-blurb")

        assert blurb.startswith(f"{arena.field.width}×{arena.field.height}.")


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([*OPEN_GROUND, "..."], "differ in length"),
        ([*OPEN_GROUND, "...?...."], "unknown marks"),
        (OPEN_GROUND[:7], "the size"),
        ([*OPEN_GROUND, *["........"] * 33], "the size"),
        (["SSSSSSS.", *OPEN_GROUND[1:]], "at least 8 starts"),
        ([*OPEN_GROUND, "+.......", ".#......"], "walled in"),
    ],
)
def test_an_unplayable_map_is_rejected(rows, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Map(seats=2, rows=rows)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"main": "bazooka"}, "two different"),
        ({"second": "rifle"}, "two different"),
        ({"ap": -12}, "no action"),
    ],
)
def test_an_unusable_kit_is_rejected(change, complaint):
    content = CONTENT.model_dump()
    content["kits"]["rifleman"] |= change

    with pytest.raises(ValidationError, match=complaint):
        Content.model_validate(content)
