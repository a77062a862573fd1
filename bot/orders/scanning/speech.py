"""Finds what a text quotes as speech, and what it marks as said aloud."""

import re
from functools import cache

from bot.orders.scanning.tokens import Span
from bot.orders.words.lexicon import entries

_QUOTED = r'«[^«»]*»|“[^“”]*”|„[^„“]*“|"[^"]*"'
_AFTER_A_DASH = re.compile(
    r"""(?: ^[ \t]* | (?<=[:*])[ \t] ) [—–-] [^\n—–]*? [,.!?…] (?=[ \t]*[—–-][ ])  # up to the author's words
      | ^[ \t]* [—–] [^\n]* [.!?…] [ \t]* $""",
    re.MULTILINE | re.VERBOSE,
)


def speeches(text: str) -> list[Span]:
    """A name in quotation marks has no sentence of its own, and is no speech."""
    quoted = [
        found.span()
        for found in re.finditer(_QUOTED, text)
        if found[0][-2] in ",.!?…" or found[0].count(" ") > 2 or text[: found.start()].rstrip().endswith(":")
    ]
    return quoted + [found.span() for found in _AFTER_A_DASH.finditer(text)]


def without_aloud(text: str) -> str:
    """What is said aloud may be a bluff, so none of it is an order. Every other character keeps its place."""
    return _aloud().sub(lambda found: ".".ljust(len(found[0])), text)


def said_aloud(text: str) -> list[Span]:
    """Every player hears it, so nothing counts but the plain mark: `aloud: "Come out!"`."""
    found = (
        found.span("quoted") if found["quoted"] else found.span("line") for found in _aloud().finditer(text)
    )
    return [(start + 1, end - 1) if text[start] in '«“„"' else (start, end) for start, end in found]


@cache
def _aloud() -> re.Pattern[str]:
    marks = "|".join(" ".join(words) for words in entries("orders-aloud"))
    return re.compile(
        rf'\b(?:{marks}) *(?::? *(?P<quoted>{_QUOTED})|: *(?P<line>[^\s«“„"][^\n]*))', re.IGNORECASE
    )
