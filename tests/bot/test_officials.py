"""What a tournament's organiser and judges can do, and what they cannot."""

import pytest

from tests.support.tournaments import Contest, podium_in, without_results

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def four(world):
    return [world.person(name, username=name.lower()) for name in ("Ada", "Bo", "Cy", "Di")]


@pytest.fixture
async def contest(world, anna, four, group):
    return await Contest.open(world, anna, four, group)


def card(group):
    return next(message for message in group.messages if "Organiser" in message.text)


async def wins(world, group):
    return {
        player: it.wins
        for player, it in (await world.services.ladders.ratings(str(group.id), "arena")).items()
    }


async def test_a_result_is_set_with_an_audit_and_its_battle_is_called_off(world, contest, anna, group):
    game, _ = await contest.live()
    await contest.comes(game)
    winner = contest.people[game.players[1]]

    await anna.says(f"/gm result {game.match} @{winner.name.lower()} // foul play", group)
    await anna.taps("Set a result", group)
    await world.passes(20)

    audit = f"Anna — sets the result of match 1 (not played → {winner.name} wins) · Reason: foul play"
    assert audit in card(group).text
    assert "GM" not in card(group).text
    assert (await world.view(winner, game.id))["result"]["rated"] is False
    assert "called this battle off" in repr(winner.chat)


async def test_a_correction_says_what_it_will_void_asks_first_and_takes_the_ratings_back(
    world, contest, anna, group
):
    first, second = await contest.live()
    await contest.plays_round()
    await contest.plays_round()
    podium, wronged = podium_in(group), contest.people[first.players[1]]

    await anna.says(f"/gm result 1 {wronged.name}")
    assert "voided and played again: 3" in anna.chat.last.text
    assert anna.chat.last.buttons[0].style == "danger"
    assert (await contest.view())["status"] == "over"
    await anna.taps("Void them")

    assert podium not in group.messages
    assert [game.players for game in await contest.live()] == [(wronged.id, second.players[0])]
    assert await wins(world, group) == {second.players[0]: 1, second.players[1]: 0}
    await contest.plays_round()
    assert f"{wronged.name} is the champion" in podium_in(group).text


async def test_the_desk_asks_for_the_same_consent(world, contest, anna):
    await contest.plays_round()
    path, deed = f"tournaments/{contest.id}/actions", {"action": "gm_replay", "args": {"match": 2}}

    status, doubt = await world.post(anna, path, {"id": "a", **deed})
    assert (status, doubt["error"]) == (409, "needs_consent")
    async with world.socket(anna, tournament=contest.id) as socket:
        await world.post(anna, path, {"id": "b", **deed, "args": deed["args"] | doubt["consent"]})
        assert [match["live"] for match in (await socket.hears())["view"]["matches"]] == [False, True, False]


async def test_disqualify_asks_first_and_replace_calls_the_newcomer(world, contest, anna, vera, group):
    one, other = await contest.live()
    await anna.says(f"/gm disqualify {one.seeds[0] + 1}", group)
    await anna.taps("Disqualify", group)
    assert (await contest.view())["matches"][0]["result"]["winner"] == one.seeds[1]

    await vera.says("/start")
    await anna.says(f"/gm replace {other.seeds[0] + 1} @ada", group)
    assert "cannot enter" in group.last.text
    await anna.says(f"/gm replace {other.seeds[0] + 1}", group, reply_to=await vera.says("me", group))
    await anna.taps("Replace", group)

    assert "Match 2" in vera.chat.last.text
    assert "called off" in contest.people[other.players[0]].chat.last.text


async def test_extend_moves_a_window_or_a_clock(world, contest, anna):
    played, awaited = await contest.live()
    await contest.comes(played)

    async def deadlines():
        return [(await world.view(anna, game.id))["clock"]["deadline"] for game in (played, awaited)]

    before = await deadlines()
    await anna.says("/gm extend 1 10")
    await anna.says("/gm extend 2 30")
    await anna.says("/gm extend 3 30")

    assert "not being played" in anna.chat.last.text
    assert await deadlines() == [before[0] + 600, before[1] + 1800]


async def test_a_pause_stops_every_match_until_it_is_resumed(world, contest, anna, group):
    played, awaited = await contest.live()
    await contest.comes(played)

    await anna.says("/gm pause", group)
    await contest.comes(awaited)
    await world.passes(86_400)
    assert [(await world.view(anna, game.id))["status"] for game in (played, awaited)] == [
        "paused",
        "preparing",
    ]
    await anna.says("/gm resume", group)
    assert (await world.view(anna, awaited.id))["status"] == "preparing", "They confirmed a day ago"
    await contest.comes(awaited)

    assert [(await world.view(anna, game.id))["status"] for game in (played, awaited)] == ["running"] * 2


async def test_cancelling_calls_every_match_off(world, contest, anna, four, group):
    await contest.comes((await contest.live())[0])

    await anna.says("/gm cancel", group)
    await anna.taps("Cancel the tournament", group)

    assert [await world.services.rooms.active_of(person.id) for person in four] == [[]] * 4


async def test_the_organiser_and_judges_are_the_gms_of_its_matches(world, contest, anna, vera, group):
    game, _ = await contest.live()
    await contest.comes(game)
    await vera.says("/start")
    assert (await world.view(anna, game.id))["role"] == "gm"
    assert (await world.view(vera, game.id))["role"] == "spectator"
    assert not any(message.photo for message in anna.chat.messages)

    await anna.says("/gm judge", group, reply_to=await vera.says("I can judge", group))
    await vera.says("/gm match 1")
    assert vera.chat.last.photo
    await vera.says("/gm hp 1 0")

    assert (await world.view(anna, game.id))["status"] == "over"
    assert (await contest.view())["matches"][0]["result"]["winner"] == game.seeds[1]


async def test_an_entrant_never_sees_everything_nor_rules_on_their_own_match(world, anna, four, group):
    contest = await Contest.open(world, anna, [anna, *four[:3]], group)
    games = await contest.live()
    own, other = games if anna.id in games[0].players else reversed(games)
    await contest.comes(other)
    rival = next(contest.people[it] for it in own.players if it != anna.id)

    for command in (f"result {own.match} Anna", f"extend {own.match} 5", f"replay {own.match}"):
        await anna.says(f"/gm {command}")
        assert "your own match" in anna.chat.last.text
    await anna.says(f"/gm disqualify {rival.name}")
    assert "cannot take another out" in anna.chat.last.text
    await anna.says(f"/gm match {other.match}")
    assert "never see a match" in anna.chat.last.text
    take = {"id": "t", "seq": 0, "action": "gm_take"}
    assert (await world.post(anna, f"battles/{other.id}/actions", take))[0] in (403, 422)
    assert (await world.view(anna, other.id))["role"] == "spectator"

    await anna.says(f"/gm result {other.match} {other.seeds[0] + 1}")
    await anna.taps("Set a result")
    assert "sets the result" in anna.chat.last.text


async def test_nobody_else_officiates(world, contest, four, vera, group):
    before = await contest.state()
    await vera.says("/start")

    for command in (
        "result 1 1",
        "replay 1",
        "extend 1 5",
        "disqualify 1",
        "replace 1 @bo",
        "pause",
        "judge @bo",
    ):
        for person in (four[0], vera):
            answer = await person.is_answered(f"/gm {command}", group)
            assert "Only the organiser and the judges" in answer.text
        deed = {"id": command, "action": f"gm_{command.split()[0]}", "args": {}}
        assert (await world.post(four[0], f"tournaments/{contest.id}/actions", deed))[0] == 403
        await world.passes(10)

    assert await contest.state() == before


async def test_gm_alone_lists_the_commands_and_a_bad_one_shows_its_usage(contest, anna):
    await anna.says("/gm")
    assert "/gm result MATCH WINNER" in anna.chat.last.text

    for command in ("result", "result 99 1", "result 3 1", "result 1 Nobody", "result 1"):
        await anna.says(f"/gm {command}")
        assert "Type it like this: /gm result" in anna.chat.last.text
    assert (await contest.state()).overrides == 0


async def test_an_extension_outlasts_a_pause_and_a_repeated_command_is_no_error(world, contest, anna, group):
    game, _ = await contest.live()
    await anna.says("/gm extend 1 600")
    await anna.says("/gm pause")
    assert "Paused" in group.last.text
    await anna.says("/gm resume")
    assert (await world.view(anna, game.id))["clock"]["deadline"] > world.now + 600 * 60

    deed = {"id": "dq", "action": "gm_disqualify", "args": {"entrant": "0"}}
    assert [(await world.post(anna, f"tournaments/{contest.id}/actions", deed))[0] for _ in range(2)] == [
        200
    ] * 2


async def test_a_reset_that_a_correction_takes_away_leaves_no_card(world, anna, four, group):
    contest = await Contest.open(world, anna, four[:2], group, "double")
    await contest.plays_round(0)
    await contest.plays_round(1)
    assert "Round 3" in without_results(group.messages)[-1].text

    await anna.says("/gm result 2 1")
    await anna.taps("Void them")
    await world.passes(20)

    assert not any("Round 3" in message.text for message in group.messages)
    await anna.says("/gm log")
    assert "sets the result of match 2" in anna.chat.last.text
