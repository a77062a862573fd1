import asyncio
from contextlib import suppress

import pytest

from app.demo.telegram import Silence
from engine.store.jobs.worker import Worker


@pytest.fixture
def crashes_in(world, group):
    """Runs the jobs until Telegram holds such a call for the group unanswered, and kills the worker."""

    async def crashes_in(method, has_arrived=True):
        server, telegram = world.server, world.telegram
        telegram.fail_next(method, Silence(heard=has_arrived), chat=group)
        working = asyncio.create_task(world.passes(60))
        await telegram.until(lambda: any(call.method == method for call in telegram.calls_to(group)), 60)
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working
        await server.worker.finish(0)
        server.worker = Worker(server.store, server.job_handlers())
        await world.goes_down(10)
        await world.passes(60)

    return crashes_in
