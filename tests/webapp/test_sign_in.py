"""Only what Telegram signed, lately, gets in."""

import hashlib
import hmac

import pytest

from app.demo.telegram.launch import sign_init_data
from tests.support.world import TOKEN

DAY = 24 * 60 * 60
AIOGRAMS_VECTOR = (
    "auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)


def signed_without_a_user(now):
    secret = hmac.digest(b"WebAppData", TOKEN.encode(), hashlib.sha256)
    return f"auth_date={now}&hash={hmac.digest(secret, f'auth_date={now}'.encode(), hashlib.sha256).hex()}"


async def answer_to(world, authorization):
    headers = {} if authorization is None else {"Authorization": authorization}
    async with world.http.get("/api/v1/battles", headers=headers) as response:
        return response.status, await response.json()


async def test_forged_or_missing_launch_data_is_401(world, anna, boris):
    good = anna.init_data()
    for authorization in (
        None,
        "",
        "tma",
        good,
        f"Bearer {good}",
        f"tma {good.replace(str(anna.id), str(boris.id))}",
        f"tma {good[:-1]}",
        f"tma {good.partition('&hash=')[0]}",
        f"tma {good.partition('&hash=')[0]}&hash=%D1%8F",
        f"tma {good}&x=%FF",
        f"tma {sign_init_data('43:OTHER', anna.user, int(world.now), None)}",
        f"tma {signed_without_a_user(int(world.now))}",
        f"tma {anna.init_data(auth_date=world.now + DAY)}",
    ):
        status, body = await answer_to(world, authorization)
        assert (status, body["error"]) == (401, "unauthorized"), authorization
    assert (await answer_to(world, f"tma {good}"))[0] == 200


async def test_launch_data_lasts_a_day_and_then_says_how_to_get_back_in(world, anna):
    assert (await answer_to(world, f"tma {anna.init_data(auth_date=world.now - DAY)}"))[0] == 200

    status, body = await answer_to(world, f"tma {anna.init_data(auth_date=world.now - DAY - 1)}")

    assert status == 401
    assert "open it again" in body["message"]


async def test_aiograms_own_test_vector_signs_in(world):
    world.now = 1650385342 + 60

    assert await answer_to(world, f"tma {AIOGRAMS_VECTOR}") == (200, {"battles": [], "lobbies": []})


@pytest.mark.parametrize("first", ['{"type": "hello", "init_data": "hash=0", "battle": "x"}', "{}", "junk"])
async def test_a_socket_that_does_not_sign_in_is_told_nothing(world, first):
    async with world.http.ws_connect("/api/v1/socket") as socket:
        await socket.send_str(first)
        frames = [message.json() async for message in socket]

    assert [(frame["type"], frame["status"]) for frame in frames] == [("error", 401)]
    assert socket.close_code == 4401


async def test_health_needs_no_sign_in(world):
    async with world.http.get("/healthz") as response:
        assert response.status == 200
