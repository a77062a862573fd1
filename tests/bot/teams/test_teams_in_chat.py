"""Forming teams, fielding line-ups and ruling on them, by the chat's cards and commands."""

import csv
import io
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.teams import TeamContest
from tests.support.tournaments import podium_in

pytestmark = pytest.mark.usefixtures("blank_maps")


def shared_link(person):
    _, button = person.finds("Share the team’s link")
    return parse_qs(urlsplit(button.url).query)["url"][0]


async def test_teams_form_field_and_fight_from_the_card_to_the_podium(world, anna, group, wolves, bears):
    (ada, abe, amy), (bo, bea, outsider) = wolves, bears
    for person in (ada, abe, amy, bo, bea):
        person.joins(group)
        await person.says("/start")
    await anna.says("/tournament robin 2x2 duels", group)
    card = group.last
    assert "Teams: 2 a side · A team match: a set of duels" in card.text

    await ada.says("/teams new Wolves", group)
    await abe.taps("Join a team", on=card)
    await abe.taps("Wolves")
    await ada.taps("My team")
    await ada.taps("Take Abe")
    await amy.taps("Enter alone", on=card)
    await ada.says("/teams invite @amy")
    await amy.taps("My team")
    await amy.taps("Join Wolves")
    await bo.taps("Found a team", on=card)
    await bo.says("/teams name Bears")
    await outsider.follows(shared_link(bo))
    await world.passes(30)
    assert "Wolves ⭐ Ada, Abe, Amy\nBears ⭐ Bo, Ben" in card.text

    await bea.says("/join", group)
    await anna.taps("Begin", on=card)
    assert "Players who will be left out: 1" in group.last.text
    await anna.taps("Begin", on=group.last)
    assert "begun without you" in bea.chat.last.text

    await ada.taps("Line-up")
    for label in ("Amy", "Ada", "Hand it in"):
        await ada.taps(label)
    assert "1. Amy\n2. Ada\nReserves: Abe" in ada.chat.last.text
    await world.passes(30)
    assert "waiting for a line-up: Bears" in group.last.text
    await bo.says("/lineup Ben, Bo")
    for person in (amy, ada, bo, outsider):
        await person.says("/kit 1")
    for person in (bo, outsider):
        await person.says("/resign")
        await person.taps("Resign")
    await world.passes(30)

    assert "🥇 Wolves — ⭐ Ada, Abe, Amy" in podium_in(group).text
    (round_card,) = [message for message in group.messages if "Round 1 of 1 ·" in message.text]
    assert {frozenset(line.split()[1::2]) for line in round_card.text.splitlines()[-2:]} == {
        frozenset({"Amy", "Ben"}),
        frozenset({"Ada", "Bo"}),
    }


async def test_a_line_up_reaches_no_chat_file_or_socket_but_its_own_teams(
    world, anna, group, teams, wolves, bears
):
    (ada, abe, amy), (bo, *_) = wolves, bears
    contest = await TeamContest.of(
        world, anna, {**teams, "Bears": [*bears, anna]}, group, "robin", team_match="duels"
    )
    await ada.says("/lineup Ada Abe")
    await world.passes(30)

    async def all_that_others_get():
        views = [await contest.view(person) for person in (anna, bo)]
        await ada.says("/teams", group)
        await bo.says("/teams")
        await anna.says("/bracket")
        await anna.taps("Standings as CSV")
        picture, file = anna.chat.messages[-2].photo.data, anna.chat.last.document.data
        return views, picture, file, bo.chat.last.text, {message.text for message in group.messages}

    before = await all_that_others_get()
    async with (
        world.socket(anna, tournament=contest.id) as rival,
        world.socket(abe, tournament=contest.id) as own,
    ):
        calls = len(world.telegram.calls)
        await ada.says("/lineup Amy Abe")
        await world.passes(30)

        await own.hears()
        assert own.view["teams"]["lineup"]["order"] == [3, 2, 1]
        await rival.catches_up()
        assert [frame["type"] for frame in rival.frames].count("view") == 1
    assert {
        call.chat_id for call in world.telegram.calls[calls:] if call.method.startswith(("send", "edit"))
    } == {ada.id}
    assert await all_that_others_get() == before
    await amy.says("/lineup")
    assert "1. Amy\n2. Abe" in amy.chat.last.text
    await amy.says("/lineup Ada Abe")
    assert "Only a team’s captain" in amy.chat.last.text


async def test_a_key_of_a_match_that_has_begun_changes_no_line_up(world, anna, group, teams, wolves):
    ada = wolves[0]
    contest = await TeamContest.of(world, anna, teams, group, "double")
    await ada.says("/lineup")
    picker = ada.chat.last
    await world.passes(15 * 60)

    assert "not waiting for line-ups" in (await ada.taps("Hand it in", on=picker)).text
    assert not (await contest.view(ada))["teams"]["lineup"]["handed_in"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("/lineup Ada", "Name at least 2"),
        ("/lineup Ada Bo", "which of your team “Bo”"),
        ("/teams dance", "Send /teams alone"),
        ("/teams captain Bo", "“Bo” is not among"),
        ("/teams name Lions", "keeps its name"),
        ("/teams remove Abe", "members stay as they are"),
    ],
)
async def test_a_slip_gets_a_clear_answer(world, anna, group, teams, wolves, typed, answer):
    await TeamContest.of(world, anna, teams, group)

    assert answer in (await wolves[0].is_answered(typed, wolves[0].chat)).text


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("3x3 frames", "3 a side · A team match: a set of duels"),
        ("4на4 круговой", "4 a side · A team match: one team battle"),
        ("teams", "2 a side"),
        ("5x5", "2, 3 or 4 players"),
        ("3x3 duel", "room for 6"),
    ],
)
async def test_the_opening_command_names_the_teams_size(world, anna, group, words, answer):
    assert answer in (await anna.is_answered(f"/tournament {words}", group)).text


async def test_a_captain_is_asked_before_handing_on_or_withdrawing(world, anna, group, teams, wolves, bears):
    ada, abe, amy = wolves
    contest = await TeamContest.of(world, anna, teams, group)

    await ada.says("/teams captain Abe")
    await ada.taps("New captain")
    assert "now the captain of Wolves" in abe.chat.last.text
    await abe.says("/teams withdraw")
    assert (await contest.state()).status == "running"
    await abe.taps("Withdraw the team")

    assert "has withdrawn Wolves" in amy.chat.last.text
    assert all("Wolves is out of the tournament" in person.chat.last.text for person in bears)
    assert (await contest.view())["headline"] == "Champions: Bears!"


async def test_officials_name_teams_and_members_as_they_are_known(world, anna, vera, group, teams, wolves):
    contest = await TeamContest.of(world, anna, teams, group, "double")
    await vera.says("/start")

    await anna.says("/gm rename Bears Red Pandas", group)
    await anna.says("/gm captain @abe", group)
    await anna.says("/gm expel Amy // late again", group)
    await anna.taps("Expel", group)
    await anna.says("/gm replace Bea @Vera", group, picked=[vera])
    await anna.taps("Replace", group)
    await anna.says("/gm result 1 Red Pandas", group)

    view = await contest.view()
    assert [
        [(member["name"], member["captain"]) for member in team["members"]] for team in view["teams"]["teams"]
    ] == [
        [("Ada", False), ("Abe", True)],
        [("Bo", True), ("Ben", False), ("Vera", False)],
    ]
    assert view["entrants"][view["matches"][0]["result"]["winner"]]["name"] == "Red Pandas"
    assert any("late again" in message.text for message in wolves[2].chat.messages)


async def test_a_teams_name_stays_text_in_cards_and_in_the_spreadsheet(world, anna, group, wolves, bears):
    formula = world.person("=1+1")
    await TeamContest.of(
        world, anna, {"<b>&amp;</b>": wolves, "=SUM(A1)": [formula, bears[0]]}, group, "robin"
    )
    await world.passes(30)

    assert "<b>&amp;</b>" in group.last.text
    await anna.says("/bracket")
    await anna.taps("Standings as CSV")
    rows = list(csv.DictReader(io.StringIO(anna.chat.last.document.data.decode("utf-8-sig"))))
    assert sorted((row["Name"], row["Captain"], row["Members"]) for row in rows) == [
        ("'<b>&amp;</b>", "Ada", "Ada / Abe / Amy"),
        ("'=SUM(A1)", "'=1+1", "'=1+1 / Bo"),
    ]


async def test_forgetting_erases_the_name_that_one_gave_a_team_and_the_team_plays_on(
    world, anna, group, teams, wolves
):
    ada = wolves[0]
    contest = await TeamContest.of(world, anna, teams, group, "robin")
    await anna.says("/teams", group)
    await world.passes(30)

    await ada.says("/forget")
    await ada.taps("Forget")
    await world.passes(120)

    others = [group, *(person.chat for person in (anna, *wolves[1:], *teams["Bears"]))]
    told = "\n".join(message.text for chat in others for message in chat.messages if message.sender.is_bot)
    assert "Team 1" in told
    assert "Wolves" not in told
    assert "Ada" not in told
    assert "Wolves" not in repr(await contest.state())
    await world.passes(15 * 60)
    assert ada.id in (await contest.live())[0].players
