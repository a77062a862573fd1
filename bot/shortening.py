"""Shortens a label by its words and never by its numbers, for a number may tell two people apart."""

import re

_NUMBER = r" \d{1,3}(?![^ ,:)\u2069])"
_KEPT = re.compile(rf"({_NUMBER}| [·→—–] |[,:] )")
_THROUGH_LAST_NUMBER = re.compile(rf".*{_NUMBER}", re.DOTALL)
_FEWEST_LETTERS = 4


def numbers_within(label: str, width: int) -> str:
    """Cuts the longest stretches of words, until the last number is among the first `width` characters."""
    head = _THROUGH_LAST_NUMBER.match(label) if len(label) > width else None
    if head is None:
        return label
    parts, tail = _KEPT.split(head[0]), label[head.end() :]
    # Whoever cuts the rest off needs room for an ellipsis.
    room = width - len(tail[:1])
    while sum(map(len, parts)) > room:
        longest = max(range(0, len(parts), 2), key=lambda place: len(parts[place]))
        if len(parts[longest]) <= _FEWEST_LETTERS + 1:
            break
        parts[longest] = f"{parts[longest][:-2].rstrip()}…"
    return "".join(parts) + tail


def shortened(label: str, longest: int) -> str:
    label = numbers_within(label, longest)
    return label if len(label) <= longest else f"{label[: longest - 1].rstrip()}…"
