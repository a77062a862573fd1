"""A season through outages, backups, retention and /forget, and a group's list of its seasons."""

import pytest

from engine.services.backups import Backups
from engine.services.tournaments import repository
from tests.support.seasons import DAY, HOUR, Season
from tests.support.tournaments import Contest
from tests.support.world import open_world

pytestmark = pytest.mark.usefixtures("blank_maps")


async def listed(world, reader, season, query=""):
    status, page = await world.get(reader, f"tournaments/{season.id}/seasons{query}")
    assert status == 200, page
    return page


async def test_a_date_that_falls_in_an_outage_is_put_off_and_nobody_loses(world, anna, boris, vera, group):
    season = await Season.open(world, anna, [boris, vera], group)
    await world.passes(7 * DAY)

    await world.goes_down(DAY)

    assert await season.live() == []
    assert "fell in a pause or an outage, so it is now Sun 24 Jan, 19:00" in boris.chat.last.text
    await season.plays_next_round()
    assert (await season.state()).draw.match(1).result.how == "played"


async def test_a_call_on_time_has_the_usual_window_though_nobody_was_seen_for_a_week(
    world, anna, boris, vera, group
):
    season = await Season.open(world, anna, [boris, vera], group)
    await season.reaches_next_date()
    (game,) = await season.live()
    await season.comes(game, boris.id)

    await world.passes(HOUR + 60)

    assert (await season.view())["headline"] == "Boris is the champion!"


async def test_a_backup_brings_back_past_seasons_and_the_time_that_was_agreed(
    world, anna, boris, vera, group
):
    await (await Season.open(world, anna, [boris, vera], group, date="+2h")).plays_next_round()
    season = await Season.open(world, anna, [boris, vera], group)
    await boris.says("/time +3h")
    await vera.taps("Accept")
    before = await listed(world, anna, season)
    await world.beats_last()
    copy = [item async for item in Backups(world.server.store).copy()]

    await world.redis.flushall()
    world.now += 60
    await Backups(world.server.store).restore(copy)
    await world.server.worker.drain()
    await world.stays_up()

    assert await listed(world, anna, season) == before
    assert [it["status"] for it in before["seasons"]] == ["running", "over"]
    await world.passes(3 * HOUR + 60)
    assert len(await season.live()) == 1


async def test_the_table_and_the_champion_outlast_the_battles(redis):
    async with open_world(redis, keep_days=1 / 24) as world:
        anna, *people = (world.person(name) for name in ("Anna", "Boris", "Vera"))
        group = world.telegram.create_group("Club", admins=[anna.user])
        season = await Season.open(world, anna, people, group, date="+2h")
        await world.server.retention.start()
        await season.plays_next_round()
        before = await season.view()

        await world.passes(4 * HOUR)

        assert (await world.get(anna, f"battles/{before['matches'][0]['battles'][0]}"))[0] == 404
        assert (await season.view())["season"]["tables"] == before["season"]["tables"]
        assert "is the champion!" in (await listed(world, anna, season))["seasons"][0]["headline"]


async def test_a_champion_who_is_forgotten_keeps_the_row_and_loses_the_name(world, anna, boris, vera, group):
    season = await Season.open(world, anna, [boris, vera], group)
    await season.plays_next_round()
    champion, before = (await season.seeded())[0], await season.view()
    await anna.says("/seasons", group)
    assert f"{champion.name} is the champion" in group.last.text

    await champion.says("/forget")
    await champion.taps("Forget me")
    await world.passes(300)

    after = await season.view()
    assert (after["standings"], after["champions"]) == (before["standings"], [0])
    assert champion.name not in str([after, await listed(world, anna, season)])
    assert not any(champion.name in message.text for message in group.messages if "Season" in message.text)
    await champion.says("/seasons")
    assert "You are in no season" in champion.chat.last.text


async def test_seasons_are_numbered_apart_and_listed_in_pages_without_those_that_never_began(
    world, anna, boris, vera, group
):
    for number in range(7):
        season = await Season.open(world, anna, [boris, vera], group, begun=number != 3)
        await season.does(anna, "cancel")
        await world.passes(120)
    cup = await Contest.open(world, anna, [], group, begun=False)

    first = await listed(world, boris, season)
    second = await listed(world, boris, season, f"?from={first['next']}")

    assert [[it["number"] for it in page["seasons"]] for page in (first, second)] == [[6, 5, 4, 3, 2], [1]]
    assert (second["next"], (await cup.state()).number) == (None, 1)
    await boris.says("/seasons")
    await boris.taps("Earlier")
    assert "Season 1 ·" in boris.chat.last.text
    assert (await world.get(world.person("Stranger"), f"tournaments/{season.id}/seasons"))[0] == 403
    assert (await world.get(boris, f"tournaments/{season.id}/seasons?from=x"))[0] == 400


async def test_a_running_season_is_still_found_after_many_later_tournaments(
    world, anna, boris, vera, group, monkeypatch
):
    monkeypatch.setattr(repository, "MOST_LISTED", 2)
    await Season.open(world, anna, [boris, vera], group)
    for _ in range(2):
        await world.passes(120)
        await (await Contest.open(world, anna, [boris], group, begun=False)).does(anna, "cancel")

    await boris.says("/time")
    await vera.says("/calendar", group)

    assert "Unless you agree on another time" in boris.chat.last.text
    assert "Round 1: Fri 22 Jan" in group.last.text


async def test_an_outsider_enters_late_only_with_the_invitation(world, anna, boris, vera, group):
    season, guest = await Season.open(world, anna, [boris, vera], group), world.person("Guest")
    path, token = f"tournaments/{season.id}/actions", (await season.view(boris))["invitation"]

    assert (await world.post(guest, path, {"id": "a", "action": "join"}))[0] == 403
    status, view = await world.post(guest, path, {"id": "b", "action": "join", "args": {"invitation": token}})

    assert (status, len(view["season"]["appointments"])) == (200, 2)
