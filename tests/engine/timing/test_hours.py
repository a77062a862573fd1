"""Playing hours by the local clock, and the ways people write zones and times."""

from datetime import datetime
from random import Random

import pytest
from pydantic import ValidationError

from engine.timing.hours import Hours, read_hours, read_time, read_zone

HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).timestamp()


NOW = at("2026-12-25 12:00+03")


def test_hours_open_on_their_first_second_and_close_on_their_last():
    hours = read_hours("18-23", "Europe/Moscow")
    assert hours.opens(NOW) == at("2026-12-25 18:00+03")
    assert hours.is_open(at("2026-12-25 18:00+03"))
    assert hours.is_open(at("2026-12-25 22:59:59+03"))
    assert hours.opens(at("2026-12-25 23:00+03")) == at("2026-12-26 18:00+03")


def test_a_clock_stops_overnight():
    hours = read_hours("18-23", "UTC+3")
    assert hours.after(at("2026-12-25 22:50+03"), 900) == at("2026-12-26 18:05+03")
    assert hours.after(NOW, 5 * HOUR) == at("2026-12-25 23:00+03")
    assert hours.after(NOW, 0) == NOW
    assert hours.between(NOW, NOW + 48 * HOUR) == 10 * HOUR


def test_hours_may_pass_midnight():
    hours = read_hours("22-2", "-05:30")
    assert hours.is_open(at("2026-12-25 01:00-05:30"))
    assert hours.opens(at("2026-12-25 02:00-05:30")) == at("2026-12-25 22:00-05:30")


def test_no_playing_time_passes_backwards():
    assert read_hours("0-24", "UTC").between(NOW, NOW - HOUR) == 0


@pytest.mark.parametrize(
    ("text", "noon", "played"),
    [
        ("22-6", "2027-03-27 12:00+01", 7),
        ("22-6", "2027-10-30 12:00+02", 9),
        ("2-3", "2027-03-27 12:00+01", 0),
        ("2:30-3", "2027-03-27 12:00+01", 0),
        ("2:30-4", "2027-03-27 12:00+01", 1),
        ("22-2:30", "2027-03-27 12:00+01", 4),
        ("2-3", "2027-10-30 12:00+02", 2),
        ("2:30-2:30", "2027-03-27 12:00+01", 24),
        ("0-24", "2027-10-30 12:00+02", 24),
    ],
)
def test_the_night_the_clocks_change_is_as_long_as_it_really_is(text, noon, played):
    assert read_hours(text, "Europe/Berlin").between(at(noon), at(noon) + 24 * HOUR) == played * HOUR


def test_after_and_between_agree_across_changes_of_the_clocks():
    chance = Random(1)
    for _ in range(500):
        zone = chance.choice(["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "UTC+5:45"])
        hours = Hours(zone=zone, start=chance.randrange(0, 1440, 30), end=chance.randrange(0, 1440, 30))
        start, seconds = (
            at("2027-03-26 00:00Z") + chance.randrange(240 * HOUR),
            chance.randrange(1, 48 * HOUR),
        )
        end = hours.after(start, seconds)
        assert hours.between(start, end) == seconds
        assert hours.is_open(end - 1)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        *[(text, "Europe/Moscow") for text in ("Europe/Moscow", " moscow ", "MSK", "мск", "Москва")],
        *[(text, "UTC+3") for text in ("UTC+3", "+3", "gmt +03", "+0300")],
        *[(text, None) for text in ("", "Mars", "Europe", "east", "+15", "-13", "+3:60", "3")],
        ("new york", "America/New_York"),
        ("+05:30", "UTC+5:30"),
        ("−4", "UTC-4"),
        ("utc", "UTC"),
        ("-0", "UTC"),
    ],
)
def test_a_zone_is_read_as_people_write_it(text, zone):
    assert read_zone(text) == zone


def test_an_unknown_zone_makes_no_hours_and_no_time():
    assert read_hours("18-23", "Mars") is None
    assert read_time("20:00", "Mars", NOW) is None
    with pytest.raises(ValidationError):
        Hours(zone="Mars", start=0, end=60)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("18-23", "18:00–23:00"),
        ("18:00–23:30", "18:00–23:30"),
        ("9.30 — 24", "09:30–24:00"),
        *[(text, None) for text in ("", "18", "18-25", "18:60-20", "18-24:01", "evening")],
    ],
)
def test_hours_are_read_as_people_write_them(text, label):
    hours = read_hours(text, "UTC")
    assert (hours and hours.label) == label


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("20:00", "2026-12-25 20:00"),
        ("12:00", "2026-12-26 12:00"),
        ("25.12 20:00", "2026-12-25 20:00"),
        ("25.12 11:00", None),
        ("3.1 9:30", "2027-01-03 09:30"),
        ("03.01.2027 9", "2027-01-03 09:00"),
        ("2026-12-31 20:00", "2026-12-31 20:00"),
        ("+30m", "2026-12-25 12:30"),
        ("+2h", "2026-12-25 14:00"),
        ("+1д 2ч 5мин", "2026-12-26 14:05"),
        *[(text, None) for text in ("+", "+0m", "12.10", "25:00", "31.02 20:00", "2026-12-24 20:00")],
        ("9999-12-31 24:00", None),
    ],
)
def test_a_time_is_the_next_such_moment(text, moment):
    assert read_time(text, "Europe/Moscow", NOW) == (moment and at(f"{moment}+03"))


def test_any_text_is_read_or_turned_down():
    chance = Random(1)
    pieces = [
        *"++--::.  hm/\n\0٣²😀",
        "0",
        "9",
        "12",
        "24",
        "2027",
        "0000",
        "utc",
        "29.02 ",
        "20:00",
        "9" * 5000,
    ]
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randrange(6)))
        zone = read_zone(text)
        assert zone is None or read_zone(zone) == zone
        hours = read_hours(text, zone or "UTC")
        assert hours is None or hours.opens(NOW) >= NOW
        moment = read_time(text, zone or "UTC", NOW)
        assert moment is None or moment > NOW
