"""Turn clocks, warnings and outages."""

import pytest

from engine.core.clocks import Clocks, Outage


def started(seconds=120):
    clocks = Clocks(seconds=seconds)
    clocks.follow({0: 1}, now=0)
    return clocks


def test_many_prompts_in_one_run_buy_no_time_and_a_new_run_starts_afresh():
    clocks = started()

    clocks.follow({0: 1}, now=100)
    assert clocks.running[0].deadline == 120

    clocks.follow({0: 2}, now=110)
    assert clocks.running[0].deadline == 230


def test_a_clock_stands_still_while_somebody_else_is_asked():
    clocks = started()

    clocks.follow({1: 1}, now=50)
    assert clocks.expired(now=150) is None

    clocks.follow({0: 1}, now=160)
    assert {seat: clock.deadline for seat, clock in clocks.running.items()} == {0: 230}


def test_a_clock_expires_at_its_deadline_and_no_sooner():
    assert (started().expired(119.9), started().expired(120)) == (None, 0)


@pytest.mark.parametrize(("pace", "notice"), [(45, 15), (120, 30), (600, 150), (86400, 7200)])
def test_a_warning_comes_before_time_runs_out(pace, notice):
    clocks = started(pace)
    assert clocks.next_alarm() == pace - notice

    clocks.catch_up(pace - notice, [])

    assert clocks.running[0].warned
    assert clocks.next_alarm() == pace


def test_a_deadline_that_fell_in_an_outage_is_extended_once_by_its_length():
    clocks = started()

    for _ in range(2):
        clocks.catch_up(500, [Outage(start=100, end=500)])

    assert clocks.running[0].deadline == 520


def test_a_deadline_pushed_into_a_second_outage_is_extended_again():
    clocks = started()

    clocks.catch_up(600, [Outage(start=100, end=500), Outage(start=510, end=600)])

    assert clocks.running[0].deadline == 610


@pytest.mark.parametrize("outage", [Outage(start=10, end=60), Outage(start=130, end=500)])
def test_an_outage_that_missed_the_deadline_changes_nothing(outage):
    clocks = started()

    clocks.catch_up(outage.end, [outage])

    assert clocks.running[0].deadline == 120
