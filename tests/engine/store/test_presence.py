from engine.store.presence import LASTS_SECONDS


async def test_a_player_is_present_until_their_last_screen_leaves(store, clock):
    await store.presence.arrive("room", 1, "phone")
    await store.presence.arrive("room", 1, "desktop")

    await store.presence.depart("room", 1, "phone")
    assert await store.presence.until("room", 1) == clock.now + LASTS_SECONDS
    assert await store.presence.until("room", 2) is None

    await store.presence.depart("room", 1, "desktop")
    assert await store.presence.until("room", 1) is None


async def test_a_screen_that_falls_silent_stops_counting(store, clock):
    await store.presence.arrive("room", 1, "phone")

    clock.now += LASTS_SECONDS

    assert await store.presence.until("room", 1) is None
