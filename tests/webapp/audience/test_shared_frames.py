"""Spectators share one view and one frame for each language, and hold up nobody."""

import asyncio
import random
import socket
from itertools import count
from unittest.mock import patch

import pytest

from engine.protocol.prompt import Action
from engine.rulesets import RULESETS
from engine.services.rooms.audience import insiders
from engine.services.rooms.room import Room
from engine.store import Unavailable, headcounts
from engine.store.redis.keys import subject_key
from tests.support.playing import random_answer
from tests.support.process import eventually
from webapp import audiences
from webapp.wire import Socket


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(audiences, "SOCKETS_AT_ONCE", 4)


@pytest.fixture
def fans(world):
    return [world.person(f"Fan {number}", ("en", "ru")[number % 2]) for number in range(10)]


@pytest.fixture
def sent():
    """Every frame that the server sends, with its socket."""
    with patch.object(Socket, "send", autospec=True, side_effect=Socket.send) as send:
        yield lambda: [call.args for call in send.call_args_list]


async def test_an_action_makes_one_public_view_and_one_frame_a_language_after_the_players(
    world, battle, first, second, fans, opens, sent
):
    screens = [await opens(fan, battle) for fan in fans]
    opener, mover = await opens(first, battle), await opens(second, battle)
    players = {call[0] for call in sent()[-4:]}
    await world.acts(first, battle, "end_turn")  # The first push after somebody new reads the names again.
    for screen in (opener, mover, *screens):
        await screen.catches_up()
    before = len(sent())

    with patch.object(Room, "view_for", autospec=True, side_effect=Room.view_for) as view_for:
        await mover.asks({"type": "action", "id": "a", "seq": mover.view["seq"], "action": "end_turn"})
        for screen in screens:
            await screen.hears()

    assert [call.args[1] for call in view_for.call_args_list].count(None) == 1
    assert not {call.args[1] for call in view_for.call_args_list} & {fan.id for fan in fans}
    patches = [(to in players, frame) for to, frame in sent()[before:] if b'"type":"patch"' in frame]
    assert [is_player for is_player, _ in patches] == [True] * 2 + [False] * len(fans)
    assert len({id(frame) for _, frame in patches[2:]}) == 2


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_whoever_comes_whenever_has_the_public_view(world, anna, boris, fans, opens, ruleset):
    battle, rng, screens = await world.battle(anna, boris, rules=ruleset), random.Random(0), {}
    for number, fan in enumerate(fans):
        screens[fan] = await opens(fan, battle, patches=number % 3 > 0)
        mover = await world.mover(battle, anna, boris)
        answer = Action(**random_answer(await world.view(mover, battle), rng))
        await world.services.play.act(battle, mover.id, f"a{number}", answer)
    await world.acts(anna, battle, "resign")

    for number, (fan, screen) in enumerate(screens.items()):
        whole = await world.view(fan, battle)
        await screen.reaches(whole["seq"])
        assert screen.view == whole
        assert ("patch" in screen.pushes) == (number % 3 > 0)


async def test_a_hidden_action_pushes_nothing(world, battle, first, vera, opens):
    screen = await opens(vera, battle)

    await world.acts(first, battle, "draw")
    await screen.catches_up()

    assert screen.pushes == ["view"]


async def test_everyone_but_an_insider_has_exactly_the_public_view(world, anna, boris, vera, fans):
    people = [anna, boris, vera, *fans[:2]]
    battle = (await world.post(anna, "battles", {"id": "a", "gm": True}))[1]["id"]

    async def does(person, action, **args):
        await world.acts(person, battle, action, **args)
        room = await world.services.rooms.get(battle)
        outsiders = {each.id for each in people} - insiders(room)
        assert outsiders
        assert all(room.view_for(outsider) == room.view_for(None) for outsider in outsiders)

    kit = (await world.view(anna, battle))["lobby"]["kits"][0]["id"]
    for person in (boris, vera):
        await does(person, "join")
        await does(person, "choose_kit", kit=kit)
    await does(anna, "begin")
    await does(anna, "gm_replace", player="0")
    await does(fans[0], "join")
    await does(vera, "resign")


async def test_a_spectator_who_sits_down_gets_their_own_view_on_every_screen(world, anna, boris, vera, opens):
    lobby = (await world.post(anna, "battles", {"id": "a"}))[1]["id"]
    phone, desktop, other = await opens(boris, lobby), await opens(boris, lobby), await opens(vera, lobby)

    answer = await phone.asks({"type": "action", "id": "j", "seq": phone.view["seq"], "action": "join"})
    assert (answer["type"], phone.view["role"]) == ("done", "player")
    for kit in phone.view["lobby"]["kits"][:2]:
        own = await world.acts(boris, lobby, "choose_kit", kit=kit["id"])

    await desktop.reaches(own["seq"])
    await other.catches_up()
    assert desktop.view == own
    assert (other.view["role"], other.view["lobby"]["my_kit"]) == ("spectator", None)
    assert await other.count() == 1


async def test_a_spectator_who_sits_down_counts_as_present_at_once(world, anna, boris, opens):
    lobby = (await world.post(anna, "battles", {"id": "a"}))[1]["id"]
    screen = await opens(boris, lobby)
    await screen.count()
    assert await world.services.presence.until(lobby, boris.id) is None

    await screen.asks({"type": "action", "id": "j", "seq": screen.view["seq"], "action": "join"})

    assert await world.services.presence.until(lobby, boris.id)


async def test_a_spectators_action_is_refused_in_their_language(world, battle, fans, opens):
    screen = await opens(fans[1], battle)

    answer = await screen.asks({"type": "action", "id": "a", "seq": 0, "action": "end_turn"})

    assert answer["status"] == 403
    assert not answer["message"].isascii()


async def test_a_new_language_or_name_comes_as_a_whole_view(world, battle, first, second, fans, opens):
    changed, steady = await opens(fans[0], battle), await opens(fans[2], battle)
    await world.post(fans[0], "me", {"language": "ru"})
    await world.acts(first, battle, "end_turn")
    for screen in (changed, steady):
        await screen.catches_up()
    assert changed.view == await world.view(fans[0], battle) != steady.view

    await world.services.players.meet(second.id, "Renamed", "en")
    await world.acts(second, battle, "end_turn")
    await steady.catches_up()

    assert changed.pushes == ["view", "view"]
    assert steady.pushes == ["view", "patch", "view"]
    assert "Renamed" in str(steady.view)


async def test_nothing_piles_up_for_a_slow_spectator_who_then_catches_up(
    world, anna, boris, vera, opens, sent, monkeypatch
):
    monkeypatch.setattr(headcounts, "RENEW_SECONDS", 0.05)
    lobby = (await world.post(anna, "battles", {"id": "a"}))[1]["id"]
    quick, slow = await opens(boris, lobby), await opens(vera, lobby, patches=False)
    serving, whole = sent()[-1]
    serving._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    slow.connection._conn.transport.pause_reading()
    changes, missed = count(), 0

    while missed < 20:
        number = next(changes)
        pace = Action(action="set_pace", args={"value": ("45", "600")[number % 2]})
        seq = (await world.services.play.act(lobby, anna.id, f"p{number}", pace)).seq_for(None)
        await quick.reaches(seq)
        missed += serving.unsent_bytes > 0
        assert serving.unsent_bytes < 2 * len(whole)
    slow.connection._conn.transport.resume_reading()
    await slow.reaches(seq)

    assert slow.view == quick.view
    assert len(slow.pushes) < len(quick.pushes)


async def test_a_failover_closes_every_spectators_socket_and_they_can_come_back(
    world, battle, first, fans, opens
):
    key = subject_key("room", battle)
    before = await world.redis.execute_command("DUMP", key, NEVER_DECODE=True)
    await world.acts(first, battle, "end_turn")
    screens = [await opens(fan, battle) for fan in fans]

    await world.redis.restore(key, 0, before, replace=True)
    world.services.store.feed.wake_all()

    assert [(await screen.hears())["status"] for screen in screens] == [503] * len(fans)
    assert (await opens(fans[0], battle)).view == await world.view(fans[0], battle)


async def test_spectators_are_told_when_redis_is_away(world, battle, vera, opens):
    screen = await opens(vera, battle)

    with patch.object(world.services.rooms, "get", side_effect=Unavailable):
        world.services.store.feed.wake_all()
        assert (await screen.hears())["status"] == 503


async def test_spectators_cannot_take_the_sockets_that_players_need(world, battle, anna, fans, opens):
    with patch("resource.getrlimit", return_value=(4, 4)):
        screens = [await opens(fan, battle) for fan in fans[:3]]
        async with world.http.ws_connect("/api/v1/socket") as late:
            await late.send_json({"type": "hello", "init_data": fans[4].init_data(), "battle": battle})
            assert "Too many people" in [message.json() async for message in late][-1]["message"]
        assert (await opens(anna, battle)).view["role"] == "player"

        await screens[0].connection.close()
        await eventually(lambda: fans[0].id not in world.services.limits._sockets)
        assert (await opens(fans[4], battle)).view["role"] == "spectator"


async def test_spectators_leave_no_job_and_nothing_running(world, battle, fans, opens):
    with patch.object(world.services.store.jobs, "schedule") as schedule:
        for screen in [await opens(fan, battle) for fan in fans]:
            await screen.count()
            await screen.connection.close()
        await eventually(lambda: not world.services.limits._sockets)

    schedule.assert_not_called()
    assert not [task for task in asyncio.all_tasks() if "Audience." in task.get_coro().__qualname__]
    assert await world.redis.keys("*presence*") == []
