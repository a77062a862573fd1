import os
import signal
import stat
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from redis.asyncio import Redis
from redis.exceptions import RedisError

from app.errors import CannotStart
from app.private_redis import find_program, private_redis
from app.redis_client import connect
from tests.support.process import eventually, group_ends


@asynccontextmanager
async def running(folder):
    async with private_redis(find_program(), folder) as url, connect(url) as redis:
        yield redis


async def pid_of(redis):
    return (await redis.info())["process_id"]


async def test_it_syncs_every_write_and_only_its_owner_can_reach_it(tmp_path):
    async with running(folder := tmp_path / "my данные") as redis:
        config = await redis.config_get("*")
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (folder, Path(config["unixsocket"]).parent)]

    assert (config["port"], config["appendonly"], config["appendfsync"]) == ("0", "yes", "always")
    assert modes == [0o700, 0o700]


async def test_it_leaves_nothing_behind_but_the_data_which_is_loaded_before_anyone_is_let_in(tmp_path):
    async with running(tmp_path) as redis:
        await redis.eval("for n = 1, 100000 do redis.call('SET', n, n) end", 0)
        pid, socket = await pid_of(redis), (await redis.config_get("unixsocket"))["unixsocket"]

    await group_ends(pid)
    await eventually(lambda: not Path(socket).parent.exists())
    async with private_redis(find_program(), tmp_path) as url, Redis.from_url(url) as impatient:
        assert await impatient.dbsize() == 100_000


async def test_it_comes_back_after_each_kill_and_the_client_finds_it(tmp_path):
    async with running(tmp_path) as redis:

        async def answers():
            with suppress(RedisError):
                return await redis.get("moves")

        for moves in ("1", "2"):
            await redis.incr("moves")
            os.kill(pid := await pid_of(redis), signal.SIGKILL)
            await group_ends(pid)

            assert await eventually(answers) == moves


async def test_a_long_temporary_folder_does_not_break_the_socket(tmp_path, monkeypatch):
    (long := tmp_path / ("long" * 30)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(long))

    async with running(tmp_path / "data") as redis:
        assert await redis.ping()


async def test_a_second_one_is_kept_out_of_the_folder(tmp_path):
    async with running(tmp_path) as redis:
        with pytest.raises(CannotStart, match="Another Fog Arena is using the data folder"):
            await running(tmp_path).__aenter__()

        assert await redis.ping()


async def test_a_folder_that_cannot_be_written_is_one_line(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(CannotStart, match=r"Cannot write to the data folder .*file/data: Not a directory"):
        await running(tmp_path / "file" / "data").__aenter__()


async def test_damaged_data_is_one_line_and_is_left_as_it_is(tmp_path):
    async with running(tmp_path) as redis:
        await redis.set("move", 1)
    [journal] = tmp_path.glob("appendonlydir/*.incr.aof")
    journal.write_bytes(damaged := b"rubbish\n" + journal.read_bytes())

    with pytest.raises(CannotStart, match=r"^Redis stopped as it started: Bad file format.*redis\.log\)\.$"):
        await running(tmp_path).__aenter__()

    assert journal.read_bytes() == damaged


def test_a_redis_that_is_too_old_is_passed_over_for_valkey(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    found = []
    for name, version in [("redis-server", "6.0.16"), ("valkey-server", "8.1.0")]:
        (tmp_path / name).write_text(f"#!/bin/sh\necho Server v={version} sha=0\n")
        (tmp_path / name).chmod(0o700)
        found.append(find_program())

    assert found == [None, str(tmp_path / "valkey-server")]
