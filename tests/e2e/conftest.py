"""One browser for the whole run, and phones in it whose consoles must stay clean.

A browser belongs to the event loop that launched it, so the tests that use it share the session's loop.
"""

import pytest_asyncio

from app.redis_client import connect
from tests.support.browser import launch_browser
from tests.support.miniapp import Handset
from tests.support.world import open_world

REFUSED_REQUEST = "Failed to load resource"


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    async with launch_browser() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def world(redis_url):
    async with connect(redis_url) as redis:
        await redis.flushall()
        async with open_world(redis) as world:
            yield world
    assert world.malformed_calls() == []


@pytest_asyncio.fixture(loop_scope="session")
async def browser(chromium, world):
    """Its pages close before the world that serves them does."""
    yield chromium
    for context in chromium.contexts:
        await context.close()


@pytest_asyncio.fixture(loop_scope="session")
async def opens(world, browser):
    """Opens the Mini App as a person. `failing` allows the browser's own notes of failed requests."""
    phones = []

    async def opens(person, battle=None, *, theme="light", lottery=False, failing=False, **options):
        phone = await Handset.new(browser, **options)
        phones.append((phone, failing))
        await phone.launches(world.url, person.init_data(), battle, theme)
        if not lottery and await phone.root.locator(".fuse").count():
            await phone.passes_lottery()
        return phone

    yield opens
    for phone, failing in phones:
        await phone.page.close()
        assert [error for error in phone.errors if not (failing and REFUSED_REQUEST in error)] == []
