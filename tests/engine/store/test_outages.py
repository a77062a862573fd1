import asyncio

import pytest

from engine.store import Store
from engine.store.jobs.queue import Job
from engine.store.outages import OUTAGES_KEPT
from engine.timing.outages import Outage

ALARM = Job("alarm", "b1")


async def ended(store):
    return list((await store.outage_monitor.beat()).ended.values())


async def test_there_is_no_outage_while_any_worker_beats(store, other, clock):
    for each in [store, other] * 5:
        await each.outage_monitor.beat()
        clock.now += 2

    assert await ended(store) == []


async def test_a_gap_is_one_outage_however_many_workers_come_back(store, other, clock):
    await store.outage_monitor.beat()
    clock.now += 300

    assert await ended(other) == await ended(store) == [Outage(start=clock.now - 300, end=clock.now)]


async def test_a_worker_whose_clock_lags_makes_no_outage(client, store, clock):
    lag = 0
    lagging = Store(client, lambda: clock.now - lag)
    await lagging.outage_monitor.beat()
    for _ in range(10):
        clock.now, lag = clock.now + 2, lag + 1
        await store.outage_monitor.beat()
        await lagging.outage_monitor.beat()

    assert await ended(store) == []


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_clock_that_is_set_back_is_recorded_once_and_no_job_waits_for_it(
    store, other, clock, restarted
):
    await store.outage_monitor.beat()
    await store.jobs.schedule(ALARM)
    clock.now -= 3600

    await (other if restarted else store).outage_monitor.beat()

    assert await ended(other) == await ended(store) == [Outage(start=clock.now + 3600, end=clock.now)]
    [claim] = await store.jobs.claim([ALARM.partition])
    assert [lease.job for lease in claim.leases] == [ALARM]


async def test_a_dead_workers_lease_does_not_outlast_a_clock_that_is_set_back(store, other, clock):
    await store.outage_monitor.beat()
    await other.jobs.schedule(ALARM)
    await other.jobs.claim([ALARM.partition])
    clock.now -= 3600
    await store.outage_monitor.beat()
    clock.now += 7

    [claim] = await store.jobs.claim([ALARM.partition])

    assert [lease.job for lease in claim.leases] == [ALARM]


async def test_an_outage_lasts_while_any_channel_of_any_worker_fails(store, other, clock):
    start = clock.now - 1
    await store.outage_monitor.report_failure("polling", since=start)
    await store.outage_monitor.report_failure("getMe", since=clock.now)
    store.outage_monitor.report_success("getMe")
    for _ in range(5):
        clock.now += 2
        await store.outage_monitor.beat()
        assert await other.outage_monitor.beat() == ({}, start)

    store.outage_monitor.report_success("polling")
    for _ in range(2):
        clock.now += 2
        outages = await other.outage_monitor.beat()

    assert (list(outages.ended.values()), outages.ongoing_since) == ([Outage(start, clock.now)], None)


async def test_a_restart_in_the_middle_of_an_outage_counts_no_time_twice(store, other, clock):
    start = clock.now
    await store.outage_monitor.report_failure("polling", since=start)
    clock.now += 100
    await other.outage_monitor.beat()
    clock.now += 1

    await other.outage_monitor.report_failure("getMe", since=clock.now - 4)

    outages = await other.outage_monitor.beat()
    assert (list(outages.ended.values()), outages.ongoing_since) == (
        [Outage(start, start + 100)],
        start + 100,
    )


async def test_a_stall_that_holds_up_the_beat_itself_is_on_record_when_it_returns(store, clock):
    await store.outage_monitor.beat()
    clock.now += 1
    beating = asyncio.create_task(store.outage_monitor.beat())
    await asyncio.sleep(0)
    clock.now += 30

    assert list((await beating).ended.values()) == [Outage(start=clock.now - 31, end=clock.now)]


async def test_only_the_latest_outages_are_kept(store, clock):
    for _ in range(OUTAGES_KEPT + 5):
        clock.now += 100
        await store.outage_monitor.beat()

    outages = await ended(store)
    assert (len(outages), outages[-1].end) == (OUTAGES_KEPT, clock.now)
