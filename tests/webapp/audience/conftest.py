from contextlib import AsyncExitStack

import pytest

from tests.support.patches import latest_view
from tests.support.world import Socket


class Screen(Socket):
    """A socket as the Mini App holds it."""

    @property
    def view(self):
        return latest_view(self)

    @property
    def pushes(self):
        return [frame["type"] for frame in self.frames if frame["type"] in ("view", "patch")]

    async def reaches(self, seq):
        while self.view["seq"] < seq:
            await self.hears()

    async def count(self):
        return (await self.asks({"type": "presence", "visible": True}))["watching"]


@pytest.fixture
async def opens(world):
    async with AsyncExitStack() as stack:

        async def opens(person, battle, worker=world, patches=True):
            screen = Screen(await stack.enter_async_context(worker.http.ws_connect("/api/v1/socket")))
            hello = {"type": "hello", "battle": battle, "patches": patches, "watching": True}
            await screen.connection.send_json(hello | {"init_data": person.init_data()})
            assert [(await screen.hears())["type"] for _ in range(2)] == ["welcome", "view"]
            return screen

        yield opens


@pytest.fixture
async def battle(world, anna, boris):
    return await world.battle(anna, boris)
