"""Slow paces, and the night that stops a player's clock and silences their notices."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.protocol.codec import to_json
from tests.support.tournaments import Contest

HOUR = 3600


async def wait_until(world, time, zone="UTC"):
    """The next such time, as "22:30", or a whole date and time."""
    now = datetime.fromtimestamp(world.now, ZoneInfo(zone))
    moment = datetime.fromisoformat(time if " " in time else f"{now.date()} {time}").replace(
        tzinfo=now.tzinfo
    )
    await world.passes(moment.timestamp() - world.now + (24 * HOUR if moment < now else 0))


async def runs_out(world, person, room, zone="UTC"):
    """By the clock on the wall, to the nearest minute."""
    deadline = (await world.view(person, room))["clock"]["deadline"]
    return datetime.fromtimestamp(deadline + 30, ZoneInfo(zone)).strftime("%H:%M")


async def sleep_at(hours, *people):
    for person in people:
        await person.says(f"/night {hours}")


async def duel(world, *people, at, pace=HOUR, **settings):
    """The battle, its mover and the other."""
    await wait_until(world, at)
    battle = await world.battle(*people, pace=str(pace), **settings)
    mover = await world.mover(battle, *people)
    return battle, mover, next(person for person in people if person is not mover)


def news(person, known):
    return [message for message in person.chat.messages if message not in known and message.sender.is_bot]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("", "Set your time zone"),
        ("Москва", "23:00–08:00, Europe/Moscow"),
        ("с 0 до 10 new york", "00:00–10:00, America/New_York"),
        ("UTC-3, 22:30 - 24", "22:30–24:00, UTC-3"),
        ("+5", "23:00–08:00, UTC+5"),
        ("off", "You have no night"),
        ("21-7:01 UTC", "at most 10 hours"),
        ("8-8", "at most 10 hours"),
        ("25-8", "24-hour clock"),
        ("23-8 <Atlantis>", "“<Atlantis>”"),
    ],
)
async def test_a_night_is_set_in_private_or_refused_with_the_reason(anna, typed, answer):
    assert answer in (await anna.is_answered(f"/night {typed}".strip(), anna.chat)).text


async def test_buttons_set_the_zone_and_the_hours_apart_and_a_refusal_changes_neither(anna):
    await anna.says("/night")
    await anna.taps("Berlin")
    await anna.taps("02:00–11:00")
    await anna.says("/night 1-7 Atlantis")

    assert "02:00–11:00, Europe/Berlin" in (await anna.is_answered("/night", anna.chat)).text


@pytest.mark.parametrize(
    ("pace", "deadline"), [(600, "22:40"), (HOUR, "08:30"), (8 * HOUR, "15:30"), (72 * HOUR, "19:30")]
)
async def test_a_night_stops_the_clock_at_an_hour_a_turn_or_more(world, anna, boris, pace, deadline):
    await sleep_at("23-8 UTC", anna, boris)

    battle, mover, other = await duel(world, anna, boris, at="22:30", pace=pace)

    assert await runs_out(world, mover, battle) == await runs_out(world, other, battle) == deadline


async def test_each_has_their_own_night_which_is_fixed_as_the_battle_begins(world, anna, boris):
    await sleep_at("23-8 UTC", anna)
    await sleep_at("23-8 UTC+1", boris)
    battle, mover, other = await duel(world, anna, boris, at="22:30")
    await sleep_at("off", anna)
    await boris.says("/forget")
    await boris.taps("Forget me")

    deadlines = {mover: await runs_out(world, mover, battle)}
    await world.acts(mover, battle, "end_turn")
    deadlines[other] = await runs_out(world, other, battle)

    assert deadlines == {anna: "08:30", boris: "08:00"}


async def test_a_night_that_the_clocks_shorten_still_ends_at_the_same_hour(world, anna, boris):
    await sleep_at("23-8 Berlin", anna, boris)

    battle, mover, _ = await duel(world, anna, boris, at="2027-03-27 21:30")

    assert await runs_out(world, mover, battle, "Europe/Berlin") == "08:30"
    assert await runs_out(world, mover, battle) == "06:30"


async def test_someone_who_has_set_nothing_sleeps_by_the_groups_zone(world, anna, boris, group):
    await world.services.organising.set_zone(str(group.id), "Europe/Moscow")

    battle, mover, _ = await duel(world, anna, boris, at="19:30", group=group)

    assert await runs_out(world, mover, battle, "Europe/Moscow") == "08:30"


async def test_someone_with_no_night_sleeps_through_one_turn_and_not_the_battle(world, anna, boris):
    battle, sleeper, other = await duel(world, anna, boris, at="23:00")
    await world.passes(HOUR + 1)
    assert await runs_out(world, other, battle) == "01:00"
    await world.acts(other, battle, "end_turn")

    await world.passes(8 * HOUR)
    await world.acts(sleeper, battle, "end_turn")
    assert await runs_out(world, other, battle) == "09:00"
    await world.acts(other, battle, "end_turn")

    assert await runs_out(world, sleeper, battle) == "09:00"


async def test_a_turn_comes_silently_at_night_and_rings_once_in_the_morning(world, anna, boris):
    await sleep_at("23-8 UTC", anna, boris)
    battle, mover, sleeper = await duel(world, anna, boris, at="22:30")
    await wait_until(world, "02:00")
    known = [*sleeper.chat.messages]

    await world.acts(mover, battle, "end_turn")
    await wait_until(world, "07:59")
    assert [message.silent for message in news(sleeper, known)] == [True]

    await wait_until(world, "08:44")
    assert [message.silent for message in news(sleeper, known)] == [False]
    await wait_until(world, "08:46")
    assert [message.silent for message in news(sleeper, known)] == [False, False]


async def test_the_panel_says_that_the_clock_is_stopped_from_nightfall_until_morning(world, anna, boris):
    await sleep_at("23-8 UTC", anna, boris)
    _, mover, other = await duel(world, anna, boris, at="22:30")
    panel, said = mover.chat.last, []

    for time in ("22:59", "23:01", "07:59", "08:01"):
        await wait_until(world, time)
        said.append("stopped for the night. It runs again" in panel.text)
        assert "stopped for the night" not in other.chat.last.text

    assert said == [False, True, True, False]
    assert mover.chat.last is panel


async def test_a_turn_that_would_run_out_just_after_waking_is_warned_of_the_evening_before(
    world, anna, boris
):
    await sleep_at("23-8 UTC", anna, boris)
    battle, mover, _ = await duel(world, anna, boris, at="22:05")

    await wait_until(world, "22:49")
    assert not (await world.view(mover, battle))["clock"]["warning"]
    await wait_until(world, "22:51")
    assert (await world.view(mover, battle))["clock"]["warning"]


async def test_an_outage_gives_back_only_the_waking_time_that_it_took(world, anna, boris):
    await sleep_at("23-8 UTC", anna, boris)
    battle, mover, _ = await duel(world, anna, boris, at="22:30")
    await wait_until(world, "22:50")

    await world.goes_down(HOUR)

    assert await runs_out(world, mover, battle) == "08:40"


async def test_a_pause_into_the_night_keeps_the_time_that_was_left(world, anna, boris, vera, group):
    await sleep_at("23-8 UTC", anna, boris)
    battle, mover, _ = await duel(world, anna, boris, at="22:20", gm=vera, group=group)
    await wait_until(world, "22:30")
    await world.acts(vera, battle, "gm_pause")
    await wait_until(world, "23:20")
    await world.acts(vera, battle, "gm_resume")

    assert await runs_out(world, mover, battle) == "08:50"


async def test_a_substitute_brings_their_own_night_and_keeps_the_time_left(world, anna, boris, vera, group):
    gleb = world.person("Gleb")
    gleb.joins(group)
    await sleep_at("23-8 UTC", anna, boris)
    await sleep_at("22:45-2 UTC", gleb)
    battle, mover, _ = await duel(world, anna, boris, at="22:30", gm=vera, group=group)

    await world.acts(vera, battle, "gm_replace", player=str((await world.view(mover, battle))["seat"]))
    await world.acts(gleb, battle, "join")

    assert await runs_out(world, gleb, battle) == "02:45"


async def test_a_gms_night_stops_the_time_for_a_ruling(world, anna, boris, vera, group):
    await sleep_at("23-8 UTC", vera)
    battle, mover, _ = await duel(world, anna, boris, at="22:30", gm=vera, group=group, refereed="on")

    await world.acts(mover, battle, "end_turn")

    assert await runs_out(world, vera, battle) == "08:30"


async def test_the_computer_plays_through_the_night(world, anna):
    await anna.says("/night 23-8 UTC")
    await wait_until(world, "01:00")
    await anna.says("/practice")
    battle = (await world.newest_room(anna)).id
    await world.acts(anna, battle, "set_pace", value=str(HOUR))
    await anna.says("/kit 1")
    await world.passes(60)

    assert 1 in {entry.seat for entry in await world.entries(battle)}
    assert await runs_out(world, anna, battle) == "09:00"


async def test_nobody_is_told_a_zone_and_the_room_drops_it_at_the_end(world, anna, boris):
    await sleep_at("23-8 Asia/Tokyo", anna)
    battle, _, _ = await duel(world, anna, boris, at="12:00")
    assert b"Tokyo" in to_json(await world.services.rooms.get(battle))
    shown = await world.view(boris, battle)

    await world.acts(boris, battle, "resign")
    await anna.says("/forget")
    await anna.taps("Forget me")

    kept = [await world.services.rooms.get(battle), await world.services.players.get(anna.id)]
    assert "Tokyo" not in f"{shown} {boris.chat} {to_json([*kept, await world.record(battle)])}"


async def test_a_battle_that_began_with_no_nights_gets_none(world, anna, boris):
    await sleep_at("23-8 UTC", anna, boris)
    battle, mover, other = await duel(world, anna, boris, at="12:00", pace=24 * HOUR)

    def as_the_first_release_left_it(room):
        room.lobby.roster.waking, room.battle.clocks.waking = None, {}

    await world.services.rooms.change(battle, as_the_first_release_left_it)
    await world.acts(mover, battle, "end_turn")

    assert await runs_out(world, other, battle) == "12:00"


async def test_the_time_to_pick_a_kit_waits_for_a_sleeper_whose_card_names_their_night(
    world, anna, boris, group
):
    await sleep_at("23-8 UTC", boris)
    boris.joins(group)
    await wait_until(world, "22:30")
    await anna.says("/battle", group)
    lobby = (await world.newest_room(anna)).id
    await world.acts(anna, lobby, "set_pace", value=str(HOUR))
    await world.acts(boris, lobby, "join")
    await world.acts(anna, lobby, "begin")

    assert await runs_out(world, boris, lobby) == "08:30"
    assert "23:00–08:00, UTC" in boris.finds("My night")[0].text


@pytest.mark.parametrize(
    ("settings", "ends_turn"),
    [
        ({"pace": "600"}, False),
        ({"pace": "3600"}, True),
        ({"pace": "28800"}, True),
        ({"pace": "259200", "rules": "arena"}, True),
        ({"whole_turns": "off", "pace": "3600"}, False),
    ],
)
async def test_a_typed_order_is_a_whole_turn_at_an_hour_or_more_unless_set_otherwise(
    world, anna, boris, vera, group, settings, ends_turn
):
    battle = await world.battle(anna, boris, **settings)
    contest = await Contest.open(world, anna, [vera, world.person("Gleb")], group, **settings)
    [game] = await contest.live()
    await contest.comes(game)
    await world.settle()

    for room, people in ((battle, (anna, boris)), (game.id, contest.people.values())):
        mover = await world.mover(room, *people)
        await mover.says("turn around")
        assert (await world.mover(room, *people) is not mover) == ends_turn


@pytest.mark.parametrize(("settings", "deadline"), [({}, "08:30"), ({"hours": "20-2"}, "23:30")])
async def test_a_night_counts_in_a_tournament_unless_it_has_playing_hours(
    world, anna, boris, vera, group, settings, deadline
):
    await sleep_at("23-8 UTC", boris, vera)
    await wait_until(world, "22:20")
    contest = await Contest.open(world, anna, [boris, vera], group, pace=str(HOUR), **settings)
    [game] = await contest.live()
    await contest.comes(game, boris.id)
    await wait_until(world, "22:30")
    await contest.comes(game, vera.id)

    assert await runs_out(world, boris, game.id) == deadline


async def test_a_match_that_is_called_at_night_waits_and_rings_in_the_morning(
    world, anna, boris, vera, group
):
    await sleep_at("23-8 UTC", boris)
    await wait_until(world, "03:00")
    known = [*boris.chat.messages]
    contest = await Contest.open(world, anna, [boris, vera], group, pace=str(HOUR))
    [game] = await contest.live()
    assert {message.silent for message in news(boris, known)} == {True}

    await wait_until(world, "08:01")

    assert not boris.chat.messages[-1].silent
    assert await runs_out(world, boris, game.id) == "08:15"


async def test_the_mini_app_sets_the_same_night(world, anna):
    status, night = await world.post(anna, "me/night", {"zone": "Asia/Calcutta", "hours": "0-9"})
    assert (status, night["hours"]) == (200, "00:00–09:00")

    status, _ = await world.post(anna, "me/night", {"hours": "20-9"})

    assert status == 422
    assert "00:00–09:00, Asia/Calcutta" in (await anna.is_answered("/night", anna.chat)).text


async def test_the_mini_app_is_told_its_players_own_fixed_nights_and_nobody_elses(world, anna, boris, vera):
    await sleep_at("23-8 UTC", anna)
    battle, _, _ = await duel(world, anna, boris, at="02:00")
    await sleep_at("off", anna)

    async def stops(person):
        _, night = await world.get(person, f"me/night?battle={battle}")
        return [[round((time - world.now) / HOUR) for time in stop.values()] for stop in night["stops"]]

    assert await stops(anna) == [[0, 6], [21, 30], [45, 54]]
    assert await stops(boris) == await stops(vera) == []
