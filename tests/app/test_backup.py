"""`backup` while battles run, and `restore` into an empty store."""

import gzip
import re
import time

import pytest

from app import backup_file, maintenance
from app.errors import CannotStart
from app.settings import StoreSettings
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.backups import RESTORING, Backups
from engine.services.people.ladders import Ladder
from engine.store import Store, Unavailable
from engine.store.jobs.queue import MOST_FAILURES, Job
from engine.store.jobs.worker import Worker
from engine.store.outages import LAST_BEAT
from engine.store.snapshot import Saved, Snapshot
from tests.support.process import fogarena
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def settings(redis_url):
    return StoreSettings(_env_file=None, redis_url=redis_url)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "fog.backup"


async def everything(redis):
    return [it async for it in Snapshot(Store(redis, time.time)).read(lambda kind: kind != "duty")]


async def lose_and_restore(world, copy, seconds=60):
    await world.redis.flushall()
    world.now += seconds
    await Backups(world.server.store).restore(copy)
    await world.server.worker.drain()
    await world.stays_up()
    await world.passes(30)


async def test_battles_tournaments_and_ratings_come_back_and_nobody_has_lost_on_time(
    world, anna, boris, vera, group, settings, file, capsys
):
    finished = await world.battle(anna, boris, group=group)
    await world.acts(boris, finished, "resign")
    running = await world.battle(anna, boris)
    mover = await world.mover(running, anna, boris)
    before = await world.acts(mover, running, "draw")
    contest = await Contest.open(world, anna, [boris, vera], group)
    ratings = await world.services.ladders.ratings(str(group.id), "arena")
    await world.beats_last()

    await maintenance.backup(settings, file)
    await lose_and_restore(world, backup_file.read(file), seconds=86_400)

    assert "battles and lobbies 3, tournaments 1, rating tables 1, players 3" in capsys.readouterr().out
    assert file.stat().st_mode & 0o777 == 0o600
    after = await world.view(mover, running)
    assert (after["units"], after["prompt"]) == (before["units"], before["prompt"])
    assert await world.services.ladders.ratings(str(group.id), "arena") == ratings != {}
    await contest.plays_round()
    assert (await contest.state()).status == "over"
    await world.passes(7 * 86_400)
    for battle in (finished, running):
        assert verify(await world.record(battle), RULESETS, None, None).by_rules
    assert await world.server.store.jobs.set_aside() == {}


@pytest.mark.parametrize("settled_at", ["room", "job", "other"])
async def test_a_round_that_ends_in_the_middle_of_a_backup_is_neither_lost_nor_counted_twice(
    world, anna, group, settled_at
):
    contest = await Contest.open(world, anna, [world.person(name) for name in "ABCD"], group)
    first, second = await contest.live()
    await contest.decides(first)
    await world.beats_last()
    copy, moved_on = [], False

    async for item in Backups(world.server.store).copy():
        copy.append(item)
        stage = "job" if isinstance(item, Job) else "room" if ":room:" in item.key else "other"
        if stage == settled_at and not moved_on and len(copy) > 1:
            moved_on = True
            await contest.decides(second)
            await world.passes(2)
    await lose_and_restore(world, copy)

    assert moved_on
    for _ in range(2):
        await contest.plays_round()
    tournament = await contest.state()
    assert (tournament.status, len(tournament.games)) == ("over", 3)
    assert len(await world.server.store.documents.log(Ladder, f"{group.id}/arena")) == 3


@pytest.fixture
async def saved(redis, settings, file):
    await redis.hset("fa:{1}:player:7", "body", "{}")
    await redis.zadd("fa:{2}:cups:7", {"a": 1.5})
    await maintenance.backup(settings, file)
    kept = await everything(redis)
    await redis.flushall()
    return kept


def repacked(edit):
    return lambda data: gzip.compress(edit(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda data: data[:-20], "damaged or cut short"),
        (lambda data: data[:90] + bytes([data[90] ^ 1]) + data[91:], "damaged or cut short|not a Fog Arena"),
        (repacked(lambda text: text.replace(b"player:7", b"player:8")), "damaged or cut short"),
        (repacked(lambda text: text[: text.rindex(b'{"sha256')]), "damaged or cut short"),
        (repacked(lambda text: text + b"[]\n"), "damaged or cut short"),
        (repacked(lambda text: text.replace(b'"format": 1', b'"format": 2')), "a later version"),
        (lambda data: b"", "not a Fog Arena backup"),
        (lambda data: b"REDIS0011", "not a Fog Arena backup"),
    ],
)
async def test_a_damaged_file_is_refused_and_changes_nothing(redis, settings, file, saved, spoil, says):
    file.write_bytes(spoil(file.read_bytes()))

    with pytest.raises(CannotStart, match=says):
        await maintenance.restore(settings, file)

    assert await redis.dbsize() == 0


@pytest.mark.parametrize(
    ("key", "says"),
    [("fa:{1}:player:9", "not empty"), ("theirs", "not empty"), (LAST_BEAT, "A worker is using")],
)
async def test_a_store_that_is_not_empty_is_refused_and_left_alone(redis, settings, file, saved, key, says):
    await redis.set(key, time.time() + 1000)

    with pytest.raises(CannotStart, match=says):
        await maintenance.restore(settings, file)

    assert await redis.keys() == [key]


async def test_a_restore_that_was_cut_short_can_be_run_again(redis, settings, file, saved):
    def cut_short():
        yield from [Saved(key=f"fa:{{1}}:player:{n}", type="string", values=[b"x"]) for n in range(150)]
        raise Unavailable

    with pytest.raises(Unavailable):
        await Backups(Store(redis, time.time)).restore(cut_short())
    assert await redis.exists(RESTORING)

    await maintenance.restore(settings, file)

    assert await everything(redis) == saved


async def test_the_commands_work_on_a_private_redis_with_no_token(tmp_path, file, saved):
    outputs = []
    for words in (["backup", "none"], ["restore", file.name], ["restore", file.name], ["backup", "again"]):
        async with fogarena(tmp_path, *words) as program:
            outputs.append((await program.ends(), re.match(r"\w+ \w+ \w+", program.output)[0]))

    assert outputs == [
        (1, "There is no"),
        (0, "Restored from fog"),
        (1, "The store is"),
        (0, "Saved to again"),
    ]
    assert list(backup_file.read(tmp_path / "again")) == list(backup_file.read(file))


async def test_jobs_that_were_set_aside_are_listed_and_can_be_retried(redis, settings, capsys):
    now, done = [time.time() - 1000], []
    store = Store(redis, lambda: now[0])

    async def mend(job):
        done.append(1 / len(done))

    worker = Worker(store, {"mend": mend})
    await store.jobs.schedule(Job("mend", "roof"))
    for _ in range(MOST_FAILURES):
        await worker.drain()
        now[0] += 100

    await maintenance.jobs(settings, False, [])
    assert capsys.readouterr().out == "mend|roof|\tZeroDivisionError\n"
    with pytest.raises(CannotStart, match="No job called"):
        await maintenance.jobs(settings, True, ["mend|wall|"])

    await maintenance.jobs(settings, True, [])
    done, now[0] = [1], time.time() + 1000
    await worker.drain()
    await maintenance.jobs(settings, False, [])
    assert done == [1, 1]
    assert capsys.readouterr().out.endswith("queued again\nNo job is set aside.\n")
