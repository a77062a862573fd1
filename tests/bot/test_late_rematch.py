"""A rematch closes by itself, perhaps long after the player who offered it has gone."""

import pytest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
async def rematch(world, anna, boris, group):
    await world.acts(boris, await world.battle(anna, boris, group=group), "resign")
    await boris.taps("Rematch")
    return (await world.newest_room(boris)).id


@pytest.mark.parametrize(("wait", "has_begun"), [(60, True), (1800, False)])
async def test_only_one_who_has_just_offered_it_gets_a_kit_by_lot(world, rematch, anna, wait, has_begun):
    await world.passes(wait)
    await anna.taps("Rematch")
    await anna.says("/kit 1")

    await world.passes(150)

    room = await world.services.rooms.get(rematch)
    assert (room.has_begun, room.active) == (has_begun, has_begun)


async def test_one_who_picked_long_ago_is_asked_again(world, rematch, anna, boris):
    await boris.says("/kit 1")
    await world.passes(1800)
    await anna.taps("Rematch")
    await anna.says("/kit 1")
    assert not (await world.services.rooms.get(rematch)).has_begun

    await boris.says("/kit 1")

    assert (await world.services.rooms.get(rematch)).has_begun
