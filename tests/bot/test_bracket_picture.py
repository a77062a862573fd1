"""The picture that /bracket gives holds the whole tournament, a phone's worth at a time."""

import math
from io import BytesIO

import pytest
from PIL import Image

from bot.tournaments.bracket import draw_bracket
from bot.tournaments.canvas import MEDAL_COLOURS, ROOM, Canvas
from bot.tournaments.table import table_pages
from bot.tournaments.tree import tree_pages
from tests.support.brackets import NAMES, played, seen


@pytest.mark.parametrize("kind", ["single", "double"])
@pytest.mark.parametrize("entrants", [2, 3, 5, 9, 17, 33, 128])
def test_every_match_is_on_a_page_with_room_for_it(kind, entrants):
    view, _ = seen(played(kind, entrants, battles=0, third_place=kind == "single"))
    pages = tree_pages(view)
    drawn = {it.number for page in pages for branch in page for column in branch.columns for it in column}

    assert drawn == {match.number for match in view.matches}
    assert len(pages) <= 24
    assert all(sum(branch.height for branch in page) <= ROOM for page in pages)


def test_a_match_is_drawn_beside_those_that_feed_it():
    view, _ = seen(played("double", 128, battles=0))
    for branch in (branch for page in tree_pages(view) for branch in page):
        for before, column in zip(branch.columns, branch.columns[1:], strict=False):
            feeders = [it.match for match in column for it in match.sources if it.takes == "winner"]
            assert feeders == [match.number for match in before]


def test_a_table_lists_everyone_once_in_order():
    view, _ = seen(played("swiss", 33, battles=20))
    assert [row for page in table_pages(view) for block in page for row in block.rows] == view.standings


@pytest.mark.parametrize(
    ("kind", "entrants", "battles", "language", "pages"),
    [
        ("single", 2, 0, "en", 1),
        ("single", 13, 9, "ru", 2),
        ("double", 4, 99, "en", 1),
        ("double", 12, 14, "ru", 3),
        ("robin", 16, 20, "en", 1),
        ("swiss", 17, 99, "ru", 2),
    ],
)
def test_each_page_differs_and_fits_a_telegram_photo(kind, entrants, battles, language, pages):
    view, speaker = seen(played(kind, entrants, battles), language)
    drawn = [draw_bracket(view, speaker, page) for page in range(pages)]

    assert [it[1:] for it in drawn] == [(page, pages) for page in range(pages)]
    assert len({picture for picture, _, _ in drawn}) == pages
    assert all(max(Image.open(BytesIO(picture)).size) <= 1280 for picture, _, _ in drawn)


@pytest.mark.parametrize("kind", ["single", "swiss"])
def test_a_medal_is_drawn_only_for_one_who_takes_it(kind):
    view, speaker = seen(played(kind, 6))

    def bronze():
        colours = Image.open(BytesIO(draw_bracket(view, speaker)[0])).getcolors(2**24)
        return sum(count for count, colour in colours if math.dist(colour, MEDAL_COLOURS["bronze"]) < 12)

    assert bronze() > 300
    for standing in view.standings[2:]:
        standing.medal = None
    assert bronze() < 30


def test_a_page_out_of_range_is_the_first():
    view, speaker = seen(played("single", 16, battles=0))
    assert draw_bracket(view, speaker, -1) == draw_bracket(view, speaker, 2) == draw_bracket(view, speaker)


def test_any_name_is_readable_and_keeps_to_its_room():
    canvas = Canvas(*seen(played("robin", len(NAMES), battles=0)), height=0, folio="")
    names = {name: canvas.name(seed) for seed, name in enumerate(NAMES)}

    assert (names["Анна"], names["𝓥𝓮𝓻𝓪 ✨"]) == ("Анна", "Vera")
    assert (names["🦊🔥"], names["محمد الأمين"]) == ("Fox", "محمد الأمين")
    assert all(40 < canvas.write(0, 0, name, 32, (0, 0, 0), room=200) <= 200 for name in names.values())
