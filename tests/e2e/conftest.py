"""One browser for the whole run, and phones in it whose consoles must stay clean.

A browser belongs to the event loop that launched it, so the tests that use it share the session's loop.
"""

import pytest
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


@pytest.fixture(scope="session")
def spare_phones():
    """A new page costs as much as a short test, so each is wiped and used again."""
    return []


@pytest_asyncio.fixture(loop_scope="session")
async def browser(chromium, world, spare_phones):
    """Its pages are closed or wiped before the world that serves them closes."""
    yield chromium
    for context in set(chromium.contexts) - {phone.page.context for phone in spare_phones}:
        await context.close()


@pytest_asyncio.fixture(loop_scope="session")
async def opens(world, browser, spare_phones):
    """Opens the Mini App as a person. `failing` allows the browser's own notes of failed requests."""
    phones = []

    async def opens(person, battle=None, *, theme="light", lottery=False, failing=False, **fields):
        phone = spare_phones.pop() if spare_phones else await Handset.new(browser)
        phones.append((phone, failing))
        await phone.launches(world.url, person.init_data(), battle, theme, returning=not lottery, **fields)
        return phone

    yield opens
    errors = [
        it for phone, failing in phones for it in phone.errors if not (failing and REFUSED_REQUEST in it)
    ]
    for phone, _ in phones:
        await phone.is_wiped()
        spare_phones.append(phone)
    assert errors == []
