"""The queue's routes, held to the OpenAPI document."""

import pytest

from tests.support.strangers import picks_kit, rate, stages
from tests.webapp.test_openapi import calls


async def test_the_answers_are_as_documented(world, anna, boris):
    for person in (anna, boris):
        await person.says("/start")

    assert (await calls(world, anna, "getSearch"))["stage"] == "none"
    waiting = await calls(world, anna, "beginSearch", body={"id": "1", "ruleset": "stack", "pace": 600})
    assert (waiting["reach"], waiting["deadline"] - waiting["now"]) == (100, 1800)
    pools = (await calls(world, boris, "getSearch"))["elsewhere"]
    assert pools == [{"ruleset": "stack", "pace": 600, "waiting": 1}]
    assert (await calls(world, anna, "practiseMeanwhile", body={"id": "2"}))["lobby"]["practice"]
    await calls(world, boris, "beginSearch", body={"id": "1", "ruleset": "stack", "pace": 600})
    await world.settle()
    battle = (await calls(world, anna, "answerSearch", body={"answer": "here"}))["lobby"]
    for person in (anna, boris):
        await picks_kit(world, person, battle)
    await world.acts(boris, battle, "resign")

    assert (await calls(world, anna, "getView", battle))["strangers"]
    ladder = await calls(world, boris, "getLadder")
    assert [(row["name"], row["rating"], row["mine"]) for row in ladder["rows"]] == [
        ("Anna", 1020, False),
        ("Boris", 980, True),
    ]
    [refused] = (await calls(world, anna, "refuseStranger", battle, {"refused": True}))["refused"]
    assert (refused["name"], refused["battle"]) == ("Boris", battle)
    await calls(world, anna, "refuseStranger", battle, {"refused": False})
    assert await calls(world, anna, "listRefused") == {"refused": []}


@pytest.mark.parametrize(
    "body", [{}, {"id": "1", "pace": 0}, {"id": "1", "pace": "120"}, {"id": "1", "ruleset": "chess"}]
)
async def test_a_malformed_search_queues_nobody(world, anna, body):
    await anna.says("/start")

    assert (await world.post(anna, "queue", body))[0] == 400
    assert await stages(world, anna) == ["none"]


async def test_one_whom_the_bot_cannot_call_is_told_so(world, anna):
    status, refusal = await world.post(anna, "queue", {"id": "1"})

    assert (status, "cannot write to you" in refusal["message"]) == (422, True)


async def test_a_request_that_is_repeated_late_begins_no_second_search(world, anna):
    await anna.says("/start")
    await world.post(anna, "queue", {"id": "1"})
    await world.post(anna, "queue/answer", {"answer": "stop"})

    _, search = await world.post(anna, "queue", {"id": "1"})

    assert (search["stage"], search["ending"]) == ("ended", "left")


async def test_the_ladder_has_the_best_twenty_and_the_caller(world, anna):
    others = [world.person(f"Player {number}") for number in range(30)]
    await rate(world, {anna: 900} | {person: 1000 + number for number, person in enumerate(others)})

    _, ladder = await world.get(anna, "queue/ladder?ruleset=arena")

    assert (ladder["players"], [row["place"] for row in ladder["rows"]]) == (31, [*range(1, 21), 31])
    assert (await world.get(anna, "queue/ladder?ruleset=chess"))[0] == 400
