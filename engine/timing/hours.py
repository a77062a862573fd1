"""Playing hours in a time zone, and reading zones, hours and times as people type them."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from itertools import islice, pairwise, takewhile
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, field_validator

HOUR_SECONDS = 60 * 60
DAY_SECONDS = 24 * HOUR_SECONDS
OFF = ("off", "no", "-", "нет", "выкл")
"""What is typed in the place of hours or a time, to have none."""

_DAY = 24 * 60
_CLOCK = r"(\d{1,2})(?:[:.](\d\d))?"
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?")
_SPAN = re.compile(rf"(?:from |с )?{_CLOCK} ?(?:-|to|до) ?{_CLOCK}")
_DELAY = re.compile(r"\+ ?(?:(\d{1,3}) ?[dд] ?)?(?:(\d{1,3}) ?[hч] ?)?(?:(\d{1,4}) ?(?:m|min|м|мин))?")
_DATES = (
    re.compile(r"(?P<day>\d{1,2})\.(?P<month>\d{1,2})(?:\.(?P<year>\d{4}))?"),
    re.compile(r"(?P<year>\d{4})-(?P<month>\d{1,2})-(?P<day>\d{1,2})"),
)
_OTHER_NAMES = {
    "UTC": "utc gmt",
    "America/Chicago": "cdt",
    "America/Los_Angeles": "pt pst pdt",
    "America/New_York": "et est edt",
    "Asia/Almaty": "алматы",
    "Asia/Irkutsk": "иркутск",
    "Asia/Krasnoyarsk": "красноярск",
    "Asia/Novosibirsk": "новосибирск",
    "Asia/Omsk": "омск",
    "Asia/Vladivostok": "владивосток",
    "Asia/Yekaterinburg": "екатеринбург",
    "Europe/Berlin": "cet cest",
    "Europe/Kaliningrad": "калининград",
    "Europe/Kyiv": "киев київ",
    "Europe/Minsk": "минск",
    "Europe/Moscow": "msk мск москва спб",
    "Europe/Samara": "самара",
}


class Hours(BaseModel, frozen=True):
    """The same stretch of every day by the local clock. It may pass midnight; equal ends mean all day."""

    zone: str
    """An IANA name, or a fixed offset such as "UTC+3"."""
    start: int = Field(ge=0, lt=_DAY)
    end: int = Field(ge=0, le=_DAY)

    @field_validator("zone")
    @classmethod
    def _known(cls, zone: str) -> str:
        if (name := read_zone(zone)) is None:
            raise ValueError("unknown time zone")
        return name

    @property
    def label(self) -> str:
        return span_label(self.start, self.end)

    def is_open(self, t: float) -> bool:
        return self.opens(t) == t

    def opens(self, t: float) -> float:
        """The first playing moment from `t` on."""
        return next(self._stretches(t))[0]

    def closes(self, t: float) -> float:
        """The end of the first stretch of play from `t` on."""
        return next(self._stretches(t))[1]

    def last_opening(self, t: float) -> float | None:
        """When play last began again after a break, up to `t`. None if there is never a break."""
        if (self.end - self.start) % _DAY == 0:
            return None
        starts = (start for start, _ in self._stretches(t - 2 * DAY_SECONDS))
        return max(takewhile(lambda start: start < t, starts))

    def after(self, t: float, seconds: float) -> float:
        """When that many playing seconds will have passed."""
        stretches = self._stretches(t)
        while seconds > 0:
            start, end = next(stretches)
            t = min(start + seconds, end)
            seconds -= end - start
        return t

    def before(self, t: float, seconds: float) -> float:
        """When that many playing seconds, up to a day's worth, are left until `t`."""
        earlier = t - 2 * DAY_SECONDS
        return self.opens(self.after(earlier, self.between(earlier, t) - seconds))

    def between(self, t1: float, t2: float) -> float:
        """The playing seconds from one moment to a later one."""
        total = 0.0
        for start, end in self._stretches(t1):
            if start >= t2:
                break
            total += min(end, t2) - start
        return total

    def breaks(self, t: float, count: int) -> list[tuple[float, float]]:
        """The start and the end of each of the next breaks. One that is under way starts at `t`."""
        stretches = [(t, t), *islice(self._stretches(t), count + 1)]
        return [(end, start) for (_, end), (start, _) in pairwise(stretches) if end < start][:count]

    def _stretches(self, t: float) -> Iterator[tuple[float, float]]:
        """All playing time from `t` on, without end."""
        zone = _zone(self.zone)
        closing = self.end if self.end > self.start else self.end + _DAY
        day = datetime.fromtimestamp(t, zone).date() - timedelta(days=1)
        while True:
            start, end = max(t, _moment(day, self.start, zone)), _moment(day, closing, zone)
            if start < end:
                yield start, end
            day += timedelta(days=1)


def after(time: float, seconds: float, hours: Hours | None) -> float:
    return hours.after(time, seconds) if hours else time + seconds


def span_label(start: int, end: int) -> str:
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (start, end))


def playing_day(hours: Hours | None) -> int:
    """The seconds that "a day" stands for: with playing hours, one day's worth of them."""
    return (60 * (hours.end - hours.start) % DAY_SECONDS if hours else 0) or DAY_SECONDS


def read_zone(text: str) -> str | None:
    """The proper name of "europe/moscow", "moscow", "мск", "UTC+3" or "+05:30"."""
    text = _plain(text)
    if not (found := _OFFSET.fullmatch(text)):
        return _zone_names().get(text.replace(" ", "_"))
    sign, hours, minutes = found[1], int(found[2]), int(found[3] or 0)
    if hours * 60 + minutes > (14 if sign == "+" else 12) * 60:
        return None
    if minutes:
        return f"UTC{sign}{hours}:{minutes:02}"
    return f"UTC{sign}{hours}" if hours else "UTC"


def read_hours(text: str, zone: str) -> Hours | None:
    span = read_span(text)
    return Hours(zone=zone, start=span[0], end=span[1]) if span and read_zone(zone) else None


def read_span(text: str) -> tuple[int, int] | None:
    """The minutes after midnight of both ends of "18-23", "18:00–23:30" or "с 23 до 8"."""
    if not (found := _SPAN.fullmatch(_plain(text))):
        return None
    start, end = _minutes(found[1], found[2]), _minutes(found[3], found[4])
    return None if start is None or end is None else (start % _DAY, end)


def read_time(text: str, zone: str, now: float) -> float | None:
    """The next "20:00", "25.12 20:00" or "2026-12-31 20:00", or "+1h30m" from now. Never a past moment."""
    text = _plain(text)
    if delay := _DELAY.fullmatch(text):
        days, hours, minutes = (int(number or 0) for number in delay.groups())
        seconds = ((days * 24 + hours) * 60 + minutes) * 60
        return now + seconds if seconds else None
    day_text, _, clock_text = text.rpartition(" ")
    # A lone "12.10" is as likely a date as a time, so only a colon makes it one.
    clock = re.fullmatch(_CLOCK if day_text else r"(\d{1,2}):(\d\d)", clock_text)
    name = read_zone(zone)
    if not clock or not name or (time := _minutes(clock[1], clock[2])) is None:
        return None
    today = datetime.fromtimestamp(now, _zone(name)).date()
    moments = (_moment(day, time, _zone(name)) for day in _days_meant(day_text, today))
    return next((moment for moment in moments if moment > now), None)


def local_time(t: float, zone: str) -> datetime:
    return datetime.fromtimestamp(t, _zone(zone))


def days_later(t: float, days: int, zone: str, minutes: int | None = None) -> float:
    """The same time by the local clock, or else that many minutes after midnight, so many days on."""
    local = local_time(t, zone)
    clock = 60 * local.hour + local.minute if minutes is None else minutes
    return _moment(local.date() + timedelta(days=days), clock, _zone(zone))


def _days_meant(text: str, today: date) -> Iterator[date]:
    if not text:
        yield from (today, today + timedelta(days=1))
    for found in filter(None, (pattern.fullmatch(text) for pattern in _DATES)):
        for year in [int(found["year"])] if found["year"] else [today.year, today.year + 1]:
            try:
                day = date(year, int(found["month"]), int(found["day"]))
            except ValueError:
                continue
            if today <= day < date(today.year + 10, 1, 1):
                # An hour gone by today is a slip, and must not come to mean next year.
                yield day
                return


def _plain(text: str) -> str:
    return re.sub("[–—−]", "-", " ".join(text.lower().split()))


def _minutes(hours: str, minutes: str | None) -> int | None:
    total = int(hours) * 60 + int(minutes or 0)
    return total if int(minutes or 0) < 60 and total <= _DAY else None


def _moment(day: date, minutes: int, zone: tzinfo) -> float:
    """The first moment at which the local clock shows that time or a later one."""
    wall = datetime(day.year, day.month, day.day, tzinfo=zone) + timedelta(minutes=minutes)
    # Only a time that the clocks skip comes earlier in its second reading than in its first.
    while wall.replace(fold=1).timestamp() < wall.timestamp():
        wall += timedelta(minutes=1)
    return wall.timestamp()


@cache
def _zone(name: str) -> tzinfo:
    if found := _OFFSET.fullmatch(name.lower()):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    return ZoneInfo(name)


@cache
def _zone_names() -> dict[str, str]:
    """From tzdata's own list, which is the same on every host."""
    zones = sorted(zone for zone in files("tzdata").joinpath("zones").read_text().split() if "/" in zone)
    cities = {zone.rpartition("/")[2].lower(): zone for zone in zones if _is_city(zone)}
    others = {name: zone for zone, names in _OTHER_NAMES.items() for name in names.split()}
    return cities | {zone.lower(): zone for zone in zones} | others


def _is_city(zone: str) -> bool:
    return not zone.startswith(("Brazil/", "Canada/", "Chile/", "Etc/", "Mexico/", "US/"))
