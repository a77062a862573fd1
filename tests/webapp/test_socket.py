"""The socket pushes a viewer's own changes, and takes their actions."""

import pytest


@pytest.fixture
async def battle(world, anna, boris):
    return await world.battle(anna, boris)


async def test_an_action_is_answered_after_its_view_and_reaches_the_next_player(world, battle, anna, boris):
    first = await world.mover(battle, anna, boris)
    async with (
        world.socket(first, battle) as mine,
        world.socket(boris if first is anna else anna, battle) as theirs,
    ):
        answer = await mine.asks({"type": "action", "id": "a", "seq": mine.view["seq"], "action": "end_turn"})

        assert answer == {"type": "done", "id": "a"}
        assert mine.view["prompt"] is None
        assert (await theirs.hears())["view"]["prompt"]


async def test_a_bad_frame_is_answered_and_the_socket_stays_open(world, battle, anna):
    async with world.socket(anna, battle) as socket:
        assert (await socket.asks({"type": "dance"}))["status"] == 400
        refused = await socket.asks({"type": "action", "id": "a", "seq": socket.view["seq"], "action": "fly"})

        assert (refused["id"], refused["status"]) == ("a", 422)
        assert await socket.asks({"type": "presence", "visible": True}) == {"type": "pong"}


async def test_one_socket_follows_a_lobby_into_its_battle(world, anna, boris):
    _, lobby = await world.post(anna, "battles", {"id": "new"})
    async with world.socket(anna, lobby["id"]) as socket:
        await world.acts(boris, lobby["id"], "join")
        await world.acts(anna, lobby["id"], "begin")
        await world.passes(120)
        await socket.catches_up()

    seqs = [frame["view"]["seq"] for frame in socket.frames if frame["type"] == "view"]
    assert seqs == sorted(set(seqs))
    assert socket.view["status"] == "running"


async def test_a_socket_to_no_battle_is_closed_with_the_reason(world, anna):
    async with world.http.ws_connect("/api/v1/socket") as socket:
        await socket.send_json({"type": "hello", "init_data": anna.init_data(), "battle": "nosuch"})

        assert [message.json()["error"] async for message in socket] == ["not_found"]
        assert socket.close_code == 4404
