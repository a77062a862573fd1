import asyncio
from contextlib import asynccontextmanager

from engine.store import Store
from engine.store.redis.cancellation import stop
from tests.engine.store.notes import write


@asynccontextmanager
async def listening(store):
    with store.feed.watch("note", "none") as subscribed:
        task = asyncio.create_task(store.feed.run())
        try:
            async with asyncio.timeout(20):
                await subscribed.changed.wait()
                yield
        finally:
            await stop(task)


async def test_a_commit_by_any_worker_wakes_that_documents_watchers_only(store, other):
    async with listening(store):
        with (
            store.feed.watch("note", "n1") as first,
            store.feed.watch("note", "n1") as second,
            store.feed.watch("note", "n2") as unrelated,
        ):
            await write(other, "one")
            await first.changed.wait()

    assert second.changed.is_set()
    assert not unrelated.changed.is_set()


async def test_a_repeated_command_wakes_nobody(store):
    await write(store, "one", command="c1")
    async with listening(store):
        with store.feed.watch("note", "n1") as repeated, store.feed.watch("note", "n2") as later:
            await write(store, "one", command="c1")
            await write(store, "one", "n2")
            await later.changed.wait()

    assert not repeated.changed.is_set()


async def test_after_a_lost_connection_everyone_looks_again_and_the_feed_goes_on(redis, clock):
    store = Store(redis, clock)
    async with listening(store):
        with store.feed.watch("note", "n1") as watch:
            assert await redis.client_kill_filter(_type="pubsub") == 1
            await watch.changed.wait()

            watch.changed.clear()
            await write(store, "one")
            assert await watch.changed.wait()
