"""Log lines in a message: those that a panel has room for, and pages of them all."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import button
from bot.cards import Sheet
from bot.cards.parts import log_line, title
from bot.post import MOST_TEXT, Post, italic, length, lines, paragraphs
from engine.protocol.events import Line

SURELY_TOLD = 6


def news_since(sheet: Sheet, since: int) -> list[Line]:
    """With the highlights, however old they are, and without what the prompt says again."""
    view = sheet.view
    repeated = [line.text for line in view.prompt.detail] if view.prompt else []
    numbered = {line.n: line for line in (*view.highlights, *(line for line in view.log if line.n > since))}
    news = [numbered[n] for n in sorted(numbered)]
    return news[:-1] if news and news[-1].text in repeated else news


def log_button(sheet: Sheet, since: int) -> Button | None:
    """Only if more has happened since that line than a panel is sure to hold."""
    if sheet.is_ruling or sheet.last_line - since <= SURELY_TOLD:
        return None
    return button(f"📜 {sheet.speaker.say('button-log')}", sheet.call("log"))


def log_page(sheet: Sheet, page: Sequence[Line]) -> Post:
    """As many of the last lines as a message holds, and the way to those before them."""
    say = sheet.speaker.say
    for first in range(len(page)):
        text = paragraphs(title(sheet), lines(*(log_line(sheet, line) for line in page[first:])))
        if length(text) <= MOST_TEXT:
            earlier = button(f"↑ {say('button-earlier')}", sheet.call("log", str(page[first].n)))
            return Post.of(text, [earlier if page[first].n > 1 else None])
    return Post.of(paragraphs(title(sheet), italic(say("chat-log-empty"))))
