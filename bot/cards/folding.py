"""Tells a panel's news ever more briefly, and folds away whatever the panel has no lines for."""

import re
from collections.abc import Sequence
from itertools import accumulate

from markupsafe import Markup

from bot.cards import Sheet
from bot.cards.fitting import height
from bot.cards.parts import log_line, with_news
from bot.post import bold, first_lines, length, lines, quote
from engine.protocol.events import Line

NEWS_LINES = (9, 6, 3)
ROOM_FOR_RULING = 600

_WEIGHTS = {"bad": 2, "talk": 2, "notice": 2, "good": 1, "alert": 1}


def tellings(sheet: Sheet, news: Sequence[Line]) -> list[Markup]:
    """In full, and then in ever fewer lines: the highlights, those that touch the reader, and the latest."""
    forms = [quote(log_line(sheet, line) for line in news)]
    if sheet.is_ruling:
        return [*forms, with_news(sheet, news, ROOM_FOR_RULING, Markup)]
    told = {line.n: log_line(sheet, line, briefly=True) for line in news}
    weighty = [line for line in news if line in sheet.view.highlights]
    ranked = sorted(
        news, key=lambda line: (line in weighty, _WEIGHTS.get(line.tone, 0), line.n), reverse=True
    )
    taken = list(accumulate(height(told[line.n]) for line in ranked))
    for most in NEWS_LINES:
        kept = ranked[: max(sum(total <= most for total in taken), len(weighty), 1)]
        forms.append(quote(told[n] for n in sorted(line.n for line in kept)))
    return forms


def folded(
    sheet: Sheet, news: Sequence[Line], parts: Sequence[Markup | None], shown: Markup, room: int
) -> Markup:
    """The latest news, and the lines of `parts` that are not `shown`, as far as the message has room."""
    title, seen = bold(sheet.speaker.say("panel-details")), _entries(shown)
    unseen = dict.fromkeys(line for part in parts if part for line in _entries(part) if line not in seen)
    left = room - length(shown) - length(title) - len("\n\n\n\n")
    most_news = left - min(length(lines(*unseen)), left // 3)
    latest = [log_line(sheet, line) for line in reversed(news)]
    count = sum(total <= most_news for total in accumulate(length(line) + 1 for line in latest))
    told = lines(*reversed(latest[:count]))
    rest = first_lines(unseen, left - length(told)) if left - length(told) > len("\n…") else Markup()
    return quote([title, told, rest], folded=True) if told or rest.strip("…") else Markup()


def _entries(text: Markup) -> list[Markup]:
    """Its lines, each with the indented ones that go on from it."""
    return [Markup(entry) for entry in re.split(r"\n(?![\N{NO-BREAK SPACE}▸])", text)]
