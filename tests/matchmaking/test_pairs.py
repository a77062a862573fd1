"""Who meets whom, with no store."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.matchmaking import course
from engine.matchmaking.pairs import MOST_AT_ONCE, best_pairs, still_fits
from engine.matchmaking.state import MOST_SEARCHING, Queue, Wish
from engine.protocol.codec import deep_copy
from engine.protocol.refusal import TooMany
from engine.timing.outages import Outage, Outages

QUICK, SLOW = Wish("arena", 120), Wish("arena", 86_400)


def queue_of(*ratings, wish=QUICK):
    """Its players are 1, 2 and so on."""
    queue = Queue()
    for player, rating in enumerate(ratings, 1):
        course.begin(queue, player, wish, rating, [], 0)
    return queue


def test_whoever_came_first_gets_the_nearest_rating():
    assert best_pairs(queue_of(1000, 1090, 1010, 1050), 0) == [(1, 3), (2, 4)]


@pytest.mark.parametrize(
    ("wish", "gap", "wait"),
    [(QUICK, 101, 15), (QUICK, 300, 30), (QUICK, 500, 60), (QUICK, 2000, 120), (SLOW, 2000, 2400)],
)
def test_the_reach_widens_as_both_wait(wish, gap, wait):
    queue = queue_of(1000, 1000 + gap, wish=wish)

    assert (best_pairs(queue, wait - 1), best_pairs(queue, wait)) == ([], [(1, 2)])
    assert course.next_alarm(queue, wait - 1) == wait


def test_a_newcomer_is_not_given_a_far_rating_because_the_other_has_waited():
    queue = queue_of(1400)
    course.begin(queue, 2, QUICK, 1000, [], 200)

    assert (best_pairs(queue, 200), best_pairs(queue, 260)) == ([], [(1, 2)])


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda queue: course.end(queue, 1, "left", 0),
        lambda queue: course.begin(queue, 2, SLOW, 1000, [], 0),
        lambda queue: queue.searches[2].avoids.append(1),
        lambda queue: course.pair_up(queue, (2, 3), "other"),
        lambda queue: queue.searches.pop(1),
    ],
)
def test_a_proposed_pair_is_dropped_if_either_has_moved_on(meanwhile):
    seen = queue_of(1000, 1000, 1000)
    queue = deep_copy(seen)
    assert still_fits(queue, (1, 2), seen, 0)

    meanwhile(queue)

    assert not still_fits(queue, (1, 2), seen, 0)


def test_a_full_queue_refuses_a_newcomer_but_not_a_change_of_wish():
    queue = queue_of(*[1000] * MOST_SEARCHING)

    with pytest.raises(TooMany):
        course.begin(queue, 5000, QUICK, 1000, [], 0)
    course.begin(queue, 1, SLOW, 1000, [], 0)

    assert len(queue.searches) == MOST_SEARCHING
    assert len(best_pairs(queue, 0)) == MOST_AT_ONCE


def test_a_clock_that_is_set_back_lengthens_no_wait():
    queue = queue_of(1000)

    course.give_back(queue, Outages({1: Outage(10, -3590)}), -3590)

    assert course.next_alarm(queue, -3590) == -3590 + 290


_SEARCHES = st.tuples(
    st.sampled_from([QUICK, SLOW]), st.integers(700, 1500), st.lists(st.integers(1, 12)), st.integers(0, 400)
)


@given(st.lists(_SEARCHES, max_size=12))
@settings(max_examples=100, derandomize=True, deadline=None)
def test_every_pair_suits_both_and_no_suitable_pair_is_left(searches):
    queue, now = Queue(), 400
    for player, (wish, rating, avoids, since) in enumerate(searches, 1):
        course.begin(queue, player, wish, rating, avoids, since)

    def suits(one, other):
        own, theirs = queue.searches[one], queue.searches[other]
        return own.wish == theirs.wish and all(
            abs(own.rating - theirs.rating) <= search.reach(now)
            and opponent not in search.avoids
            and (search.wish == SLOW or now - search.since < 300)
            for search, opponent in ((own, other), (theirs, one))
        )

    pairs = best_pairs(queue, now)
    taken = [player for pair in pairs for player in pair]
    left = queue.searches.keys() - taken

    assert len(taken) == len(set(taken))
    assert all(suits(*pair) for pair in pairs)
    assert not any(suits(one, other) for one in left for other in left - {one})
