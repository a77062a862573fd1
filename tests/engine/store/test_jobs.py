import pytest

from engine.store.jobs.queue import CLAIMED_AT_ONCE, LEASE_SECONDS, MOST_FAILURES, Job
from engine.store.jobs.worker import SWEEP_SECONDS
from engine.store.redis.keys import key
from tests.engine.store.notes import claim, claimed_jobs

ALARM = Job("alarm", "n1")


async def next_due(store):
    [answer] = await store.jobs.claim([ALARM.partition])
    assert answer.leases == []
    return answer.next_due


async def test_a_job_waits_until_it_is_due(store, clock):
    await store.jobs.schedule(ALARM, clock.now + 30)

    assert await next_due(store) == clock.now + 30
    clock.now += 30
    assert await claimed_jobs(store) == [ALARM]


async def test_a_due_time_is_kept_to_the_last_digit(store, clock):
    await store.jobs.schedule(ALARM, at := clock.now + 1.0000123)

    assert await next_due(store) == at


@pytest.mark.parametrize("delays", [(10, 20), (20, 10)])
async def test_a_job_scheduled_twice_runs_once_at_the_earlier_time(store, clock, delays):
    for delay in delays:
        await store.jobs.schedule(ALARM, clock.now + delay)

    clock.now += 10
    [lease] = await claim(store)
    await store.jobs.finish(lease)

    assert await next_due(store) is None


async def test_a_job_may_have_any_detail(store):
    await store.jobs.schedule(job := Job("alarm", "n1", "a|b:ё"))

    assert await claimed_jobs(store) == [job]


async def test_a_running_job_is_given_to_nobody_else(store, other):
    await store.jobs.schedule(ALARM)

    assert await claimed_jobs(store) == [ALARM]
    assert await claimed_jobs(other) == []


async def test_a_job_scheduled_as_it_runs_runs_again_afterwards(store, other):
    await store.jobs.schedule(ALARM)
    [lease] = await claim(store)

    await other.jobs.schedule(ALARM)
    assert await claimed_jobs(other) == []

    await store.jobs.finish(lease)
    assert await claimed_jobs(other) == [ALARM]


async def test_a_job_that_asks_to_run_later_does_not_put_off_a_sooner_request(store, clock):
    await store.jobs.schedule(ALARM)
    [lease] = await claim(store)

    await store.jobs.schedule(ALARM, clock.now + 5)
    await store.jobs.finish(lease, clock.now + 60)

    assert await next_due(store) == clock.now + 5


async def test_a_dead_workers_job_passes_on_within_ten_seconds(store, other, clock):
    await store.jobs.schedule(ALARM)
    await claim(store)

    clock.now += 10 - SWEEP_SECONDS

    assert await claimed_jobs(other) == [ALARM]


async def test_a_renewed_lease_stays_with_its_worker(store, other, clock):
    await store.jobs.schedule(ALARM)
    [lease] = await claim(store)

    for _ in range(3):
        clock.now += LEASE_SECONDS - 1
        await store.jobs.renew(lease)
        assert await claimed_jobs(other) == []


async def test_a_worker_that_lost_its_lease_cannot_end_its_successors(store, other, clock):
    await store.jobs.schedule(ALARM)
    [stale] = await claim(store)
    clock.now += LEASE_SECONDS
    await claim(other)

    await store.jobs.finish(stale)

    clock.now += LEASE_SECONDS
    assert await claimed_jobs(store) == [ALARM]


async def test_a_failing_job_is_retried_ever_later_and_then_set_aside(store, client, clock):
    await store.jobs.schedule(ALARM)
    pauses = []
    while not await store.jobs.fail(*await claim(store), "KeyError"):
        pauses.append(await next_due(store) - clock.now)
        clock.now += pauses[-1]

    assert pauses == [1, 2, 4, 8, 16, 32, 64]
    assert await next_due(store) is None
    assert await client.hgetall(key(ALARM.partition, "jobs", "aside")) == {str(ALARM): "KeyError"}


async def test_a_job_that_was_set_aside_is_forgiven_once_it_succeeds(store, client, clock):
    for _ in range(MOST_FAILURES + 1):
        await store.jobs.schedule(ALARM)
        await store.jobs.fail(*await claim(store), "KeyError")

    await store.jobs.schedule(ALARM)
    await store.jobs.finish(*await claim(store))

    assert await client.keys() == []


async def test_a_long_queue_is_claimed_in_batches_past_the_jobs_that_are_running(store, clock):
    jobs = [Job("alarm", "n1", f"{n:03}") for n in range(2 * CLAIMED_AT_ONCE + 1)]
    for job in jobs:
        await store.jobs.schedule(job)

    [first] = await store.jobs.claim([ALARM.partition])
    for lease in first.leases:
        await store.jobs.schedule(lease.job)

    assert first.next_due == clock.now
    rest = await store.jobs.claim([ALARM.partition] * 2)
    assert [lease.job for batch in (first, *rest) for lease in batch.leases] == jobs
