"""The shipped maps."""

from itertools import combinations

import pytest

from engine.board.paths import shortest_way
from engine.board.sight import is_clear
from engine.rulesets import RULESETS
from locales import LANGUAGES, Translator

CONTENT = RULESETS["arena"].content

every_map = pytest.mark.parametrize("arena", CONTENT.maps.values(), ids=CONTENT.maps)


def test_there_is_a_duel_a_yard_corridors_and_a_map_of_31_rows_for_eight():
    sizes = {
        name: (ground.field.width, ground.field.height, ground.seats) for name, ground in CONTENT.maps.items()
    }

    assert sizes == {
        "yard": (12, 12, 8),
        "duel": (9, 9, 4),
        "corridors": (15, 15, 8),
        "factory": (21, 31, 8),
        "building": (15, 15, 8),
        "marsh": (15, 15, 8),
        "depot": (17, 13, 8),
    }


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
