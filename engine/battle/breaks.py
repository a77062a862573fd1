"""How long a break in play may be before people are taken to have gone."""

from engine.timing.hours import Hours

RINGING_BREAK = 2 * 60
"""After a longer outage, those who are awaited are called again."""
LONG_BREAK = 70 * 60
"""After a longer break, no quick clock or window runs against anyone until they show that they are there."""
PRESENT_SECONDS = 5 * 60
"""Whoever did something this lately is taken to be still there."""


def spans_long_break(start: float, end: float, hours: Hours | None) -> bool:
    """Whether a long time outside playing hours lies between two moments."""
    return hours is not None and end - start - hours.between(start, end) > LONG_BREAK
