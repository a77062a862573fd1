"""Who is given a place and a medal in a tournament, and how the CSV says so."""

import csv
import io
from itertools import product

import pytest

from bot.tournaments.sheet import TournamentSheet
from bot.tournaments.spreadsheet import standings_csv
from engine.tournaments import course
from tests.support.brackets import played, seen
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")

SEPARATORS = ",;\t |:"


def sheet_of(tournament, language="en", **seen_with):
    view, speaker = seen(tournament, language, **seen_with)
    return standings_csv(TournamentSheet(view, speaker, links=None)).decode("utf-8-sig")


async def test_the_csv_gives_medals_and_marks_the_disqualified_the_withdrawn_and_the_absent(
    world, anna, group
):
    people = [world.person(name) for name in ("Ada", "Bo", "Cy", "Di", "Eve")]
    contest = await Contest.open(world, anna, people, group, "robin")
    winner, loser, absent, quitter, cheat = await contest.seeded()
    await contest.does(anna, "gm_disqualify", entrant="4")
    await contest.does(quitter, "leave")
    await world.settle()
    while games := await contest.live():
        if absent.id in games[0].players:
            await contest.comes(games[0], *(set(games[0].players) - {absent.id}))
            await world.passes(16 * 60)
        else:
            await contest.decides(games[0], games[0].players.index(winner.id))
            await world.passes(30)

    await anna.follows(f"https://t.me/FogArenaBot?start=c-{contest.id}")

    rows = csv.DictReader(io.StringIO(anna.chat.last.document.data.decode("utf-8-sig")))
    assert [(row["Place"], row["Name"], row["Points"], row["Medal"], row["Remark"]) for row in rows] == [
        ("1", winner.name, "2", "gold", ""),
        ("2", loser.name, "1", "silver", ""),
        ("3", absent.name, "0", "", "never came"),
        ("4", quitter.name, "0", "", "withdrew"),
        ("4", cheat.name, "0", "", "disqualified"),
    ]


def test_one_who_fought_the_first_battle_of_a_series_and_missed_the_next_keeps_their_medal():
    tournament = played("single", 2, battles=0, best_of=3)
    for came, winner in (((True, True), 0), ((True, False), None)):
        course.report(tournament, tournament.games[-1].id, came, winner)
        course.move_on(tournament, 0)

    assert [row.medal for row in seen(tournament)[0].standings] == ["gold", "silver"]


def test_a_shared_title_names_both_champions():
    tournament = played("robin", 2, battles=0)
    course.report(tournament, tournament.games[-1].id, (True, True), None)
    course.move_on(tournament, 0)

    view, speaker = seen(tournament, names=["Ada", "Bo"])

    assert speaker(view.headline) in ("Ada, Bo share the title!", "Bo, Ada share the title!")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_part_of_a_name_is_a_formula_whatever_separator_a_spreadsheet_guesses(language):
    parts = product(["", "Bob"], [*SEPARATORS, "\n", "\r"], ["", '"', " "], "=+-@")
    names = ["".join(part) + "1+1" for part in parts]
    tournament = played("single", 2, battles=0)
    for name, separator in product(names, SEPARATORS):
        text = sheet_of(tournament, language, names=[name])
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
            assert not any(cell.strip('" ').startswith(tuple("=+-@")) for cell in row), (name, separator)


def test_an_ordinary_name_is_written_as_it_is():
    text = sheet_of(played("single", 2, battles=0), names=["Anna-Maria", "O'Neil, Jr."])
    assert [row["Name"] for row in csv.DictReader(io.StringIO(text))] == ["Anna-Maria", "O'Neil, Jr."]
