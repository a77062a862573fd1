"""Refusing to meet a stranger again, which that stranger never learns."""

from engine.services.matchmaking import refusals
from tests.support.strangers import fought, paired, said_to, search_of, stages
from tests.support.world import open_world


async def test_the_refused_are_not_paired_whoever_comes_first_until_it_is_undone(world, anna, boris):
    await fought(world, anna, boris)
    await anna.taps("Never again")
    refused = anna.chat.last

    for order in ((anna, boris), (boris, anna)):
        for words in ("/play stop", "/play"):
            for person in order:
                await person.says(words)
        await world.passes(130)
        assert await stages(world, anna, boris) == ["waiting", "waiting"]
    await anna.taps("Undo", on=refused)

    assert await stages(world, anna, boris) == ["paired", "paired"]


async def test_the_list_gives_first_names_and_a_tap_undoes(world, anna):
    boris = world.person("Boris", last_name="Godunov")
    await fought(world, anna, boris)
    await anna.taps("Never again")
    await anna.taps("Never again")

    await anna.says("/refused")
    assert anna.chat.last.labels == ["↩️ Boris · 15.01.2027"]
    await anna.taps("Boris")

    assert "You have refused nobody" in anna.chat.last.text
    await paired(world, anna, boris)


async def test_refusing_in_the_lobby_leaves_it(world, anna, boris):
    lobby = await paired(world, anna, boris)

    await world.post(anna, f"queue/refusals/{lobby}", {"refused": True})
    await anna.says("/play")

    assert await stages(world, anna, boris) == ["waiting", "waiting"]


async def test_the_refuser_hears_of_no_rematch_and_may_take_it_after_an_undo(world, anna, boris):
    battle = await fought(world, anna, boris)
    await anna.taps("Never again")
    before = said_to(anna)

    await boris.taps("Rematch")

    assert said_to(anna) == before
    assert (await world.view(anna, battle))["result"]["rematch"] == []
    assert "undo that first" in (await anna.taps("Rematch")).text
    await anna.taps("Undo")
    await anna.taps("Rematch")
    assert (await world.newest_room(anna)).lobby.status == "preparing"


async def test_only_ones_own_stranger_can_be_refused(world, anna, boris, vera):
    strangers, friends = await fought(world, anna, boris), await world.battle(anna, vera)

    tries = [(vera, strangers), (anna, friends), (anna, "nothing")]
    statuses = [
        (await world.post(who, f"queue/refusals/{room}", {"refused": True}))[0] for who, room in tries
    ]

    assert statuses == [403, 403, 404]


async def test_a_full_list_takes_no_more(world, anna, boris, vera, monkeypatch):
    monkeypatch.setattr(refusals, "MOST_REFUSED", 1)
    await fought(world, anna, boris)
    await anna.taps("Never again")
    await fought(world, anna, vera)

    assert "which is the most" in (await anna.taps("Never again")).text


async def all_that_boris_receives(redis, is_refused):
    """Unrefused, Anna just stays away: she does not look for an opponent, and ignores the rematch."""
    await redis.flushall()
    async with open_world(redis, mini_app=False) as world:
        anna, boris = world.person("Anna"), world.person("Boris")
        battle = await fought(world, anna, boris)
        await world.passes(60)
        start, answers = world.now, []
        if is_refused:
            await world.post(anna, f"queue/refusals/{battle}", {"refused": True})
            await world.post(anna, "queue", {"id": "again", "ruleset": "stack"})
        steps = [("queue", {}), ("queue", {"ruleset": "stack"}), (f"battles/{battle}/rematch", {})]
        for number, (path, body) in enumerate(steps, 1):
            await world.passes(start + 60 * number - world.now, settle=False)
            answers.append(await world.post(boris, path, {"id": f"b{number}", **body}))
            await world.passes(50, settle=False)
            answers += [await search_of(world, boris), await world.view(boris, battle)]
        answers += [await world.view(boris, answers[-3][1]["id"]), await world.get(boris, "battles")]
        return answers, world.telegram.calls_to(boris.chat)


async def test_to_be_refused_looks_just_as_if_the_other_were_away(redis):
    assert await all_that_boris_receives(redis, True) == await all_that_boris_receives(redis, False)
