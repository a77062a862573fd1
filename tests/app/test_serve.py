import os
import signal
import socket

import pytest
from aiohttp import ClientSession, WSCloseCode
from aiohttp.test_utils import TestServer

from app.demo.telegram import BadGateway, LocalTelegram, Silence
from app.errors import CannotStart
from app.serve import serve
from app.settings import Settings
from tests.support.process import eventually, fogarena, group_ends, redis_of

TOKEN = "42:Sesame"


@pytest.fixture
def telegram():
    return LocalTelegram(TOKEN)


@pytest.fixture
async def usual(telegram):
    async with TestServer(telegram.app()) as server:
        yield {"token": TOKEN, "telegram_api": str(server.make_url(""))}


@pytest.fixture
def refusal(usual, tmp_path):
    """Runs in this process, which has paid for importing aiogram already."""

    async def refusal(**changes):
        plain = {"host": "127.0.0.1", "port": 0, "data_dir": tmp_path, "redis_url": None, "public_url": None}
        with pytest.raises(CannotStart) as caught:
            await serve(Settings(_env_file=None, **plain | usual | changes))
        assert "Sesame" not in str(caught.value)
        return str(caught.value)

    return refusal


async def test_it_serves_the_bot_and_the_mini_app_with_no_way_round_signing_in(tmp_path, telegram, usual):
    anna = telegram.add_user("Anna")
    async with fogarena(tmp_path, "serve", public_url="https://arena.example.org", **usual) as program:
        async with ClientSession(await program.address()) as http:
            paths = ("/", "/healthz", "/api/v1/battles", "/demo/", "/demo/api/state")
            statuses = [(await http.get(path)).status for path in paths]
            signed = {"Authorization": f"tma {telegram.init_data(anna)}"}
            statuses.append((await http.get("/api/v1/battles", headers=signed)).status)
        chat = telegram.say(anna, "/start").chat
        await telegram.until(lambda: chat.last.sender.is_bot, 60)
        redis = redis_of(program)

        assert await program.ends(signal.SIGTERM) == 0

    assert statuses == [200, 200, 401, 404, 404, 200]
    assert [it.web_app.url for it in chat.last.buttons if it.web_app] == ["https://arena.example.org/"]
    [line] = program.output.splitlines()
    assert line.startswith("Fog Arena is running as https://t.me/FogArenaBot")
    await group_ends(redis)


async def test_it_outlives_its_private_redis(tmp_path, telegram, usual):
    anna = telegram.add_user("Anna")
    async with fogarena(tmp_path, "serve", **usual) as program:
        await program.address()

        os.kill(redis_of(program), signal.SIGKILL)
        chat = telegram.say(anna, "/start").chat

        await telegram.until(lambda: chat.last.sender.is_bot, 60)
        assert await program.ends(signal.SIGINT) == 0

    assert "is being started again" in program.output
    assert "Traceback" not in program.output


async def test_it_stops_cleanly_though_telegram_hangs_and_a_socket_is_open(tmp_path, telegram, usual):
    anna = telegram.add_user("Anna")
    init_data = telegram.init_data(anna)
    telegram.fail_next("sendMessage", Silence())
    async with (
        fogarena(tmp_path, "serve", **usual) as program,
        ClientSession(await program.address()) as http,
    ):
        opened = await http.post(
            "/api/v1/battles", json={"id": "1"}, headers={"Authorization": f"tma {init_data}"}
        )
        phone = await http.ws_connect("/api/v1/socket")
        await phone.send_json(
            {"type": "hello", "init_data": init_data, "battle": (await opened.json())["id"]}
        )
        assert [(await phone.receive_json())["type"] for _ in range(2)] == ["welcome", "view"]
        telegram.say(anna, "/start")
        await eventually(lambda: telegram.refused)

        assert await program.ends(signal.SIGTERM) == 0

        assert (await phone.receive()).data == WSCloseCode.GOING_AWAY
    # Had it waited for Telegram, it would have logged that call's time-out.
    assert len(program.output.splitlines()) == 2


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"token": ""}, "FOGARENA_TOKEN is not set"),
        ({"token": "42:Sesame-not"}, "Telegram does not accept FOGARENA_TOKEN"),
        ({"public_url": "http://arena.example.org"}, "FOGARENA_PUBLIC_URL must be an HTTPS address"),
    ],
)
async def test_a_failure_to_start_is_one_line_and_a_non_zero_exit(tmp_path, usual, changes, line):
    async with fogarena(tmp_path, "serve", **usual | changes) as program:
        assert await program.ends() == 1

    [printed] = program.output.splitlines()
    assert printed.startswith(line)
    assert "Sesame" not in printed


async def test_a_busy_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert (await refusal(port=port)).startswith(f"Port {port} is busy")


async def test_a_host_that_is_no_address_is_named(refusal):
    assert (await refusal(host="127..1")).startswith("FOGARENA_HOST must be")


async def test_a_redis_that_is_not_there_is_named(refusal):
    assert (await refusal(redis_url="unix://:Sesame@/nowhere/redis.sock")).startswith(
        "Cannot reach the Redis"
    )


async def test_a_telegram_that_is_down_is_named(refusal, telegram):
    telegram.fail_next("getMe", BadGateway())

    assert await refusal() == "Cannot reach Telegram. Check FOGARENA_TELEGRAM_API."


async def test_with_no_redis_at_all_it_gives_the_install_command(refusal, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))

    assert "install redis" in await refusal()
