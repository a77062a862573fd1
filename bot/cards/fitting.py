"""Makes a message fit, by having its sections give way one after another."""

import re
from collections.abc import Iterable, Sequence
from math import inf
from textwrap import wrap

from markupsafe import Markup

from bot.post import length, paragraphs, plain

LINE_CHARACTERS = 34
"""About what fits across a message on a small phone."""
FOLDED_LINES = 3
"""Telegram shows so much of a folded quote."""

_FOLDED = re.compile(r"<blockquote expandable>(.*?)</blockquote>", re.DOTALL)


class Section:
    """A paragraph in ever briefer forms, after the last of which it is left out."""

    def __init__(self, *forms: Markup | None) -> None:
        self._forms = list(forms)
        self.whole = self.text

    @property
    def text(self) -> Markup | None:
        return self._forms[0] if self._forms else None

    def give_way(self) -> None:
        del self._forms[:1]


def together(sections: Iterable[Section]) -> Markup:
    return paragraphs(*(section.text for section in sections))


def height(html: str) -> int:
    """The lines that it takes on a small phone, before any folded quote is opened."""
    shown = _FOLDED.sub(lambda folded: "\n".join("·" * min(height(folded[1]), FOLDED_LINES)), html)
    return sum(len(wrap(line, LINE_CHARACTERS)) or 1 for line in plain(shown).split("\n"))


def make_room(
    most: int, sections: Sequence[Section], turns: Iterable[Section], most_lines: float = inf
) -> None:
    """Each of `turns` takes a section one form down, until all of them together are short enough."""
    for section in turns:
        text = together(sections)
        if length(text) <= most and (most_lines == inf or height(text) <= most_lines):
            return
        section.give_way()
