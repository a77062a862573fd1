"""Taking updates by webhook, and by one poller among many workers."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientSession
from aiohttp.test_utils import TestServer

from app.demo.telegram import BadGateway, LocalTelegram
from app.metrics import metrics_app
from app.server import Server
from bot.intake.reachability import FRESH_SECONDS, WEBHOOK_RETRY_SECONDS, Reachability
from bot.intake.webhook import SECRET_HEADER
from engine.store import Store
from engine.store.jobs.leader import Leadership
from engine.store.redis.cancellation import stop
from tests.support.process import eventually

TOKEN, SECRET = "42:TEST", "open-sesame-open-sesame"


@pytest.fixture
def telegram():
    return LocalTelegram(TOKEN, limits=False)


@pytest.fixture
async def worker(telegram, redis):
    """Starts one, and gives a client of its site."""

    @asynccontextmanager
    async def worker(secret=None):
        url = str(api.make_url(""))
        server = Server(
            redis, token=TOKEN, telegram_api=url, public_url=url, webhook_secret=secret, shares_store=True
        )
        await server.introduce()
        async with TestServer(server.web) as site, ClientSession(site.make_url("")) as http:
            running = asyncio.create_task(server.run())
            try:
                yield http
            finally:
                await stop(running)
                await server.close()

    async with TestServer(telegram.app()) as api:
        yield worker


async def post(http, update, secret=SECRET):
    body = update if isinstance(update, str) else json.dumps(update)
    async with http.post("/telegram", data=body, headers={SECRET_HEADER: secret}) as response:
        return response.status


def answers(chat):
    return sum(message.sender.is_bot for message in chat.messages)


@pytest.mark.parametrize("secret", [None, SECRET])
async def test_inline_updates_are_asked_for_by_a_poll_and_by_a_webhook(telegram, worker, redis, secret):
    telegram.profile.inline_mode = telegram.profile.inline_feedback = True
    anna, updates = telegram.add_user("Anna"), telegram.world.updates
    chat = telegram.say(anna, "/help").chat

    async with worker(secret) as http:

        async def delivered(condition):
            await updates.post_to_webhook(lambda update, secret: post(http, update, secret))
            await telegram.until(condition, 30)

        await eventually(lambda: updates.webhook_url or not secret)
        await delivered(lambda: answers(chat))
        query = telegram.inline.ask(anna, chat, "")
        await delivered(lambda: query.answer)
        telegram.inline.pick(query, query.answer.results[0].id)
        await delivered(lambda: True)
        await eventually(lambda: redis.keys("*inline-room*"))


async def test_switching_to_a_webhook_and_back_loses_no_update_and_repeats_none(telegram, worker):
    anna, updates = telegram.add_user("Anna"), telegram.world.updates
    chat = telegram.say(anna, "/help").chat
    async with worker():
        await telegram.until(lambda: answers(chat) == 1)
    telegram.say(anna, "/help")
    telegram.fail_next("setWebhook", BadGateway())

    async with worker(SECRET) as one, worker(SECRET) as other:

        async def to_both(update, secret):
            return max([await post(http, update, secret) for http in (one, other)])

        await eventually(lambda: updates.webhook_url.endswith("/telegram"))
        assert await updates.post_to_webhook(to_both) == 200
        await telegram.until(lambda: answers(chat) == 2)
    telegram.say(anna, "/language")

    async with worker():
        await telegram.until(lambda: "English" in chat.last.labels)
    assert (updates.webhook_url, answers(chat)) == ("", 3)


async def test_the_webhook_takes_only_telegrams_word_and_never_jams(telegram, worker, redis):
    update = {"update_id": 1, "message": {"chat": {"id": 5}}}
    async with worker(SECRET) as http:
        assert [await post(http, update, wrong) for wrong in ("", "open", "сезам")] == [401] * 3
        assert await redis.keys("*inbox*") == []
        assert [await post(http, junk) for junk in ("", "[]", "{}", "[" * 100_000, update)] == [200] * 5

        await redis.config_set("maxmemory", 1)
        try:
            assert await post(http, update | {"update_id": 2}) == 503
        finally:
            await redis.config_set("maxmemory", 0)
    async with worker() as http:
        assert await post(http, update) == 404


@pytest.mark.parametrize("ending", ["the update gets through", "the failure is old"])
async def test_it_is_an_outage_while_updates_wait_behind_a_failing_webhook(redis, ending):
    now = 1_800_000_000.0
    telegram, store = LocalTelegram(TOKEN, lambda: now), Store(redis, lambda: now)

    async def is_outage():
        nonlocal now
        now += FRESH_SECONDS
        await reachability.check()
        return (
            bool(store.outage_monitor.failing)
            and (await store.outage_monitor.beat()).ongoing_since is not None
        )

    async def webhook_answers(status):
        await telegram.world.updates.post_to_webhook(lambda update, secret: asyncio.sleep(0, status))

    async with TestServer(telegram.app()) as api:
        session = AiohttpSession(api=TelegramAPIServer.from_base(str(api.make_url(""))))
        async with Bot(TOKEN, session) as bot:
            await bot.set_webhook(str(api.make_url("/telegram")))
            reachability = Reachability(bot, store, has_webhook=True)
            telegram.say(telegram.add_user("Anna"), "/help")
            assert not await is_outage()

            await webhook_answers(502)
            assert await is_outage()

            if ending == "the failure is old":
                now += WEBHOOK_RETRY_SECONDS
            else:
                await webhook_answers(200)
            assert not await is_outage()


async def test_exactly_one_worker_has_a_duty_and_it_passes_on_when_that_one_stops_or_dies(redis):
    busy = set()

    async def work(name):
        busy.add(name)
        try:
            await asyncio.Event().wait()
        finally:
            busy.remove(name)

    def start(name):
        return asyncio.create_task(
            Leadership(Store(redis, time.time), "polling", 1).share(lambda: work(name))
        )

    await redis.set("fa:{duty}:polling", "a worker that was killed")
    workers = {name: start(name) for name in "abc"}
    await redis.ping()
    assert not busy
    await redis.pexpire("fa:{duty}:polling", 1)

    while workers:
        [name] = await eventually(lambda: set(busy))
        await stop(workers.pop(name))
    assert await redis.keys() == []


async def test_workers_that_share_a_store_never_poll_over_each_other(telegram, worker):
    anna = telegram.add_user("Anna")
    async with worker(), worker(), worker():
        for count in (1, 2):
            chat = telegram.say(anna, "/help").chat
            await telegram.until(lambda: answers(chat) == count)  # noqa: B023

        assert telegram.refused == []


async def test_metrics_count_what_happened_and_are_not_on_the_public_site(world, anna):
    await anna.says("/battle")

    async with TestServer(metrics_app(world.server.store)) as site, ClientSession() as http:
        text = await (await http.get(site.make_url("/metrics"))).text()

    for line in (
        'fogarena_commits_total{kind="room",outcome="committed"}',
        'fogarena_jobs_total{kind="inbox",outcome="done"}',
        'fogarena_telegram_calls_total{method="sendMessage",status="200"}',
        "fogarena_jobs_aside 0.0",
        "fogarena_redis_up 1.0",
    ):
        assert line in text
    assert (await world.http.get("/metrics")).status == 404
