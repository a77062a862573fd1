import asyncio

import pytest

from engine.store.rate_limits import Window

CHAT = Window("chat1", 3, 60)
OVERALL = Window("all", 4, 1)


def about(moment):
    return pytest.approx(moment, abs=0.01)


async def test_a_full_window_says_when_its_oldest_place_comes_free(store, clock):
    start = clock.now
    for _ in range(CHAT.limit):
        assert await store.budget.spend("chat1", [CHAT]) is None
        clock.now += 10

    clock.now = await store.budget.spend("chat1", [CHAT])

    assert clock.now == about(start + 60)
    assert await store.budget.spend("chat1", [CHAT]) is None
    assert await store.budget.spend("chat1", [CHAT]) == about(start + 70)


async def test_workers_share_one_budget(store, other):
    answers = await asyncio.gather(*(each.budget.spend("chat1", [CHAT]) for each in [store, other] * 5))

    assert answers.count(None) == CHAT.limit


async def test_a_refusal_by_one_window_takes_no_place_in_another(store, clock):
    for _ in range(CHAT.limit + 5):
        await store.budget.spend("chat1", [OVERALL, CHAT])

    assert await store.budget.spend("chat2", [OVERALL]) is None
    assert await store.budget.spend("chat2", [OVERALL]) == about(clock.now + 1)


async def test_a_hold_stops_one_account_until_it_ends(store, clock):
    until = await store.budget.hold("chat1", 90)

    assert await store.budget.spend("chat1", [CHAT]) == about(clock.now + 90)
    assert await store.budget.spend("chat2", [OVERALL]) is None
    clock.now = until
    assert await store.budget.spend("chat1", [CHAT]) is None


async def test_nothing_spent_or_held_before_the_clock_was_set_back_keeps_anyone_waiting(store, clock):
    for _ in range(CHAT.limit):
        await store.budget.spend("chat1", [CHAT])
    await store.budget.hold("chat1", 30)

    clock.now -= 3600

    assert await store.budget.spend("chat1", [CHAT]) is None
