import json
import signal
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from aiohttp import ClientSession

from app.demo.run import _telegram, demo
from app.errors import CannotStart
from tests.support.process import eventually, fogarena, free_port, group_ends, redis_of


class Visitor:
    """Uses the demo page's own API, as Boris."""

    def __init__(self, http):
        self.http = http

    async def state(self):
        return await (await self.http.get("/demo/api/state")).json()

    async def acts(self, act, **fields):
        boris = (await self.state())["people"][1]["id"]
        return await (
            await self.http.post("/demo/api/act", json={"act": act, "user": boris, **fields})
        ).json()

    async def opens_lobby(self):
        async def card_is_up():
            return "Gathering fighters" in json.dumps((await self.state())["group"])

        await self.acts("say", chat=(await self.state())["group"]["id"], text="/battle")
        await eventually(card_is_up)

    async def has_lobbies(self, init_data, count):
        async def listed():
            response = await self.http.get("/api/v1/battles", headers={"Authorization": f"tma {init_data}"})
            assert response.status == 200
            return len((await response.json())["lobbies"]) == count

        await eventually(listed)


async def test_the_demo_keeps_to_itself_and_goes_on_after_a_restart(tmp_path):
    real = {"token": "not even a token", "host": "0.0.0.0", "redis_url": "unix:///nowhere", "port": 1}
    command = ("demo", "--no-browser", "--port", str(port := free_port()))
    async with fogarena(tmp_path, *command, **real) as program:
        assert await program.prints(r"http\S+") == f"http://127.0.0.1:{port}/demo/"
        async with ClientSession(await program.address()) as http:
            boris = Visitor(http)
            assert [person["name"] for person in (await boris.state())["people"]] == ["Anna", "Boris"]
            assert "frame-ancestors 'self'" in (await http.get("/")).headers["Content-Security-Policy"]
            await boris.opens_lobby()
            init_data = await boris.acts("launch")
        redis = redis_of(program)

        assert await program.ends(signal.SIGINT) == 0

    await group_ends(redis)
    assert len(program.output.splitlines()) == 1, program.output
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["demo"]

    async with fogarena(tmp_path, *command) as program, ClientSession(await program.address()) as http:
        boris = Visitor(http)
        assert "Gathering fighters" in json.dumps((await boris.state())["group"])
        await boris.has_lobbies(init_data, 1)
        await boris.acts("add_group", title="Second")
        await boris.opens_lobby()
        await boris.has_lobbies(init_data, 2)


async def test_people_chats_and_pictures_outlast_a_kill_and_a_newcomer_inherits_nothing(tmp_path):
    command = ("demo", "--no-browser", "--port", str(free_port()))

    async def adds(name):
        answer = await http.post("/demo/api/act", json={"act": "add_person", "name": name, "language": "en"})
        return await answer.json()

    async def last_private():
        return (await boris.state())["people"][1]["chat"]["messages"][-1]

    async def taps(label):
        async def offers():
            return label in json.dumps((await last_private()).get("reply_markup"))

        await eventually(offers)
        message = await last_private()
        rows = message["reply_markup"]["inline_keyboard"]
        data = next(button["callback_data"] for row in rows for button in row if label in button["text"])
        return await boris.acts("tap", chat=message["chat"]["id"], message=message["message_id"], data=data)

    async def has_panel():
        return "photo" in await last_private()

    async with fogarena(tmp_path, *command) as program, ClientSession(await program.address()) as http:
        boris = Visitor(http)
        await boris.acts("say", chat=(await boris.state())["people"][1]["id"], text="/practice")
        await taps("Scout")
        await eventually(has_panel)
        await boris.acts("set_client", client="ios")
        vera = await adds("Vera")
        await boris.acts("say", user=vera, chat=vera, text="/battle")
        await boris.has_lobbies(await boris.acts("launch", user=vera), 1)
        before, redis = await boris.state(), redis_of(program)
        await program.ends(signal.SIGKILL)
    await group_ends(redis)

    async with fogarena(tmp_path, *command) as program, ClientSession(await program.address()) as http:
        boris = Visitor(http)
        after = await boris.state()
        assert after["group"] == before["group"]
        assert after["people"][:2] == before["people"][:2]
        picture = await http.get(f"/demo/api/files/{(await last_private())['photo'][0]['file_id']}")
        assert picture.content_type.startswith("image/")
        await boris.has_lobbies(await boris.acts("launch", user=vera), 1)
        await boris.has_lobbies(await boris.acts("launch", user=await adds("Gleb")), 0)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("{")])
def test_when_the_chats_are_lost_the_new_people_are_not_taken_for_the_old(tmp_path, damage):
    with patch("time.time", lambda: 1_800_000_000):
        old = _telegram("http://127.0.0.1", tmp_path).world
    (tmp_path / "telegram.json").touch()
    damage(tmp_path / "telegram.json")

    with patch("time.time", lambda: 1_800_000_001):
        new = _telegram("http://127.0.0.1", tmp_path).world

    assert len(new.chats) == 3
    assert not new.chats.keys() & old.chats.keys()


async def test_with_no_redis_the_demo_still_plays_and_says_that_nothing_is_kept(tmp_path):
    async with fogarena(tmp_path, "demo", "--no-browser", path=str(tmp_path)) as program:
        async with ClientSession(await program.address()) as http:
            await Visitor(http).opens_lobby()

        assert await program.ends(signal.SIGTERM) == 0

    notice, _ = program.output.splitlines()
    assert "nothing is kept" in notice
    assert not (tmp_path / "data").exists()


async def test_with_neither_redis_nor_fakeredis_the_demo_says_how_to_get_either(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "fakeredis", None)

    with pytest.raises(CannotStart, match=r"neither is installed.*install redis.*\.\[demo\]"):
        await demo(tmp_path, 0, open_browser=False)
