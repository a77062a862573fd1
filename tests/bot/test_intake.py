"""Updates are stored before they are acknowledged, handled once and in order, and a bad one is skipped."""

import asyncio
import json
import time

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from redis.exceptions import ConnectionError as RedisDown

from app.demo.telegram import ApiError, BadGateway
from bot.client import create_bot
from bot.intake.poller import Poller
from engine.store import Store


def message_from(person, **fields):
    chat = {"id": person.id, "type": "private"}
    sender = {"id": person.id, "is_bot": False, "first_name": person.name}
    return {"message_id": 900, "date": 1_800_000_000, "chat": chat, "from": sender, **fields}


async def test_an_update_that_aiogram_cannot_validate_is_skipped_and_not_quoted(world, anna, caplog):
    origin = {"type": "hidden_user", "date": 1}
    world.telegram.push({"message": message_from(anna, text="secret order", forward_origin=origin)})
    world.telegram.push({"message": {"chat": "nonsense"}})

    await anna.says("/status")

    assert "no battle here" in anna.chat.last.text
    assert caplog.text.count("skipped") == 2
    assert "secret order" not in caplog.text


async def test_deeply_nested_rich_text_never_reaches_aiogram(world, anna):
    text = "x"
    for _ in range(40):
        text = {"type": "bold", "text": text}
    rich = {"blocks": [{"type": "paragraph", "text": text}]}
    world.telegram.push({"message": message_from(anna, rich_message=rich)})
    world.telegram.push(
        {"message": message_from(anna, reply_to_message=message_from(anna, rich_message=rich))}
    )

    await anna.says("/status")

    assert "no battle here" in anna.chat.last.text


async def test_an_update_too_deep_for_the_json_parser_costs_only_itself(redis):
    deep = '{"update_id": 1, "message": ' + "[" * 5000 + "]" * 5000 + "}"
    queue, received = [deep, json.dumps({"update_id": 2})], asyncio.Queue()

    async def get_updates(request):
        form = await request.post()
        waiting = queue[max(int(form.get("offset", 1)) - 1, 0) :][: int(form["limit"])]
        return web.Response(text=f'{{"ok": true, "result": [{",".join(waiting)}]}}')

    class Inbox:
        receive = received.put

    app = web.Application()
    app.router.add_post("/bot42:TEST/getUpdates", get_updates)
    async with TestServer(app) as server, create_bot("42:TEST", str(server.make_url(""))) as bot:
        polling = asyncio.create_task(Poller(bot, Inbox, Store(redis, time.time)).run())
        updates = [await received.get(), await received.get()]
        polling.cancel()

    assert updates == [{"update_id": 1}, {"update_id": 2}]


async def test_an_acknowledged_update_is_handled_by_whichever_worker_comes_next(world, anna):
    world.telegram.say(anna.user, "/battle")
    await world.telegram.confirmed()
    assert await world.services.rooms.active_of(anna.id) == []

    await world.goes_down(30)

    assert "Gathering" in anna.chat.last.text


async def test_an_update_is_not_acknowledged_while_it_cannot_be_stored(world, anna, monkeypatch):
    failed = asyncio.Event()

    async def down(*args):
        failed.set()
        raise RedisDown

    with monkeypatch.context() as patch:
        patch.setattr(world.server.store.mailboxes, "post", down)
        world.telegram.say(anna.user, "/battles")
        await failed.wait()
        assert world.telegram.pending_updates == 1
    await world.settle()

    assert "no battles" in anna.chat.last.text


async def test_a_repeated_update_is_handled_once_and_a_lower_id_is_not_taken_for_one(world, anna):
    await anna.says("/start")
    inbox = world.server.chat.inbox
    update = {"update_id": 500, "message": message_from(anna, text="/battles")}

    for raw in (
        update,
        update,
        {"update_id": 3, "message": message_from(anna, text="/help", message_id=901)},
    ):
        await inbox.receive(raw)
        await world.settle()

    assert [message.text[:8] for message in anna.chat.messages[2:]] == ["You have", "Open a b"]


async def test_an_update_handled_again_after_a_crash_takes_effect_once(world, anna):
    message = message_from(anna, text="/battle")

    for update_id in (1000, 1001):
        await world.server.chat.inbox.receive({"update_id": update_id, "message": message})
        await world.settle()

    assert len(await world.services.rooms.active_of(anna.id)) == 1


async def test_a_chats_updates_are_handled_in_order(world, anna):
    for text in ("/battle", "/kit 1", "/kit 2", "/kit 3"):
        world.telegram.say(anna.user, text)
    await world.settle()

    assert (await world.newest_room(anna)).view_for(anna.id).lobby.my_kit == "gunner"


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (ApiError(409, "Conflict: terminated by other getUpdates request"), "another program is polling"),
        (ApiError(409, "Conflict: can't use getUpdates method while webhook is active"), "has a webhook"),
        (BadGateway(), "other than JSON"),
    ],
)
async def test_polling_says_what_is_wrong_and_recovers(world, anna, caplog, error, advice):
    await anna.says("/start")
    world.telegram.fail_next("getUpdates", error)

    await anna.says("/help")
    await anna.says("/battles")

    assert advice in caplog.text
    assert "42:TEST" not in caplog.text
    assert "no battles" in anna.chat.last.text
