import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from app.demo.telegram import BadGateway
from app.doctor import examine
from app.doctor.telegram import examine_address
from app.settings import Settings
from tests.support.process import fogarena, free_port
from tests.support.world import TOKEN


@pytest.fixture
def doctor(world, redis_url, tmp_path):
    """The local Mini App is plain HTTP, which the settings would refuse."""

    async def doctor(**changes):
        usual = {
            "token": TOKEN,
            "telegram_api": f"{world.url}/demo",
            "redis_url": redis_url,
            "data_dir": tmp_path,
        }
        unchecked = {
            "public_url": changes.pop("public_url", world.url),
            "updates": changes.pop("updates", "polling"),
        }
        findings = await examine(Settings(_env_file=None, **usual | changes).model_copy(update=unchecked))
        assert all(finding.fix for finding in findings if finding.verdict != "ok")
        return {finding.subject: finding for finding in findings}

    return doctor


async def test_a_sound_host_has_nothing_to_fix(world, doctor):
    world.telegram.privacy_mode, world.telegram.has_main_web_app = False, True
    world.telegram.profile.inline_mode = True

    findings = await doctor(redis_url=None)

    assert {finding.verdict for finding in findings.values()} == {"ok"}
    assert findings.keys() >= {"token", "privacy mode", "main Mini App", "public URL", "webhook", "Redis"}


async def test_what_works_but_could_be_better_is_a_note(world, doctor):
    world.telegram.privacy_mode = True

    findings = await doctor()

    assert "/setprivacy" in findings["privacy mode"].fix
    assert findings["main Mini App"].verdict == findings["inline mode"].verdict == "note"
    assert "/setinline," in findings["inline mode"].fix
    assert (await doctor(public_url=None))["public URL"].verdict == "note"


async def test_a_wrong_token_and_a_silent_telegram_are_told_apart(world, doctor):
    assert "does not accept it" in (await doctor(token="42:Sesame"))["token"].state
    world.telegram.fail_next("getMe", BadGateway())
    assert "does not answer" in (await doctor())["token"].state


async def test_the_webhook_must_agree_with_the_way_of_taking_updates(world, doctor):
    async def verdicts():
        return [(await doctor(updates=way))["webhook"].verdict for way in ("polling", "webhook")]

    assert await verdicts() == ["ok", "FAIL"]
    await world.server.bot.set_webhook(f"{world.url}/elsewhere")
    assert await verdicts() == ["FAIL", "FAIL"]
    await world.server.bot.set_webhook(f"{world.url}/telegram")
    assert await verdicts() == ["FAIL", "ok"]

    async def refuse(update, secret):
        return 401

    world.telegram.push({"message": {}})
    await world.telegram.world.updates.post_to_webhook(refuse)
    assert "401); 1 wait" in (await doctor(updates="webhook"))["webhook"].state


async def test_a_redis_that_could_lose_battles_fails(redis, doctor):
    await redis.config_set("maxmemory-policy", "allkeys-lru")
    try:
        findings = await doctor()
    finally:
        await redis.config_set("maxmemory-policy", "noeviction")

    assert "appendonly yes" in findings["Redis persistence"].fix
    assert "noeviction" in findings["Redis eviction"].fix
    assert (await doctor())["Redis eviction"].verdict == "ok"
    assert (await doctor(redis_url=f"redis://127.0.0.1:{free_port()}"))["Redis"].verdict == "FAIL"


async def test_each_way_in_which_the_public_address_fails_is_named():
    async def healthy(request):
        return web.json_response({"status": "ok"})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthy)])
    async with TestServer(app) as proxy:
        url = str(proxy.make_url("")).rstrip("/")
        assert "WebSockets do not get through" in (await examine_address(url, "here")).state
        assert "answers 404" in (await examine_address(f"{url}/under", "here")).state
    assert "does not answer" in (await examine_address(url, "here")).state


async def test_the_command_prints_each_finding_and_fails_if_one_does(world, tmp_path):
    statuses = []
    for token in (TOKEN, "42:Sesame"):
        async with fogarena(tmp_path, "doctor", token=token, telegram_api=f"{world.url}/demo") as program:
            statuses.append(await program.ends())

    assert statuses == [0, 1]
    assert program.output.startswith("FAIL token: Telegram does not accept it\n     Fix: copy it again")
    assert "Sesame" not in program.output
