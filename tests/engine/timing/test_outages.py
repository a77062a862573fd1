"""Each deadline gets each outage back once."""

import pytest

from engine.timing.hours import Hours
from engine.timing.outages import Outage, OutageCursor, Outages

HOUR = 3600


def postponed(deadline, cursor, outages, now):
    for outage in cursor.advance(outages, now):
        deadline = outage.postponed(deadline)
    return deadline


@pytest.mark.parametrize(
    ("outage", "deadline"), [(Outage(100, 500), 520), (Outage(10, 60), 170), (Outage(50, -3550), -3480)]
)
def test_an_outage_is_given_back_once_whether_or_not_the_deadline_fell_in_it(outage, deadline):
    cursor, outages = OutageCursor(), Outages({7: outage})

    assert postponed(120, cursor, outages, outage.end) == deadline
    assert cursor.advance(outages, outage.end + 5) == []


def test_an_outage_that_is_given_back_piece_by_piece_comes_to_its_length():
    cursor, deadline = OutageCursor(), 120
    for now in (110, 300, 499):
        deadline = postponed(deadline, cursor, Outages({}, ongoing_since=100), now)
        assert cursor.in_outage

    assert postponed(deadline, cursor, Outages({1: Outage(100, 500), 2: Outage(510, 600)}), 600) == 610
    assert not cursor.in_outage


def test_a_worker_that_has_not_heard_of_an_outages_end_does_not_give_it_back_again():
    cursor = OutageCursor()
    cursor.advance(Outages({1: Outage(100, 500)}), 500)

    assert cursor.advance(Outages({}, ongoing_since=100), 500.2) == []
    assert not cursor.in_outage


def test_with_playing_hours_only_the_playing_time_that_was_lost_comes_back():
    evenings, day = Hours(zone="UTC", start=18 * 60, end=23 * 60), 24 * HOUR
    deadline = day + 18 * HOUR + 600

    assert Outage(day, day + 5 * HOUR).postponed(deadline, evenings) == deadline
    assert Outage(23 * HOUR - 60, day).postponed(deadline, evenings) == deadline + 60
