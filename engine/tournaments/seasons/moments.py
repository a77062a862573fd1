"""Reads the times that people give for a season, and words them in its time zone."""

import re
from math import ceil

from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, phrase
from engine.timing.hours import DAY_SECONDS, local_time, read_time
from engine.tournaments.plan import Plan

FURTHEST_DAYS = 366


def read_moment(text: str, plan: Plan, now: float) -> float:
    """A time as `read_time` takes it, or a Unix time. It is a whole minute to come, in playing hours."""
    time = float(text) if re.fullmatch(r"[0-9]{10}", text) else read_time(text, plan.zone, now)
    if time is None or not now < time <= now + FURTHEST_DAYS * DAY_SECONDS:
        raise Refusal("season-refusal-bad-time", zone=plan.zone)
    time = 60.0 * ceil(time / 60)
    if plan.hours and not plan.hours.is_open(time):
        raise Refusal("season-refusal-out-of-hours", hours=plan.hours.label, zone=plan.zone)
    return time


def short_moment(time: float, zone: str) -> Phrase:
    local = local_time(time, zone)
    return phrase(
        "season-moment", weekday=local.isoweekday(), day=local.day, month=local.month, clock=f"{local:%H:%M}"
    )


def moment(time: float, zone: str) -> Phrase:
    return phrase("season-moment-in-zone", moment=short_moment(time, zone), zone=zone)
