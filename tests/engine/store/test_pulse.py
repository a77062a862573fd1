import asyncio

from engine.core.clocks import Outage
from engine.store.pulse import OUTAGES_KEPT


async def test_there_is_no_outage_while_any_worker_beats(store, other, clock):
    for each in [store, other] * 5:
        await each.pulse.beat()
        clock.now += 2

    assert await store.pulse.outages() == []


async def test_a_gap_is_one_outage_however_many_workers_come_back(store, other, clock):
    await store.pulse.beat()
    clock.now += 300

    await other.pulse.beat()
    await store.pulse.beat()

    assert await store.pulse.outages() == [Outage(start=clock.now - 300, end=clock.now)]


async def test_a_worker_whose_clock_is_behind_makes_no_outage(store, other, clock):
    await store.pulse.beat()
    clock.now -= 60
    await other.pulse.beat()
    clock.now += 61
    await store.pulse.beat()

    assert await store.pulse.outages() == []


async def test_a_stall_that_holds_up_the_beat_itself_is_on_record_when_it_returns(store, clock):
    beating = asyncio.create_task(store.pulse.beat())
    await asyncio.sleep(0)
    clock.now += 30

    await beating

    assert await store.pulse.outages() == [Outage(start=clock.now - 30, end=clock.now)]


async def test_only_the_latest_outages_are_kept(store, clock):
    for _ in range(OUTAGES_KEPT + 5):
        clock.now += 100
        await store.pulse.beat()

    outages = await store.pulse.outages()
    assert (len(outages), outages[-1].end) == (OUTAGES_KEPT, clock.now)
