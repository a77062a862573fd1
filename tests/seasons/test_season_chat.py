"""A season in the chat, from /season to the list of past ones."""

import csv
import io

import pytest

from tests.support.seasons import DAY, HOUR, Season

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def four(world):
    return [world.person(name, username=name.lower()) for name in ("Ada", "Bo", "Cy", "Di")]


def round_cards(group):
    return [it for it in group.messages if "\nRound " in it.text and "Organiser" not in it.text]


async def test_a_season_runs_from_its_card_to_its_podium_on_the_dates_that_were_set(
    world, anna, boris, vera, group
):
    await anna.says("/settings zone UTC+3", group)
    await boris.says("/season", group)
    assert "Only a group’s admin" in group.last.text
    await anna.says("/season divisions arena", group)
    card = group.last
    await anna.says("/gm date 17.01 20:00", group)
    assert "Season 1 · Divisions" in card.text
    assert "Round 1: Sun 17 Jan, 20:00 (UTC+3)" in card.text
    for person in (boris, vera):
        await person.says("/start")
        await person.taps("Join", on=card)

    await anna.taps("Begin", on=card)
    assert "I will call you on Sun 17 Jan, 20:00 (UTC+3)" in vera.chat.last.text
    assert "Sun 17 Jan, 20:00" in group.last.text
    await world.passes(2 * DAY + 8 * HOUR)
    assert "A reminder" in vera.chat.last.text
    await world.passes(HOUR)
    await boris.taps("Scout")
    await vera.says("/kit 1")
    await vera.says("/resign")
    await vera.taps("Resign")
    await world.passes(30)

    assert any("Boris is the champion!" in it.text and "🥈 Vera" in it.text for it in group.messages)
    await vera.says("/seasons", group)
    assert "Began on 15.01.2027 · entrants: 2\n🏆 Boris is the champion!" in group.last.text
    await vera.taps("Season 1", group)
    assert group.last.photo


async def test_opponents_propose_decline_accept_and_change_a_time(world, anna, four, group):
    season = await Season.open(world, anna, four, group)
    first, second = await season.opponents(1)

    await first.taps("Propose a time")
    await first.taps("Sat 16 Jan, 19:00")
    assert "You have proposed Sat 16 Jan, 19:00" in first.chat.last.text
    await second.taps("Decline")
    assert f"{second.name} declines Sat 16 Jan, 19:00" in first.chat.last.text
    await first.says("/time 17.01 12:00")
    await second.taps("Accept")
    assert "Agreed: match 1" in first.chat.last.text
    await second.says("/time 16.01 10:00")
    await world.passes(30)
    assert "🤝 Sun 17 Jan, 12:00" in round_cards(group)[0].text
    await first.says("/time yes")

    await world.passes(DAY + 2 * HOUR)
    assert [game.match for game in await season.live()] == [1]


async def test_an_old_button_does_not_accept_a_newer_proposal(world, anna, four, group):
    season = await Season.open(world, anna, four, group)
    first, second = await season.opponents(1)
    await first.says("/time 17.01 12:00")
    old = second.chat.last
    await first.says("/time 18.01 03:00")

    answer = await second.taps("Accept", on=old)

    assert "is now Mon 18 Jan, 03:00" in answer.text
    assert (await season.view())["season"]["times"] == []


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("/time tomorrow-ish", "Give a time within the next year"),
        ("/time #1 25.01 12:00", "no later than Fri 22 Jan, 19:00 (UTC)"),
        ("/time #2 17.01 12:00", "Match 2 is not one of yours"),
        ("/time #2", "Match 2 is not one of yours"),
        ("/time yes", "No proposal is waiting"),
    ],
)
async def test_a_time_that_cannot_be_is_refused_with_the_reason(world, anna, four, group, typed, refusal):
    first, _ = await (await Season.open(world, anna, four, group)).opponents(1)

    await first.says(typed)

    assert refusal in first.chat.last.text


async def test_someone_with_no_season_is_told_so(world, anna, boris, group):
    await anna.says("/tournament", group)
    for command in ("/seasons", "/calendar"):
        await boris.says(command, group)
        assert "There is no season here" in group.last.text
        await world.passes(120)
    await anna.says("/gm date 20:00", group)
    assert "Only a season has dates" in group.last.text
    await boris.says("/time")
    assert "You are in no season" in boris.chat.last.text


async def test_an_official_moves_a_round_and_a_match_in_russian(world, four):
    olga = world.person("Ольга", "ru")
    group = world.telegram.create_group("Клуб", admins=[olga.user])
    season = await Season.open(world, olga, four, group)

    await olga.says("/gm дата 2 05.02 19:00 // праздники", group)
    assert "переносит тур 2" in group.last.text
    assert "round 2 is now Fri 5 Feb, 19:00 (UTC), and the later" in four[0].chat.last.text
    assert "праздники" in four[0].chat.last.text
    await olga.says("/gm перенос 1 23.01 12:00", group)
    await four[0].says("/calendar")

    assert "Round 3: Fri 12 Feb, 19:00" in four[0].chat.last.text
    await world.passes(7 * DAY + 11 * HOUR + 60)
    assert [game.match for game in await season.live()] == [2]


async def test_a_late_entrant_joins_from_the_card_until_half_way(world, anna, boris, vera, four, group):
    season = await Season.open(world, anna, four, group)
    card = next(message for message in group.messages if "Organiser" in message.text)
    await season.plays_next_round()
    await boris.says("/start")

    await boris.taps("Join", on=card)

    assert "Matches to play: 4" in repr(boris.chat)
    assert "Boris has entered late" in repr(four[0].chat)
    assert "officiated it" in (await anna.taps("Join", on=card)).text
    await boris.says("/time 27.01 12:00")
    assert "Name one first" in boris.chat.last.text
    await season.reaches_next_date()
    assert "Join" not in card.labels
    await vera.says("/join", group)
    assert "takes no more entries" in group.last.text


async def test_a_withdrawal_posts_no_card_for_the_rounds_to_come(world, anna, four, group):
    season = await Season.open(world, anna, four, group)
    first, second = await season.opponents(1)

    await season.does(first, "leave")
    await world.passes(30)

    assert len(round_cards(group)) == 1
    assert "you win match 1" in second.chat.last.text


async def test_the_next_season_is_seeded_with_the_promoted_above_the_relegated(world, anna, group):
    people = [world.person(f"P{n}") for n in range(6)]
    season = await Season.open(world, anna, people[:5], group, size="4", places="1")
    await season.is_ruled_for_the_favourites()
    top, second, relegated, promoted, last = await season.seeded()
    assert any(f"🏆 Division 2: {promoted.name}" in message.text for message in group.messages)

    await world.passes(120)
    following = await Season.open(world, anna, people, group, size="4")

    assert await following.seeded() == [top, second, promoted, relegated, last, people[5]]
    assert (await following.view())["title"].startswith("Season 2")


async def test_the_file_gives_each_entrants_group_and_what_became_of_them(world, anna, four, group):
    season = await Season.open(world, anna, four, group, "groups")
    await season.is_ruled_for_the_favourites()

    await anna.follows(f"https://t.me/FogArenaBot?start=c-{season.id}")

    heads, *rows = csv.reader(io.StringIO(anna.chat.last.document.data.decode("utf-8-sig")))
    assert heads[-3:] == ["Group", "Place in the group", "Next"]
    assert [[row[0], row[4], *row[-3:]] for row in rows] == [
        ["1", "4", "Group A", "1", "goes to the play-off"],
        ["2", "2", "Group A", "2", "goes to the play-off"],
        ["3", "1", "Group A", "3", ""],
        ["4", "0", "Group A", "4", ""],
    ]


@pytest.mark.parametrize(
    ("word", "kind"), [("", "divisions"), ("дивизионы", "divisions"), ("группы", "groups")]
)
async def test_the_format_is_named_in_either_language(world, anna, group, word, kind):
    await anna.says(f"/season {word}", group)

    (opened,) = await world.services.tournaments.in_group(str(group.id))
    assert opened.tournament.plan.format == kind
