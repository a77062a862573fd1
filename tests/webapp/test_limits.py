"""What one person or one group may ask for, and what the host keeps."""

import asyncio
import socket
from contextlib import AsyncExitStack

import pytest

from engine.protocol.prompt import Action
from engine.services.people import limits
from engine.services.profiles.result import Result
from engine.services.rooms import lobbies
from engine.services.rooms.retention import DAY
from engine.store.redis.keys import subject_key
from tests.support.process import eventually
from tests.support.tournaments import Contest
from tests.support.world import open_world
from webapp import sockets, wire

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_too_many_requests_get_a_clear_refusal_for_that_person_and_that_moment_alone(redis):
    async with open_world(redis, rate_limit=2) as world:
        anna, boris = world.person("Anna"), world.person("Boris")
        await anna.says("/battle")
        world.now += 10

        async with world.socket(anna, (await world.newest_room(anna)).id) as opened:
            answers = [await world.get(anna, "battles") for _ in range(6)]
            frame = await opened.asks({"type": "action", "id": "a", "seq": 0, "action": "cancel"})
            await anna.says("/help")

        assert [status for status, _ in answers] == [200] * 5 + [429]
        assert (frame["id"], frame["error"]) == ("a", "too_many")
        assert answers[-1][1]["message"] == frame["message"] == anna.chat.last.text
        assert (await world.get(boris, "battles"))[0] == 200
        world.now += 0.5
        assert len((await world.get(anna, "battles"))[1]["lobbies"]) == 1


async def test_one_person_may_have_only_so_many_sockets(world, anna, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 2)
    battle = (await world.post(anna, "battles", {"id": "a"}))[1]["id"]

    async with AsyncExitStack() as stack:
        for _ in range(2):
            await stack.enter_async_context(world.socket(anna, battle))
        async with world.http.ws_connect("/api/v1/socket") as third:
            await third.send_json({"type": "hello", "init_data": anna.init_data(), "battle": battle})
            assert "open on 2 screens" in (await third.receive_json())["message"]

    await eventually(lambda: not world.services.limits._sockets)


async def test_a_person_and_a_group_may_have_only_so_many_battles_open(
    world, anna, boris, group, monkeypatch
):
    monkeypatch.setattr(lobbies, "MOST_OPENED", 2)
    monkeypatch.setattr(lobbies, "MOST_IN_GROUP", 1)
    await anna.says("/battle", group)
    await boris.says("/battle", group)
    assert "This group has 1 lobbies and battles" in group.last.text

    opened = [await world.post(anna, "battles", {"id": it, "practice": True}) for it in ("a", "b", "a")]

    assert [status for status, _ in opened] == [200, 429, 200]
    await world.acts(anna, opened[0][1]["id"], "cancel")
    assert (await world.post(anna, "battles", {"id": "b"}))[0] == 200


async def test_a_socket_that_stops_reading_is_dropped_and_not_buffered_for(world, anna, monkeypatch):
    monkeypatch.setattr(wire, "MOST_UNSENT_BYTES", 100_000)
    battle, serving = (await world.post(anna, "battles", {"id": "a"}))[1]["id"], []
    honest = sockets.Connection.run

    def run(connection):
        serving.append(connection._socket._req.transport)
        serving[0].get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        return honest(connection)

    monkeypatch.setattr(sockets.Connection, "run", run)
    async with world.socket(anna, battle) as opened:
        opened.connection._conn.transport.pause_reading()
        [transport], most, changes = serving, 0, 0
        while not transport.is_closing():
            changes += 1
            pace = Action(action="set_pace", args={"value": ("45", "600")[changes % 2]})
            await world.services.play.act(battle, anna.id, f"p{changes}", pace)
            await asyncio.sleep(0)
            most = max(most, transport.get_write_buffer_size())
        opened.connection._conn.transport.abort()

    assert 0 < most < 150_000


async def test_a_finished_battle_is_deleted_after_the_set_days_but_not_its_rating_or_a_live_tournaments_match(
    redis,
):
    async with open_world(redis, keep_days=1 / 24) as world:
        anna, boris, vera = (world.person(name) for name in ("Anna", "Boris", "Vera"))
        group = world.telegram.create_group("Club", [boris.user], admins=[anna.user])
        await world.server.retention.start()
        finished = await world.battle(anna, boris, group=group, pace="86400")
        await world.acts(boris, finished, "resign")
        running = await world.battle(anna, boris, pace="86400")
        contest = await Contest.open(world, anna, [anna, boris, vera], group, window="86400")
        [match] = await contest.live()
        await contest.plays_round()

        await world.passes(DAY / 48)
        assert (await world.get(anna, f"battles/{finished}/record"))[0] == 200
        await world.passes(DAY / 8)

        assert [(await world.get(anna, f"battles/{it}"))[0] for it in (finished, running, match.id)] == [
            404,
            200,
            200,
        ]
        assert await redis.keys(f"*{finished}*") == [subject_key(Result.kind, finished)]
        assert anna.id in await world.services.ladders.ratings(str(group.id), "arena")
