"""Turn clocks and their warnings."""

import pytest

from engine.battle.clocks import Clocks, warning_time
from engine.timing.hours import Hours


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

    clocks.give_warnings(pace - notice)

    assert clocks.running[0].warned
    assert clocks.next_alarm() == pace


HOUR = 3600
EVENINGS = Hours(zone="UTC", start=18 * 60, end=23 * 60)


@pytest.mark.parametrize(
    ("hours", "deadline", "allowance", "warning"),
    [
        (EVENINGS, 18 * HOUR + 600, 900, 18 * HOUR),
        (EVENINGS, 19 * HOUR, 900, 19 * HOUR - 225),
        (EVENINGS, 23 * HOUR, 900, 23 * HOUR - 225),
        (EVENINGS, 22 * HOUR, 5 * HOUR, 22 * HOUR - 4500),
        (Hours(zone="UTC", start=18 * 60, end=18 * 60), 18 * HOUR + 600, 900, 18 * HOUR + 375),
    ],
)
def test_what_the_night_has_cut_short_is_warned_of_as_play_resumes(hours, deadline, allowance, warning):
    day = 10 * 24 * HOUR

    assert warning_time(day + deadline, allowance, hours) == day + warning
