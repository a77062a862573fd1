"""A tournament, from /tournament to its champion."""

import asyncio
import csv
import io
import threading
from datetime import UTC, datetime

import pytest

from engine.records.record import Record
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.tournaments import formats
from tests.support.tournaments import Contest, podium_in, without_results

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def four(world):
    return [world.person(name, username=name.lower()) for name in ("Ada", "Bo", "Cy", "Di")]


def round_cards(group):
    return [
        message
        for message in group.messages
        if "\nRound " in message.text and "Organiser" not in message.text
    ]


async def test_a_tournament_runs_itself_from_the_card_to_the_podium(world, anna, boris, vera, group):
    await boris.says("/tournament", group)
    assert "Only a group’s admin" in group.last.text
    await anna.says("/tournament single arena", group)
    card = group.last
    for label in ("Settings", "Maps", "Duel", "Seeding", "Done"):
        await anna.taps(label, on=card)
    await boris.taps("Join", on=card)
    await vera.says("/join", group)
    await vera.taps("private chat", group)
    assert "2/128" in card.text
    assert "by lottery" in card.text
    assert "Only the organiser" in (await boris.taps("Begin", on=card)).text

    await anna.says("/begin", group)
    assert "Match 1 · Arena · Duel" in boris.chat.last.text
    await boris.taps("Scout")
    await vera.says("/kit 1")
    await vera.says("/resign")
    await vera.taps("Resign")

    assert "Boris is the champion!" in podium_in(group).text
    assert "🥈 Vera" in podium_in(group).text
    assert "Boris is the champion!" in card.text
    assert "🏟 Bracket" in boris.chat.last.labels
    _, record = await world.get(vera, f"battles/{(await world.newest_room(vera)).id}/record")
    assert verify(Record.model_validate(record), RULESETS).by_rules


@pytest.mark.parametrize(("kind", "matches"), [("single", 3), ("double", 6), ("robin", 6), ("swiss", 4)])
async def test_each_format_reaches_a_champion_with_one_card_a_round(world, anna, four, group, kind, matches):
    contest = await Contest.open(world, anna, four, group, kind)

    while await contest.live():
        await contest.plays_round()

    view = await contest.view()
    assert (view["status"], len(view["matches"])) == ("over", matches)
    assert len(round_cards(group)) == view["rounds"]
    assert all("⚔️" not in card.text and "⏳" not in card.text for card in round_cards(group))
    assert "is the champion" in podium_in(group).text


async def test_a_match_starts_as_soon_as_both_opponents_are_known(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:3], group)
    top, *_ = await contest.seeded()
    assert "Match" not in top.chat.last.text

    await contest.plays_round()

    assert "Pick a kit to confirm" in top.chat.last.text
    assert (await contest.view(top))["my_next"] == 3


async def test_best_of_three_goes_on_until_someone_has_two_and_takes_the_maps_in_turn(
    world, anna, four, group
):
    contest = await Contest.open(world, anna, four[:2], group, best_of="3", maps="duel,yard")

    for winner in (0, 1, 1):
        await contest.plays_round(winner)

    (final,) = (await contest.view())["matches"]
    assert (final["wins"], final["result"]["winner"]) == ([1, 2], 1)
    assert [game.map for game in (await contest.state()).games] == ["duel", "yard", "duel"]


async def test_whoever_does_not_come_loses_by_default_and_nothing_is_rated(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group)
    game, deserted = await contest.live()
    await contest.comes(game, game.players[1])

    await world.passes(15 * 60 + 30)

    assert "(by default)" in round_cards(group)[0].text
    assert "(neither came)" in round_cards(group)[0].text
    assert f"{contest.people[game.players[1]].name} is the champion" in podium_in(group).text
    assert "you lose this match by default" in contest.people[game.players[0]].chat.last.text
    assert "you win this match by default" in repr(contest.people[game.players[1]].chat)
    assert "Neither player came" in contest.people[deserted.players[0]].chat.last.text
    assert await world.services.ladders.ratings(str(group.id), "arena") == {}


async def test_when_everyone_withdraws_it_ends_with_no_champion(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group, "robin")
    await four[0].says("/leave")
    assert four[0].chat.last.buttons[0].style == "danger"
    await four[0].taps("Withdraw")

    for person in four[1:3]:
        await contest.does(person, "leave")
    await world.passes(30)

    assert (await contest.view())["status"] == "over"
    assert [await world.services.rooms.active_of(person.id) for person in four] == [[]] * 4


async def test_withdrawing_in_mid_battle_loses_it(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group)
    (game,) = await contest.live()
    await contest.comes(game)
    quitter, other = (contest.people[player] for player in game.players)

    await contest.does(quitter, "leave")
    await world.settle()

    assert (await world.view(other, game.id))["result"]["verdict"] == "won"
    assert (await world.services.ladders.ratings(str(group.id), "arena"))[quitter.id].losses == 1


async def test_it_begins_by_itself_at_the_set_time_in_the_groups_zone(world, anna, four, group):
    assert datetime.fromtimestamp(world.now, UTC).hour == 8
    await anna.says("/settings zone UTC+3", group)
    contest = await Contest.open(world, anna, four, group, begun=False)
    await anna.says("/gm start yesterday", group)
    assert "Give a time" in group.last.text
    await anna.says("/gm start 12:00", group)

    await world.passes(55 * 60)
    assert (await contest.view())["status"] == "open"
    await world.passes(5 * 60)

    assert len(await contest.live()) == 2


async def test_outside_playing_hours_nobody_is_called_and_no_window_or_clock_runs(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group, hours="9:00-9:10", pace="600", window="900")
    assert await contest.live() == []
    await world.passes(3600 + 5 * 60)
    played, awaited = await contest.live()
    await contest.comes(played)
    mover = await world.mover(played.id, *four)
    await world.passes(6 * 60)

    waiting = next(contest.people[it] for it in played.players if it != mover.id)
    await world.acts(mover, played.id, "end_turn")
    calls = len(world.telegram.calls_to(waiting.chat))
    await world.passes(23 * 3600)
    assert "Your move" not in waiting.chat.last.text
    assert len(world.telegram.calls_to(waiting.chat)) == calls
    await world.passes(50 * 60)

    assert "Your move" in waiting.chat.last.text
    assert await contest.live() == [played, awaited]
    await world.passes(5 * 60)
    assert await contest.live() == [played]


async def test_a_lobby_and_a_tournament_share_their_commands(world, anna, boris, vera, four, group):
    contest = await Contest.open(world, anna, four, group, begun=False)
    card = group.last
    await boris.says("/battle", group)

    await vera.says("/join", group)
    assert group.last.text == "Which one do you mean?"
    await vera.taps("Tournament", group)
    await vera.says("/leave", group, reply_to=card)
    await boris.says("/join", group)
    assert (await contest.state()).players == [*contest.people, boris.id]

    await anna.says("/cancel", group)
    await anna.taps("Cancel the tournament", group)
    assert "Cancelled" in card.text


async def test_the_last_two_results_with_a_crash_between_make_one_next_round(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group, "swiss")
    for game in await contest.live():
        await contest.decides(game)

    await world.crashes(after_calls=2)
    await world.passes(30)

    assert [game.match for game in (await contest.state()).games] == [1, 2, 3, 4]
    ratings = await world.services.ladders.ratings(str(group.id), "arena")
    assert sorted(it.wins + it.losses for it in ratings.values()) == [1, 1, 1, 1]


async def test_a_tournament_follows_its_group_into_a_supergroup_once(world, anna, four):
    old = world.telegram.create_group("Small", admins=[anna.user], basic=True)
    contest = await Contest.open(world, anna, four, old)
    await contest.plays_round()

    new = await anna.upgrades(old)
    await contest.plays_round()

    assert ["Round 2" in card.text for card in round_cards(new)] == [True]
    assert "is the champion" in podium_in(new).text
    await anna.says("/top", new)
    assert "🥇" in new.last.text


async def test_pairing_a_swiss_round_does_not_hold_up_other_battles(
    world, anna, boris, four, group, monkeypatch
):
    other = await world.battle(anna, boris)
    contest = await Contest.open(world, anna, four, group, "swiss")
    loop, pairing, may_finish, pair = (
        asyncio.get_running_loop(),
        asyncio.Event(),
        threading.Event(),
        formats.pair,
    )

    def slow_pair(draw):
        loop.call_soon_threadsafe(pairing.set)
        assert may_finish.wait(30)
        return pair(draw)

    monkeypatch.setattr(formats, "pair", slow_pair)
    round_played = asyncio.create_task(contest.plays_round())
    await pairing.wait()
    order = {"id": "x", "seq": 0, "action": "resign"}
    assert (await world.post(boris, f"battles/{other}/actions", order))[0] == 200
    may_finish.set()
    await round_played

    assert len(await contest.live()) == 2


async def test_standings_open_in_a_spreadsheet_with_names_as_text(world, anna, group):
    names = ["=1+1", "+7 999", 'a;"b", c', "Mar 5", "Ёж"]
    contest = await Contest.open(world, anna, [world.person(name) for name in names], group, "robin")
    await anna.says("/gm result 2 draw", group)

    for reader, delimiter, half in ((anna, ",", "0.5"), (world.person("Иван", "ru"), ";", "0,5")):
        await reader.follows(f"https://t.me/FogArenaBot?start=c-{contest.id}")
        data = reader.chat.last.document.data
        assert data.startswith(b"\xef\xbb\xbf")
        _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
        assert {row[1] for row in rows} == {"'=1+1", "'+7 999", 'a;"b", c', "'Mar 5", "Ёж"}
        assert [row[3] for row in rows].count(half) == 2


async def test_sixty_four_players_and_two_crashes_give_one_champion_within_telegrams_limits(
    world, anna, group
):
    people = [world.person(f"<Player> & {n}") for n in range(64)]
    contest = await Contest.open(world, anna, people, group)
    await world.passes(30)
    first = round_cards(group)[0]
    await anna.taps("2", on=first)
    assert "17" in first.text

    rounds = 0
    while games := await contest.live():
        posted, rounds = len(without_results(group.messages)), rounds + 1
        for game in games:
            await contest.decides(game, winner=game.match % 2)
        if rounds in (1, 3):
            await world.crashes(after_calls=7)
        await world.passes(60)
        assert len(without_results(group.messages)) - posted <= 3 + (rounds in (1, 3))

    view = await contest.view()
    assert (rounds, view["status"]) == (6, "over")
    assert sum("is the champion" in message.text and "🥇" in message.text for message in group.messages) == 1
    ratings = await world.services.ladders.ratings(str(group.id), "arena")
    assert sum(it.wins for it in ratings.values()) == sum(it.losses for it in ratings.values()) == 63
    # An edit that a crash cut off before it was noted is made again, and Telegram finds nothing to change.
    assert [call for call in world.telegram.refused if "message is not modified" not in call.error] == []
    await people[0].says("/bracket", group)
    assert group.last.photo


async def test_a_day_and_an_outage_are_both_counted_in_playing_hours(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group, hours="8-9", window="86400")
    (game,) = await contest.live()
    deadline = (await world.view(anna, game.id))["clock"]["deadline"]
    assert 3500 < deadline - world.now < 86_400
    await world.passes(40 * 60)

    await world.goes_down(26 * 3600)
    await world.passes(3600)

    assert await contest.live() == [game]


async def test_namesakes_are_told_apart_by_their_seeds(world, anna, group):
    await Contest.open(world, anna, [world.person("Ada"), world.person("Ada")], group)

    assert "Ada 1 – Ada 2" in group.last.text


async def test_a_full_lobby_of_long_names_fits_its_card_and_turns_the_next_one_away(
    world, anna, boris, group
):
    contest = await Contest.open(world, anna, [], group, "swiss", begun=False)
    card, people = group.last, [world.person(f"{n} {'𝔚' * 60}") for n in range(128)]
    for person in people:
        await world.services.players.meet(person.id, person.name, "en")
        person.joins(group)
        await contest.does(person, "join")

    assert "at most 128" in (await boris.taps("Join", on=card)).text
    assert "128/128" in card.text
    assert " more" in card.text


async def test_deleted_cards_do_not_keep_the_others_from_being_true(world, anna, four, group):
    contest = await Contest.open(world, anna, four, group)
    await contest.plays_round()
    await contest.plays_round()
    first, final = round_cards(group)
    for message in group.messages[:]:
        if "Organiser" in message.text or message is first:
            world.telegram.delete(message)

    await four[0].says("/forget")
    await four[0].taps("Forget me")
    await anna.says(f"/gm result 3 {(await contest.state()).games[-1].seeds[1] + 1}")
    await anna.taps("Set a result")
    await world.passes(60)

    assert "by a ruling" in final.text
