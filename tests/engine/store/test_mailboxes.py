from engine.store.jobs.mailboxes import IDS_REMEMBERED_SECONDS
from engine.store.jobs.queue import Job
from tests.engine.store.notes import claimed_jobs

INBOX = Job("inbox", "chat1")


async def empty(store, job):
    letters = []
    while (letter := await store.mailboxes.first(job)) is not None:
        letters.append(letter)
        await store.mailboxes.discard(job, letter)
    return letters


async def test_letters_come_out_in_order_and_call_for_their_job(store, other):
    for n in (9, 3, 5):
        await store.mailboxes.post(INBOX, str(n), f"letter {n}")

    assert await claimed_jobs(other) == [INBOX]
    assert await other.mailboxes.count(INBOX) == 3
    assert await empty(other, Job("inbox", "chat2")) == []
    assert await empty(other, INBOX) == ["letter 9", "letter 3", "letter 5"]


async def test_a_letter_stays_until_it_is_discarded_and_a_second_discard_takes_no_other(store):
    await store.mailboxes.post(INBOX, "1", "one")
    await store.mailboxes.post(INBOX, "2", "two")

    assert await store.mailboxes.first(INBOX) == await store.mailboxes.first(INBOX) == "one"
    await store.mailboxes.discard(INBOX, "one")
    await store.mailboxes.discard(INBOX, "one")
    assert await empty(store, INBOX) == ["two"]


async def test_a_repeat_is_dropped_for_as_long_as_telegram_may_send_one(store, clock):
    await store.mailboxes.post(INBOX, "1", "one")
    await empty(store, INBOX)

    clock.now += 24 * 60 * 60
    await store.mailboxes.post(INBOX, "2", "two")
    await store.mailboxes.post(INBOX, "1", "one")

    assert await empty(store, INBOX) == ["two"]


async def test_an_old_id_may_be_used_again(store, clock):
    await store.mailboxes.post(INBOX, "1", "one")

    clock.now += IDS_REMEMBERED_SECONDS + 1
    await store.mailboxes.post(INBOX, "1", "another")

    assert await empty(store, INBOX) == ["one", "another"]
