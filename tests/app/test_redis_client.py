import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from app.errors import CannotStart
from app.redis_client import MOST_CONNECTIONS, connect


async def refusal(url):
    with pytest.raises(CannotStart) as caught:
        await connect(url).__aenter__()
    assert "Sesame" not in str(caught.value)
    return str(caught.value)


async def test_a_crowd_waits_for_connections_rather_than_failing(redis, redis_url):
    async with connect(redis_url) as client:
        await asyncio.gather(*(client.incr("count") for _ in range(5 * MOST_CONNECTIONS)))

    assert await redis.get("count") == str(5 * MOST_CONNECTIONS)


async def test_a_dropped_connection_costs_no_command(redis, redis_url):
    async with connect(redis_url) as client:
        await redis.client_kill_filter(_id=await client.client_id())

        assert await client.incr("count") == 1


async def test_a_redis_that_is_not_there_is_named():
    assert "Cannot reach the Redis" in await refusal("unix://:Sesame@/nowhere/redis.sock")


async def test_a_wrong_password_is_not_repeated(redis_url):
    assert "password" in await refusal(redis_url.replace("//", "//nobody:Sesame@", 1))


@pytest.mark.parametrize("option", ["colour=Sesame", "socket_timeout=Sesame", "protocol=9", "db=99"])
async def test_a_bad_option_is_one_line(redis_url, option):
    assert "FOGARENA_REDIS_URL" in await refusal(f"{redis_url}?{option}")


async def test_something_else_on_the_port_is_one_line():
    async with TestServer(web.Application()) as server:
        assert "FOGARENA_REDIS_URL" in await refusal(f"redis://:Sesame@127.0.0.1:{server.port}")
