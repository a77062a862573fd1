"""A local Telegram on a port, a real aiogram client pointed at it, and a clock that tests move."""

from dataclasses import dataclass
from io import BytesIO

import pytest
from aiogram.types import BufferedInputFile
from PIL import Image

from app.demo.telegram import LocalTelegram
from tests.app.demo import rig


@dataclass
class Clock:
    now: float = 1_800_000_000.0


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def limits():
    return False


@pytest.fixture
def telegram(clock, limits):
    return LocalTelegram(rig.TOKEN, lambda: clock.now, limits)


@pytest.fixture
async def server(telegram):
    async with rig.serving(telegram) as server:
        yield server


@pytest.fixture
async def bot(server):
    async with rig.bot_of(server) as bot:
        yield bot


@pytest.fixture
async def settle(bot, telegram, server):
    async with rig.playing(bot, telegram, server) as settled:
        yield settled


@pytest.fixture
def anna(telegram):
    return telegram.add_user("Anna", "ru", "anna_k")


@pytest.fixture
def private(telegram, anna):
    return telegram.say(anna, "/start").chat


@pytest.fixture
def group(telegram, anna):
    return telegram.create_group("Club", admins=[anna])


@pytest.fixture
def gif():
    data = BytesIO()
    Image.new("RGB", (30, 20), "red").save(data, "GIF")
    return BufferedInputFile(data.getvalue(), "fight.gif")
