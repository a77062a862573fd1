"""A socket that asks for patches arrives at the very views that HTTP gives."""

import json
import random
from contextlib import AsyncExitStack

import pytest

from engine.rulesets import RULESETS
from engine.store.redis.keys import subject_key
from tests.support.patches import latest_view
from tests.support.playing import random_answer
from tests.support.world import open_world

pytestmark = pytest.mark.usefixtures("blank_maps")


async def acts(world, socket, person, **answer):
    frame = {"type": "action", "id": world.command_id(person), "seq": latest_view(socket)["seq"], **answer}
    assert (await socket.asks(frame))["type"] == "done"


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_patches_add_up_to_everyones_whole_view(world, anna, boris, vera, ruleset):
    battle, rng = await world.battle(anna, boris, gm=vera, rules=ruleset), random.Random(0)
    async with AsyncExitStack() as stack:
        sockets = {
            person: await stack.enter_async_context(world.socket(person, battle, patches=True))
            for person in (anna, boris, vera, world.person("Sam", "ru"))
        }
        for _ in range(30):
            if asked := [person for person, socket in sockets.items() if latest_view(socket)["prompt"]]:
                socket = sockets[asked[0]]
                await acts(world, socket, asked[0], **random_answer(latest_view(socket), rng))
            for person, socket in sockets.items():
                await socket.catches_up()
                assert latest_view(socket) == await world.view(person, battle)
        await acts(world, sockets[vera], vera, action="gm_undo")
        assert latest_view(sockets[vera]) == await world.view(vera, battle)

    kinds = [frame["type"] for frame in sockets[vera].frames]
    assert kinds.count("view") <= 2 < kinds.count("patch")


async def test_a_step_is_a_small_patch(world, anna, boris):
    battle = await world.battle(anna, boris)
    mover = await world.mover(battle, anna, boris)
    async with world.socket(mover, battle, patches=True) as socket:
        view = latest_view(socket)
        column, row = next(unit["cell"] for unit in view["units"] if unit["mine"])
        reach = view["prompt"]["options"][0]["params"][0]["choices"]
        step = min(reach, key=lambda cell: abs(cell[0] - column) + abs(cell[1] - row))
        await acts(world, socket, mover, action="move", args={"path": [step]})

    assert len(json.dumps(socket.frames[-2])) < len(json.dumps(view)) / 3


async def test_a_new_name_or_language_comes_as_a_whole_view(world, anna, boris):
    battle = await world.battle(anna, boris)
    async with world.socket(anna, battle, patches=True) as socket:
        await world.post(anna, "me", {"language": "ru"})
        await world.services.players.meet(boris.id, "Борис", "en")
        await world.acts(await world.mover(battle, anna, boris), battle, "end_turn")
        await socket.catches_up()

    assert latest_view(socket) == await world.view(anna, battle)
    assert socket.frames[-2]["view"]["units"][1]["name"] == "Борис"


async def test_a_socket_is_closed_when_a_failover_takes_back_what_it_was_shown(world, anna, boris):
    battle = await world.battle(anna, boris)
    mover, key = await world.mover(battle, anna, boris), subject_key("room", battle)
    before = await world.redis.execute_command("DUMP", key, NEVER_DECODE=True)
    async with world.socket(mover, battle, patches=True) as socket:
        await acts(world, socket, mover, action="draw")

        await world.redis.restore(key, 0, before, replace=True)
        world.services.store.feed.wake_all()

        assert (await socket.hears())["status"] == 503


async def test_players_on_different_workers_are_each_pushed_the_others_actions(world, redis, anna, boris):
    battle, rng = await world.battle(anna, boris, rules="energy"), random.Random(0)
    async with (
        open_world(redis) as other,
        world.socket(anna, battle, patches=True) as first,
        other.socket(boris, battle, patches=True) as second,
    ):
        other.now, sockets = world.now, {anna: first, boris: second}
        for _ in range(25):
            mover = await world.mover(battle, anna, boris)
            await acts(world, sockets[mover], mover, **random_answer(latest_view(sockets[mover]), rng))
            for person, socket in sockets.items():
                whole = await world.view(person, battle)
                while latest_view(socket)["seq"] < whole["seq"]:
                    await socket.hears()
                assert latest_view(socket) == whole
