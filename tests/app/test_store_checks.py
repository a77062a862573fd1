"""Which stores `serve` refuses, and that `doctor` says the same."""

import signal
import time

import pytest
from aiohttp.test_utils import TestServer

from app import maintenance
from app.adopt import adopt
from app.demo.telegram import LocalTelegram
from app.doctor.storage import examine_store
from app.errors import CannotStart
from app.redis_client import connect
from app.settings import Settings
from bot.delivery.sent_cards import SentCards
from engine.store import Store, Unavailable
from engine.store.outages import LAST_BEAT
from engine.store.owner import claim, owner_of
from tests.engine.store.notes import Note, write
from tests.support.nodes import redis_nodes
from tests.support.process import fogarena

LIVE, TEST = "42:Sesame", "43:Sesame"
EVERYTHING = ("~*", "&*", "+@all")


@pytest.fixture
async def nodes(request, tmp_path):
    async with redis_nodes(tmp_path, *getattr(request, "param", [1])) as nodes:
        yield nodes


@pytest.fixture
def start(tmp_path):
    """Gives whether `serve` started, and all that it said."""

    async def start(url, token=LIVE, known=None):
        async with TestServer(LocalTelegram(known or token).app()) as api:
            usual = {"token": token, "telegram_api": api.make_url(""), "log_format": "text"}
            async with fogarena(tmp_path, "serve", redis_url=url, **usual) as program:
                while line := await program.stdout.readline():
                    program.output += line.decode()
                    if b"Fog Arena is running" in line:
                        await program.ends(signal.SIGKILL)
                        return True, program.output
                assert await program.ends() == 1
        assert "Sesame" not in program.output
        assert len(program.output.splitlines()) == 1
        return False, program.output

    return start


@pytest.fixture
def refusal(start):
    async def refusal(url, token=LIVE):
        started, line = await start(url, token)
        failures = await doctor_fails(url, token)
        assert not started
        assert failures
        assert all(failure.in_one_line in line for failure in failures)
        return line

    return refusal


@pytest.fixture
def acceptance(start):
    async def acceptance(url, token=LIVE):
        started, output = await start(url, token)
        assert started, output
        assert await doctor_fails(url, token) == []
        return output

    return acceptance


def settings(url, token=LIVE):
    return Settings(_env_file=None, redis_url=url, token=token)


async def doctor_fails(url, token):
    findings = await examine_store(settings(url, token), settings(url, token).bot_id)
    return [finding for finding in findings if finding.verdict == "FAIL"]


async def as_user(nodes, *rules):
    for node in nodes:
        await node.ask("ACL SETUSER", "arena", "reset", "on", ">Sesame", *rules)
    return nodes[0].url.replace("//", "//arena:Sesame@")


@pytest.mark.parametrize("nodes", [[1], [3]], indirect=True)
async def test_a_primary_that_evicts_or_forgets_is_refused_though_config_is_forbidden(nodes, refusal):
    url, last = await as_user(nodes, *EVERYTHING, "-config"), nodes[-1]

    await last.ask("CONFIG SET", "maxmemory-policy", "volatile-lru")
    evicting = await refusal(url)
    await last.ask("CONFIG SET", "maxmemory-policy", "noeviction", "appendonly", "no")
    forgetting = await refusal(url)

    assert "CONFIG SET maxmemory-policy noeviction" in evicting
    assert "CONFIG SET appendonly yes" in forgetting
    assert (f"127.0.0.1:{last.port}" in forgetting) == last.in_cluster


@pytest.mark.parametrize("nodes", [[1, 1]], indirect=True)
async def test_a_replica_stands_in_for_the_file_if_it_may_be_waited_for(nodes, acceptance, refusal):
    await nodes[0].ask("CONFIG SET", "appendonly", "no")

    await acceptance(nodes[0].url)
    assert "may not WAIT" in await refusal(await as_user(nodes, *EVERYTHING, "-wait"))


@pytest.mark.parametrize("nodes", [[1], [3]], indirect=True)
async def test_where_info_is_forbidden_it_starts_and_says_so(nodes, acceptance):
    url = await as_user(nodes, *EVERYTHING, "-info", "-config")

    assert "INFO does not tell all its settings" in await acceptance(url)
    async with connect(url) as redis:
        for note in "abcdef":
            assert (await write(Store(redis, time.time), "word", note)).words == ["word"]


@pytest.mark.parametrize("nodes", [[1], [3]], indirect=True)
async def test_a_user_who_may_not_publish_or_subscribe_is_refused_until_the_fix_is_made(
    nodes, refusal, acceptance
):
    assert "may not publish to fa:changes." in await refusal(await as_user(nodes, *EVERYTHING, "-publish"))
    assert "may not subscribe" in await refusal(await as_user(nodes, *EVERYTHING, "-subscribe"))
    line = await refusal(await as_user(nodes, "~*", "+@all"))

    rules = line.partition("ACL SETUSER name ")[2].partition("`")[0].split()
    await acceptance(await as_user(nodes, *rules))


async def test_a_commit_that_may_not_be_published_is_not_stored(nodes):
    async with connect(await as_user(nodes, "~*", "+@all")) as redis:
        store = Store(redis, time.time)
        with pytest.raises(Unavailable):
            await write(store, "word")

        assert await store.documents.find(Note, "n1") is None


async def test_a_store_serves_the_first_bot_alone_until_another_adopts_it(nodes, start, acceptance, refusal):
    url = nodes[0].url
    async with connect(url) as redis:
        await write(Store(redis, time.time), "from before stores knew their bots")
    assert "does not accept FOGARENA_TOKEN" in (await start(url, "7:Mistyped", known=LIVE))[1]
    await acceptance(url, LIVE)
    await acceptance(url, "42:Replaced")

    line = await refusal(url, TEST)
    assert "belongs to bot 42" in line
    assert "fogarena adopt" in line

    await nodes[0].ask("SET", LAST_BEAT, time.time() + 1000)
    with pytest.raises(CannotStart, match="Bot 42 is using this store"):
        await adopt(settings(url, TEST))
    await nodes[0].ask("DEL", LAST_BEAT)
    await adopt(settings(url, TEST))

    await acceptance(url, TEST)
    assert "belongs to bot 43" in await refusal(url, LIVE)


@pytest.mark.usefixtures("blank_maps")
async def test_the_bot_that_adopts_a_battle_posts_its_own_cards(world, anna, boris, group, redis_url):
    battle = await world.battle(anna, boris, group=group)
    await claim(world.server.store.pipeline, 7)
    await world.redis.delete(LAST_BEAT)
    old_card = group.last

    await adopt(settings(redis_url))

    assert await world.redis.keys(f"*:{SentCards.kind}:*") == []
    world.now = max(world.now, time.time()) + 60
    await world.redis.set(LAST_BEAT, world.now)
    await world.server.worker.drain()
    assert group.last is not old_card
    assert (await world.acts(anna, battle, "resign"))["status"] == "over"


@pytest.mark.parametrize("owner", [42, None])
async def test_a_restored_store_belongs_to_whom_its_backup_did(redis, redis_url, tmp_path, owner):
    store, file = Store(redis, time.time), tmp_path / "fog.backup"
    await write(store, "word")
    if owner:
        await claim(store.pipeline, owner)
    await maintenance.backup(settings(redis_url), file)
    await redis.flushall()
    await claim(store.pipeline, 43)

    await maintenance.restore(settings(redis_url), file)

    assert await owner_of(store.pipeline) == owner
