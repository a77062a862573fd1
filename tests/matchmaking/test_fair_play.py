"""What one stranger cannot do to another, and what two cannot do to the ladder."""

import pytest

from engine.services.backups import Backups
from engine.services.matchmaking.meetings import PERIOD_SECONDS
from engine.services.people.ladders import STRANGERS
from engine.timing.hours import DAY_SECONDS
from tests.app.test_backup import lose_and_restore
from tests.support.strangers import fighting, fought, paired, picks_kit, search_of, stages


async def offers_rematch(world, person, battle):
    status, view = await world.post(person, f"battles/{battle}/rematch", {"id": world.command_id(person)})
    assert status == 200, view
    await world.settle()
    return view["id"]


async def status_of(world, room):
    return (await world.services.rooms.get(room)).lobby.status


async def wins_of(world, person, ruleset="arena"):
    return (await world.services.ladders.ratings(STRANGERS, ruleset))[person.id].wins


async def test_only_three_battles_of_the_same_two_are_rated_in_a_month(world, anna, boris, vera):
    for pair in ((anna, boris), (boris, anna), (anna, boris)):
        await fought(world, *pair)
    assert "not rated" not in boris.chat.last.text
    await lose_and_restore(world, [item async for item in Backups(world.server.store).copy()])

    fourth = await paired(world, anna, boris)
    assert "It is not rated" in anna.chat.last.text
    for person in (anna, boris):
        await picks_kit(world, person, fourth)
    await world.acts(boris, fourth, "resign")

    assert (await wins_of(world, anna), (await world.view(anna, fourth))["result"]["rated"]) == (2, False)
    await fought(world, anna, boris, "stack")
    await fought(world, anna, vera, "arena")
    assert (await wins_of(world, anna, "stack"), await wins_of(world, anna)) == (1, 3)
    await world.passes(PERIOD_SECONDS)
    await fought(world, anna, boris, "arena")
    assert await wins_of(world, anna) == 4


async def test_neither_rematches_opened_together_nor_being_forgotten_get_round_the_count(world, anna, boris):
    battles = [await fought(world, anna, boris, "1d") for _ in range(2)]

    rematches = [await offers_rematch(world, anna, battle) for battle in battles]
    assert ["not rated" in (await world.view(anna, one))["headline"] for one in rematches] == [False, True]
    await offers_rematch(world, boris, battles[0])
    for person in (anna, boris):
        await picks_kit(world, person, rematches[0])
    await world.acts(boris, rematches[0], "resign")
    await world.services.forgetting.forget(boris.id)
    await world.passes(1)

    assert await world.redis.keys(f"*seeker:{boris.id}*") == []
    assert "not rated" in (await world.view(anna, await paired(world, anna, boris, "1d")))["headline"]


async def test_a_late_answer_to_a_rematch_begins_no_second_quick_battle(world, anna, boris, vera):
    rematch = await offers_rematch(world, boris, await fought(world, anna, boris))
    await picks_kit(world, boris, rematch)

    await fighting(world, boris, vera)

    assert await status_of(world, rematch) == "cancelled"
    assert len(await world.services.rooms.active_of(boris.id)) == 1


@pytest.mark.parametrize(("pace", "stage"), [("2m", "ended"), ("1d", "waiting")])
async def test_a_quick_rematch_ends_only_a_quick_search(world, anna, boris, pace, stage):
    battle = await fought(world, anna, boris)
    await boris.says(f"/play {pace}")

    for person in (boris, anna):
        await picks_kit(world, person, await offers_rematch(world, person, battle))

    assert await stages(world, boris) == [stage]


async def test_one_who_only_opened_the_workshop_is_not_put_into_the_battle(world, anna, boris):
    lobby = await paired(world, anna, boris, "frames 1d")
    await picks_kit(world, anna, lobby)
    await world.acts(boris, lobby, "build_kit")

    await world.passes(DAY_SECONDS)

    assert await status_of(world, lobby) == "expired"
    assert (await search_of(world, boris))["ending"] == "missed"


async def test_one_who_keeps_leaving_calls_the_same_player_only_twice(world, anna, boris, vera):
    for _ in range(2):
        await paired(world, anna, boris, "1d")
        await boris.says("/play stop")

    await boris.says("/play 1d")
    assert await stages(world, anna, boris) == ["waiting", "waiting"]
    await vera.says("/play 1d")
    assert await stages(world, anna, boris, vera) == ["paired", "waiting", "paired"]


async def test_a_rematch_is_offered_three_times_at_most(world, anna, boris):
    battle = await fought(world, anna, boris)
    for _ in range(3):
        await world.acts(boris, await offers_rematch(world, boris, battle), "leave")
    messages = len(anna.chat.messages)

    assert "cannot be offered again" in (await boris.taps("Rematch")).text
    assert len(anna.chat.messages) == messages


async def test_a_typed_order_goes_to_the_stranger_and_not_to_the_practice(world, anna, boris):
    await anna.says("/play")
    await anna.taps("Play a bot meanwhile")
    await anna.says("/kit 1")
    practice = (await world.newest_room(anna)).id
    battle = await fighting(world, anna, boris)
    await world.passes(60)
    if await world.mover(battle, anna, boris) is boris:
        await world.acts(boris, battle, "end_turn")
    assert (await world.view(anna, practice))["prompt"]

    await anna.says("end turn")

    assert await world.mover(battle, anna, boris) is boris
    await anna.says("/resign")
    assert len([label for label in anna.chat.last.labels if "Arena" in label]) == 2
