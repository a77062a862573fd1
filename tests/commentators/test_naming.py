"""Commentators are named before the start, can never play, and leave a battle rated only if all accept."""

import pytest

from engine.lobby import commentators
from tests.support.commentators import Show, option

BARRED = "Whoever has been named a commentator can never play here, nor be a GM or a judge."


@pytest.fixture
async def show(world, anna, boris, vera, group):
    vera.joins(group)
    return await Show.open(world, anna, boris, commentators=[vera], group=group)


async def is_rated(show, group):
    result = (await show.does(show.players[0], "resign"))["result"]
    assert bool(await show.world.services.ladders.ratings(str(group.id), "arena")) == result["rated"]
    return result["rated"]


async def test_a_battle_that_everyone_accepts_is_rated_and_its_record_says_who_saw_it(
    world, show, anna, boris, vera, group
):
    await show.answers(anna)
    assert "Boris" in (await show.view(vera))["commentary"]["standing"]
    await show.answers(boris)
    view = await show.does(anna, "begin")

    assert "Commentators, who see the whole battle: Vera." in [line["text"] for line in view["log"]]
    assert await is_rated(show, group)
    assert (await world.record(show.id)).overseers == [3]


async def test_one_refusal_leaves_it_unrated_and_cannot_be_taken_back_once_it_has_begun(
    show, anna, boris, vera, group
):
    await show.answers(anna)
    await show.answers(boris, accepts=False)
    view = await show.does(anna, "begin")

    assert (
        view["commentary"]["standing"] == "The battle is not rated. Did not accept the commentators: Boris."
    )
    assert (await show.view(vera))["role"] == "commentator"
    assert "too late" in (await show.tries(boris, "accept_commentators", named="1"))[1]
    assert not await is_rated(show, group)


async def test_nobody_is_watched_without_having_had_the_time_to_answer_or_leave(show, anna, boris, group):
    await show.answers(anna)
    view = await show.does(anna, "begin")
    assert (view["status"], view["headline"]) == ("preparing", "Waiting for the players to answer")

    assert (await show.answers(boris))["status"] == "running"
    assert await is_rated(show, group)


async def test_silence_holds_nothing_up_for_long_and_is_no_acceptance(world, show, anna, group):
    await show.answers(anna)
    view = await show.does(anna, "begin")

    await world.passes(view["clock"]["deadline"] - world.now)

    assert not await is_rated(show, group)


async def test_removing_the_last_one_before_the_start_begins_a_plain_battle(show, anna, boris, vera, group):
    await show.answers(boris, accepts=False)
    await show.does(anna, "begin")

    view = await show.does(anna, "remove_commentator", commentator="0")

    assert (view["status"], "commentary" in view) == ("running", False)
    assert (await show.view(vera))["role"] == "spectator"
    assert await is_rated(show, group)


async def test_removing_one_who_has_seen_it_does_not_make_it_rated(show, anna, boris, group):
    await show.answers(anna)
    await show.answers(boris, accepts=False)
    await show.does(anna, "begin")

    await show.does(anna, "remove_commentator", commentator="0")

    assert not await is_rated(show, group)


async def test_a_new_name_asks_again_and_an_answer_to_the_old_names_is_stale(world, show, anna, boris):
    await show.answers(anna)
    await (sam := world.person("Sam")).says("/start")

    assert (await show.names(sam))["commentary"]["answer"] == "awaited"
    assert (await show.tries(boris, "accept_commentators", named="1"))[0] == 409
    assert (await show.answers(boris))["commentary"]["names"] == ["Vera", "Sam"]


async def test_a_refusal_may_become_an_acceptance_but_not_the_other_way(show, boris):
    await show.answers(boris, accepts=False)
    await show.answers(boris)

    assert "final" in (await show.tries(boris, "decline_commentators", named="1"))[1]


async def test_bad_namings_are_refused_in_words(world, show, anna, boris, vera, group, monkeypatch):
    await (sam := world.person("Sam")).says("/start")
    sam.joins(group)
    refusals = {
        (boris, sam.user.username): "Only the host",
        (boris, "nobody"): "Only the host",
        (anna, "nobody"): "does not know",
        (anna, boris.user.username): "plays here",
        (anna, vera.user.username): "already",
        (anna, "x" * 65): "",
    }
    for (asker, name), words in refusals.items():
        status, message = await show.tries(asker, "add_commentator", to=f"@{name}")
        assert (status, words in message) == (422, True), message
    assert "Only players" in (await show.tries(sam, "accept_commentators", named="1"))[1]
    assert (await show.tries(boris, "remove_commentator", commentator="0"))[0] == 422
    for limit, words in (("MOST_NAMINGS", "only 1 times"), ("MOST_AT_ONCE", "only 1 commentators")):
        with monkeypatch.context() as patches:
            patches.setattr(commentators, limit, 1)
            assert words in (await show.tries(anna, "add_commentator", to=sam.user.username))[1]
    await show.does(anna, "begin")
    assert "too late" in (await show.tries(anna, "add_commentator", to=sam.user.username))[1]


async def test_the_same_request_twice_names_once(world, anna, boris, vera):
    await vera.says("/start")
    show = await Show.open(world, anna, boris)
    body = {"id": "a", "seq": 0, "action": "add_commentator", "args": {"to": vera.user.username}}

    answers = [await world.post(anna, f"battles/{show.id}/actions", body) for _ in range(2)]

    assert answers[0] == answers[1]
    assert answers[0][1]["commentary"]["names"] == ["Vera"]


async def test_where_there_is_a_gm_only_they_choose(world, anna, boris, vera):
    await (sam := world.person("Sam")).says("/start")
    show = await Show.open(world, anna, boris, gm=vera)

    assert "commentary" not in await show.view(anna)
    assert "cannot also" in (await show.tries(vera, "add_commentator", to=vera.user.username))[1]
    assert (await show.names(sam))["commentary"]["names"] == ["Sam"]
    assert "Only the GM" in (await show.tries(anna, "remove_commentator", commentator="0"))[1]


async def test_a_practice_has_none(world, anna, vera):
    await vera.says("/start")
    _, view = await world.post(anna, "battles", {"id": "a", "practice": True})
    show = Show(world, view["id"], anna, [anna])

    assert "commentary" not in view
    assert "ordinary lobby" in (await show.tries(anna, "add_commentator", to=vera.user.username))[1]


@pytest.mark.parametrize("is_removed", [False, True])
async def test_one_can_never_sit_down_substitute_or_be_gm(world, anna, boris, vera, is_removed):
    master = world.person("Master")
    group = world.telegram.create_group("Club", [anna.user, boris.user], admins=[master.user, vera.user])
    show = await Show.open(world, anna, boris, commentators=[vera], gm=master, group=group)
    if is_removed:
        await show.does(vera, "remove_commentator", commentator="0")

    async def is_kept_out():
        view = await show.view(vera)
        assert "join" not in [it["action"] for it in view["anytime"]]
        assert (await show.tries(vera, "join"))[0] in (403, 422)
        assert await show.tries(vera, "gm_take") == (422, BARRED)
        assert await show.tries(master, "gm_pass", to=f"@{vera.user.username}") == (422, BARRED)

    await is_kept_out()
    for player in [] if is_removed else show.players:
        await show.answers(player)
    await show.does(master, "begin")
    await show.does(master, "gm_replace", player="0")
    await is_kept_out()
    assert option(await show.view(master), "add_commentator") is None


async def test_a_substitute_has_not_accepted_them(world, anna, boris, vera):
    master, sam = world.person("Master"), world.person("Sam")
    show = await Show.begun(world, anna, boris, commentators=[vera], gm=master)
    await show.does(master, "gm_replace", player="0")

    view = await show.does(sam, "join")

    assert view["commentary"]["standing"] == "The battle is not rated. Did not accept the commentators: Sam."
