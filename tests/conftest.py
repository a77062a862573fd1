"""Fixtures for every test: a real Redis, emptied before each use, and a whole Fog Arena on it."""

import gc
import io
import subprocess
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image

from app.lean_aiogram import import_aiogram
from app.private_redis import find_program
from app.redis_client import connect
from engine.battle.scene_cache import forget_scenes

gc.set_threshold(20_000, 20, 20)
import_aiogram()


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Imports leave many objects and little garbage, so they are put out of the collector's way."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(autouse=True)
def strict_texts():
    """A server only logs a text that it cannot word."""
    with patch("locales.translator.report_fault", side_effect=LookupError) as report:
        yield report


@pytest.fixture(autouse=True)
def fresh_scenes():
    forget_scenes()


@pytest.fixture
def monkeypatch(monkeypatch):
    """A scene that was made before a patch of the rules would hide that patch."""
    plain = monkeypatch.setattr

    def patch(*args, **kwargs):
        plain(*args, **kwargs)
        forget_scenes()

    monkeypatch.setattr = patch
    return monkeypatch


@pytest.fixture(scope="session")
def redis_url():
    program = find_program()
    assert program, "The tests need Redis 7 or later. `make test` installs it."
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        socket = Path(folder) / "redis.sock"
        options = ["--port", "0", "--unixsocket", str(socket), "--save", "", "--dir", folder]
        with subprocess.Popen([program, *options], stdout=subprocess.DEVNULL) as server:
            while not socket.exists():
                assert server.poll() is None, "redis-server did not start"
                time.sleep(0.01)
            yield f"unix://{socket}"
            server.terminate()


@pytest.fixture
async def redis(redis_url):
    async with connect(redis_url) as client:
        await client.flushall()
        yield client


@pytest.fixture
def mini_app():
    """Whether PUBLIC_URL is set. A test module may override it."""
    return True


@pytest.fixture
async def world(redis, mini_app):
    from tests.support.world import open_world  # The bot takes a while to import

    async with open_world(redis, mini_app=mini_app) as world:
        yield world
    assert world.malformed_calls() == []
    assert world.documents_spoiled_by_readers() == []


@pytest.fixture
def blank_maps(monkeypatch):
    """For tests that are about something else: each map is a small picture that changes with its view."""

    def draw_map(view, *args):
        file = io.BytesIO()
        Image.new("L", (32, 32), view.seq * 16 % 256).save(file, "JPEG")
        return file.getvalue()

    async def animation(*args):
        return b"GIF89a\x20\x00\x20\x00"

    monkeypatch.setattr("bot.cards.panel.draw_map", draw_map)
    monkeypatch.setattr("bot.results.illustrator.animation", animation)
    monkeypatch.setattr("bot.results.picture.still", lambda *args: Image.new("L", (32, 32)))


@pytest.fixture
def anna(world):
    return world.person("Anna")


@pytest.fixture
def boris(world):
    return world.person("Boris")


@pytest.fixture
def vera(world):
    return world.person("Vera")


@pytest.fixture
def group(world, anna, boris):
    return world.telegram.create_group("Club", [boris.user], admins=[anna.user])


@pytest.fixture
async def first(world, battle, anna, boris):
    """Who moves first in the module's `battle`."""
    return await world.mover(battle, anna, boris)


@pytest.fixture
def second(first, anna, boris):
    return boris if first is anna else anna
