import asyncio
import zlib
from itertools import count

import pytest

from engine.protocol.refusal import Missing
from engine.store import Store, Unavailable
from engine.store.documents.compression import compressed_entry
from engine.store.documents.repository import Unreadable
from engine.store.jobs.queue import Job
from engine.store.redis.keys import partition_of, subject_key
from tests.engine.store.notes import Note, claimed_jobs, logged, words, write

ALARM = Job("alarm", "n1")


def before_next_commit(store, monkeypatch, happens):
    commit = store.documents._commit

    async def late(*args):
        monkeypatch.undo()
        await happens(lambda: commit(*args))
        return await commit(*args)

    monkeypatch.setattr(store.documents, "_commit", late)


def lose_next_reply(store, monkeypatch):
    """The client then sends the script again."""
    before_next_commit(store, monkeypatch, lambda commit: commit())


async def test_a_commit_writes_the_document_its_log_and_its_jobs(store, other, clock):
    await write(store, "one")
    await write(store, "two", jobs={ALARM: clock.now})

    assert await words(other) == ["one", "two"]
    assert await logged(other) == ["one", "two"]
    assert await claimed_jobs(other) == [ALARM]


@pytest.mark.parametrize(
    "word", ["Привет 🌫", 'a "quoted" \\ / line\n', "\0\x7f\u2028", "", "12", "x" * 100_000]
)
async def test_any_text_comes_back_as_it_was_written(store, word):
    await write(store, word)

    assert await words(store) == await logged(store) == [word]


async def test_an_edit_that_raises_commits_nothing(store, clock):
    await write(store, "one")

    def edit(change):
        change.document.words.append("two")
        change.log.append("two")
        change.jobs[ALARM] = clock.now
        raise LookupError

    with pytest.raises(LookupError):
        await store.documents.change(Note, "n1", edit, command="c1")

    assert await words(store) == await logged(store) == ["one"]
    assert await claimed_jobs(store) == []
    assert (await write(store, "two", command="c1")).words == ["one", "two"]


async def test_a_version_is_parsed_once_however_many_read_it(store, other):
    written = await write(store, "one")

    assert await store.documents.get(Note, "n1") is written
    assert await other.documents.get(Note, "n1") is (await other.documents.find_all(Note, ["n1"]))[0]


async def test_a_reader_sees_another_workers_commit_at_once(store, other):
    await write(store, "one")
    await write(other, "two")

    assert await words(store) == ["one", "two"]


async def test_a_version_that_redis_lost_is_not_served_in_place_of_its_namesake(store, other, client):
    await write(store, "lost")
    await client.flushall()
    await write(other, "kept")

    assert await words(store) == ["kept"]


async def test_an_edit_never_touches_what_a_reader_holds(store):
    held = await write(store, "one")

    await write(store, "two")

    assert held.words == ["one"]


async def test_an_edit_that_could_not_be_committed_is_seen_by_nobody(store, monkeypatch):
    async def fails(commit):
        raise Unavailable

    await write(store, "one")
    before_next_commit(store, monkeypatch, fails)
    with pytest.raises(Unavailable):
        await write(store, "two")

    assert await words(store) == ["one"]


async def test_only_the_latest_documents_are_kept_parsed(store, monkeypatch):
    monkeypatch.setattr("engine.store.documents.cache.MOST_KEPT", 2)
    for note in ("n1", "n2", "n1", "n3"):
        await write(store, "word", note)

    assert [cached.document.id for cached in store.documents.cache.kept.values()] == ["n1", "n3"]
    assert await words(store, "n2") == ["word"]


async def test_a_log_entry_that_was_cut_short_is_not_passed_off_as_whole(store, client):
    await client.rpush(subject_key("note", "n1", "log"), compressed_entry(b"a whole entry")[:-5])

    with pytest.raises(zlib.error):
        await logged(store)


async def test_a_command_is_carried_out_once(store, other):
    await write(store, "one", command="c1")
    await write(store, "two", command="c2")

    assert (await write(other, "again", command="c1")).words == ["one", "two"]
    assert await logged(store) == ["one", "two"]


async def test_a_command_sent_to_two_workers_at_once_is_carried_out_once(store, other):
    answers = await asyncio.gather(*(write(each, "shot", command="c1") for each in [store, other] * 3))

    assert [answer.words for answer in answers] == [["shot"]] * 6


async def test_commands_that_differ_only_in_broken_characters_are_different_commands(store):
    await write(store, "one", command="\ud800")
    await write(store, "two", command="\ud801")

    assert await words(store) == ["one", "two"]


async def test_a_commit_whose_reply_was_lost_is_not_made_twice(store, monkeypatch):
    lose_next_reply(store, monkeypatch)

    assert (await write(store, "one", command="c1")).words == ["one"]
    assert await logged(store) == ["one"]


async def test_a_commit_without_a_command_whose_reply_was_lost_is_not_made_twice(store, monkeypatch):
    lose_next_reply(store, monkeypatch)

    assert (await write(store, "one")).words == ["one"]
    assert await logged(store) == ["one"]


async def test_an_edit_runs_again_on_what_another_worker_committed_first(store, other, monkeypatch):
    before_next_commit(store, monkeypatch, lambda commit: write(other, "first"))

    assert (await write(store, "second")).words == ["first", "second"]
    assert await logged(store) == ["first", "second"]


async def test_two_workers_lose_none_of_each_others_edits(store, other):
    await asyncio.gather(*(write([store, other][n % 2], str(n)) for n in range(40)))

    assert sorted(await words(store), key=int) == [str(n) for n in range(40)]
    assert await logged(store) == await words(store)


async def test_an_edit_that_changes_nothing_writes_nothing(store, client):
    await write(store, "one")

    before = await client.hgetall(subject_key("note", "n1"))

    await store.documents.change(Note, "n1", lambda change: None)

    assert await client.hgetall(subject_key("note", "n1")) == before


async def test_a_missing_document_is_a_refusal(store):
    await write(store, "one")

    assert await store.documents.find_all(Note, ["n0", "n1"]) == [None, Note(id="n1", words=["one"])]
    assert await store.documents.find_all(Note, []) == []
    with pytest.raises(Missing):
        await store.documents.get(Note, "n0")
    with pytest.raises(Missing):
        await store.documents.change(Note, "n0", lambda change: None)


async def test_no_id_reaches_the_keys_of_another_document(store):
    note = next(f"n{n}" for n in count() if partition_of(f"n{n}") == partition_of(f"n{n}:log"))
    await write(store, "one", note)

    assert await store.documents.find_all(Note, [f"{note}:log", "\ud800", "{1}", ""]) == [None] * 4


async def test_a_document_from_a_later_version_is_not_saved_back(store, client):
    body = '{"format": 2, "id": "n1", "novelty": 1}'
    await client.hset(subject_key("note", "n1"), mapping={"version": 1, "body": body})

    with pytest.raises(Unreadable):
        await write(store, "one")

    assert await client.hget(subject_key("note", "n1"), "body") == body


async def test_a_commit_keeps_to_its_partition(store, client, clock):
    with pytest.raises(ValueError, match="its own document"):
        await write(store, "one", jobs={Job("alarm", "n2"): clock.now})
    await write(store, "one", command="c1", jobs={ALARM: clock.now})

    assert {key.split(":")[1] for key in await client.keys()} == {f"{{{partition_of('n1')}}}"}


async def test_a_full_redis_commits_nothing_and_says_so(redis, clock):
    store = Store(redis, clock)
    await write(store, "one")
    await redis.config_set("maxmemory", 1)
    try:
        with pytest.raises(Unavailable):
            await write(store, "two", command="c2", jobs={ALARM: clock.now})
    finally:
        await redis.config_set("maxmemory", 0)

    assert await claimed_jobs(store) == []
    assert (await write(store, "two", command="c2")).words == ["one", "two"]


async def test_a_refusal_is_never_given_on_a_version_that_another_worker_has_replaced(store, other):
    def edit(change):
        if "two" not in change.document.words:
            raise Missing("refusal-missing")
        change.document.words.append("three")

    await write(store, "one")
    await write(other, "two")

    assert (await store.documents.change(Note, "n1", edit)).words == ["one", "two", "three"]


async def test_a_change_to_a_cached_document_takes_one_trip(store, monkeypatch):
    await write(store, "one")
    asked, ask = [], store.pipeline.ask
    monkeypatch.setattr(
        store.pipeline, "ask", lambda *words, **how: asked.append(words[0]) or ask(*words, **how)
    )

    await write(store, "two")

    assert asked == ["EVALSHA"]


@pytest.mark.parametrize("body", [b"{", b"x\x9c rubbish", b"\x28\xb5\x2f\xfd rubbish", b'{"id": 1}'])
async def test_one_unreadable_document_does_not_fail_a_list(store, client, body):
    await write(store, "one")
    await client.hset(subject_key("note", "n0"), "body", body)

    assert await store.documents.find_all(Note, ["n0", "n1"]) == [None, Note(id="n1", words=["one"])]
