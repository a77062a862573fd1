import asyncio
from contextlib import asynccontextmanager

from redis.exceptions import ConnectionError as RedisIsDown

from engine.store.jobs.queue import LEASE_SECONDS, MOST_FAILURES, PLACES_A_KIND, Job
from engine.store.jobs.worker import Worker
from tests.engine.store.notes import claimed_jobs, write

ALARM = Job("alarm", "n1")
OTHER = Job("other", "n1")


class Handler:
    """Counts its runs, each of which lasts until the gate is open."""

    def __init__(self, *, gate_is_open=True):
        self.runs = 0
        self.started = asyncio.Event()
        self.gate = asyncio.Event()
        if gate_is_open:
            self.gate.set()

    async def __call__(self, job):
        self.runs += 1
        self.started.set()
        await self.gate.wait()


@asynccontextmanager
async def running(worker):
    task = asyncio.create_task(worker.run())
    try:
        async with asyncio.timeout(20):
            yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        await worker.finish(0)


async def test_a_burst_of_changes_is_one_run(store, clock):
    worker = Worker(store, {"alarm": (alarm := Handler())})
    for n in range(30):
        await write(store, str(n), jobs={ALARM: clock.now})

    await worker.drain()

    assert alarm.runs == 1


async def test_a_job_runs_again_when_it_says(store, clock):
    start, runs = clock.now, []

    async def alarm(job):
        runs.append(clock.now - start)
        return clock.now + 2

    worker = Worker(store, {"alarm": alarm})
    await store.jobs.schedule(ALARM)
    for _ in range(5):
        await worker.drain()
        clock.now += 1

    assert runs == [0, 2, 4]


async def test_a_job_scheduled_as_it_runs_runs_again_without_waiting_for_a_sweep(store, other):
    runs = []

    async def alarm(job):
        runs.append(job)
        if len(runs) == 1:
            await other.jobs.schedule(job)

    worker = Worker(store, {"alarm": alarm})
    await store.jobs.schedule(ALARM)
    await worker.drain(sweep=False)

    assert runs == [ALARM, ALARM]


async def test_draining_ends_only_when_every_chain_of_jobs_has(store, clock):
    left = {f"n{n}": n for n in range(1, 9)}

    async def alarm(job):
        left[job.subject] -= 1
        return clock.now if left[job.subject] else None

    worker = Worker(store, {"alarm": alarm})
    for subject in left:
        await store.jobs.schedule(Job("alarm", subject))
    await worker.drain()

    assert set(left.values()) == {0}


async def test_a_job_that_keeps_failing_is_set_aside_and_blocks_no_other(store, clock, caplog):
    async def broken(job):
        raise KeyError("broken")

    worker = Worker(store, {"alarm": broken, "other": (sound := Handler())})
    await store.jobs.schedule(ALARM)
    for _ in range(MOST_FAILURES + 2):
        await store.jobs.schedule(OTHER)
        await worker.drain()
        clock.now += 100

    assert sound.runs == MOST_FAILURES + 2
    assert caplog.messages.count(f"Job {ALARM} failed") == MOST_FAILURES
    assert caplog.messages[-1] == f"Job {ALARM} keeps failing, and is set aside"


async def test_an_outage_of_redis_is_never_held_against_a_job(store, clock):
    runs = []

    async def alarm(job):
        runs.append(job)
        raise RedisIsDown

    worker = Worker(store, {"alarm": alarm})
    await store.jobs.schedule(ALARM)
    for _ in range(2 * MOST_FAILURES):
        await worker.drain()
        clock.now += LEASE_SECONDS

    assert len(runs) == 2 * MOST_FAILURES


async def test_a_job_whose_command_redis_refuses_does_not_fail_in_silence(store, client, caplog):
    await client.set("text", "no list")
    worker = Worker(store, {"alarm": lambda job: client.lpop("text")})
    await store.jobs.schedule(ALARM)

    await worker.drain()

    assert "WRONGTYPE" in caplog.text


async def test_a_slow_job_holds_up_no_other(store):
    slow, quick = Handler(gate_is_open=False), Handler()
    async with running(Worker(store, {"alarm": slow, "other": quick})):
        await store.jobs.schedule(ALARM)
        await slow.started.wait()
        await store.jobs.schedule(OTHER)
        await quick.started.wait()

    assert (slow.runs, quick.runs) == (1, 1)


async def test_a_crowd_of_slow_jobs_is_bounded_and_starves_no_other_kind(store, clock):
    slow, quick, crowd = Handler(gate_is_open=False), Handler(), 2 * PLACES_A_KIND
    worker = Worker(store, {"alarm": slow, "other": quick})
    await asyncio.gather(
        *(store.jobs.schedule(Job("alarm", "n1", str(n)), clock.now - 1) for n in range(crowd))
    )
    await store.jobs.schedule(OTHER)
    draining = asyncio.create_task(worker.drain())

    await quick.started.wait()
    assert slow.runs == PLACES_A_KIND

    slow.gate.set()
    await draining
    assert slow.runs == crowd


async def test_a_job_that_outlived_its_lease_runs_again_lest_it_undid_its_successors_work(
    store, other, clock
):
    worker = Worker(store, {"alarm": (late := Handler(gate_is_open=False))})
    await store.jobs.schedule(ALARM)
    draining = asyncio.create_task(worker.drain())
    await late.started.wait()
    clock.now += LEASE_SECONDS
    await Worker(other, {"alarm": (successor := Handler())}).drain()

    late.gate.set()
    await draining

    assert (successor.runs, late.runs) == (1, 2)


async def test_a_worker_never_runs_one_job_twice_at_once_though_the_clock_jumps(store, clock):
    slow, quick = Handler(gate_is_open=False), Handler()
    async with running(Worker(store, {"alarm": slow, "other": quick})):
        await store.jobs.schedule(ALARM)
        await slow.started.wait()

        clock.now += 10 * LEASE_SECONDS
        await store.jobs.schedule(OTHER)
        await quick.started.wait()

        assert slow.runs == 1


async def test_a_sweep_finds_what_another_worker_scheduled(store, other):
    first, second = Handler(), Handler()
    async with running(Worker(store, {"alarm": first, "other": second})):
        await store.jobs.schedule(ALARM)
        await first.started.wait()
        await other.jobs.schedule(OTHER)
        await second.started.wait()

    assert second.runs == 1


async def test_a_job_cut_short_by_a_stop_passes_to_the_next_worker(store, other, clock):
    async with running(Worker(store, {"alarm": (slow := Handler(gate_is_open=False))})):
        await store.jobs.schedule(ALARM)
        await slow.started.wait()

    clock.now += LEASE_SECONDS

    assert await claimed_jobs(other) == [ALARM]


async def test_an_outage_is_on_record_before_a_job_that_fell_due_in_it_runs(store, other, clock):
    await Worker(other, {}).drain()
    await other.jobs.schedule(ALARM, clock.now + 45)
    clock.now += 100
    seen = []

    async def alarm(job):
        seen.extend((await store.outage_monitor.beat()).ended.values())

    await Worker(store, {"alarm": alarm}).drain()

    assert [(outage.start, outage.end) for outage in seen] == [(clock.now - 100, clock.now)]
