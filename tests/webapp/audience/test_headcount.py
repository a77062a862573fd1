"""The number watching counts each person once, on whichever workers, and is never pushed."""

from unittest.mock import patch

import pytest

from engine.store import headcounts
from tests.support.process import eventually
from tests.support.world import open_world


@pytest.fixture(autouse=True)
def quick_renewals(monkeypatch):
    monkeypatch.setattr(headcounts, "RENEW_SECONDS", 0.02)


@pytest.fixture
async def other(world, redis, battle):
    async with open_world(redis) as other:
        other.now = world.now
        yield other


async def comes_to(number, *screens):
    async def is_agreed():
        return {await screen.count() for screen in screens} == {number}

    await eventually(is_agreed)


async def test_it_counts_people_with_no_part_and_pushes_nothing(world, battle, anna, vera, opens):
    player, seq = await opens(anna, battle), (await world.view(vera, battle))["seq"]
    assert await player.count() == 0
    phone, desktop = await opens(vera, battle), await opens(vera, battle)
    assert await phone.count() == 1
    guest = await opens(world.person("Sam"), battle)
    await comes_to(2, player, phone, guest)

    await desktop.connection.close()
    await guest.connection.close()
    await comes_to(1, player, phone)

    assert {frame["type"] for frame in player.frames[2:] + phone.frames[2:]} == {"pong"}
    assert (await world.view(vera, battle))["seq"] == seq


async def test_someone_on_two_workers_counts_once(world, other, battle, anna, vera, opens):
    screens = [await opens(vera, battle), await opens(vera, battle, other)]
    screens.append(await opens(world.person("Sam"), battle, other))
    await comes_to(2, *screens)
    assert await world.get(anna, f"battles/{battle}/watching") == (200, {"watching": 2})

    await screens.pop().connection.close()

    await comes_to(1, *screens)


async def test_a_dead_workers_spectators_lapse_and_those_who_come_back_never_count_twice(
    world, other, battle, vera, opens
):
    sam, zoya = world.person("Sam"), world.person("Zoya")
    here = await opens(vera, battle)
    lost = [await opens(person, battle, other) for person in (sam, zoya)]
    await comes_to(3, here)

    with patch.object(other.services.store.headcounts, "exchange", return_value=set()):
        for screen in lost:
            await screen.connection.close()
        await eventually(lambda: not other.services.limits._sockets)
    assert await (await opens(sam, battle)).count() == 3
    world.now += headcounts.LASTS_SECONDS

    await comes_to(2, here)


async def test_it_comes_back_after_redis_has_lost_it_and_names_nobody(world, battle, anna, vera, opens):
    await (await opens(vera, battle)).count()
    (key,) = await world.redis.keys("*spectators")
    assert str(vera.id) not in (await world.redis.hvals(key))[0].split()
    assert await world.redis.ttl(key) > 0

    await world.redis.delete(key)

    await eventually(lambda: world.services.store.headcounts.count(battle))


async def test_there_is_no_number_for_no_battle(world, anna):
    assert (await world.get(anna, "battles/nosuch/watching"))[0] == 404
