"""A season's tables and play-off as pictures, and as the text that stands for them."""

import io

import pytest
from PIL import Image

from bot.links import Links
from bot.post import plain
from bot.tournaments.bracket import draw_bracket
from bot.tournaments.sheet import TournamentSheet
from bot.tournaments.table import table_pages
from bot.tournaments.texts import standings_text
from bot.tournaments.tree import tree_pages
from tests.support.seasons import PureSeason


@pytest.mark.parametrize(("size", "pages"), [(4, 6), (16, 4)])
def test_the_pages_show_each_of_sixty_four_once_under_their_division(size, pages):
    view, speaker = PureSeason(people=64, size=size).plays(2).seen("ru")

    rows = [(it.table.pool, row.seed) for page in table_pages(view) for it in page for row in it.rows]

    assert sorted(rows) == [(seed // size, seed) for seed in range(64)]
    picture, _, count = draw_bracket(view, speaker, pages - 1)
    assert (Image.open(io.BytesIO(picture)).width, count) == (1080, pages)


def test_a_season_opens_at_the_viewers_own_table_and_later_at_its_play_off():
    season = PureSeason("groups", 32, size=16)
    assert draw_bracket(*season.seen(player=2), None)[1:] == (1, 2)

    view, speaker = season.plays(15).seen(player=2)

    assert draw_bracket(view, speaker, None)[1:] == (0, 3)
    ((branch,),) = tree_pages(view)
    assert [[match.round for match in column] for column in branch.columns] == [[16, 16], [17]]


def test_the_text_marks_who_goes_up_and_down():
    sheet = TournamentSheet(*PureSeason(people=6, size=4, places=1).plays(3).seen(), Links(None))

    told = plain(standings_text(sheet).html).rpartition("\n\n")[2].split("\n")

    assert (told[0], told[4]) == ("Division 1", "Division 2")
    assert [number for number, line in enumerate(told) if line.endswith(("▲", "▼"))] == [3, 5]
