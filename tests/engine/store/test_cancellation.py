import asyncio
from contextlib import suppress

from engine.store.redis.cancellation import stop


async def test_a_command_can_be_cancelled_at_any_moment_and_its_answer_goes_to_nobody_else(store):
    async def for_ever():
        while not asyncio.current_task().cancelling():
            await store.redis.echo("abandoned")
            await asyncio.sleep(0)  # fakeredis answers without letting anything else run

    for steps in range(30):
        task = asyncio.create_task(for_ever())
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])

        assert task.cancelled(), f"A cancellation after {steps} steps was lost"
        assert await store.redis.echo("mine") == "mine"


async def test_a_task_that_misses_one_cancellation_is_cancelled_again():
    async def deaf_once():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    task = asyncio.create_task(deaf_once())
    await asyncio.sleep(0)

    await stop(task)

    assert task.cancelled()
