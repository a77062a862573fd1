"""Narration as messages of its own."""

from bot.cards import Sheet
from bot.post import MOST_TEXT, Post, bold, joined, length, paragraphs
from engine.protocol.events import Line


def narration_posts(sheet: Sheet, line: Line) -> list[Post]:
    """One, unless it is too long as Telegram counts, to which an emoji is two characters."""
    heading = joined(" ", "📖", bold(sheet.speaker(sheet.view.title)))
    parts = _parts(sheet.speaker(line.text), MOST_TEXT - length(heading) - len("\n\n"))
    return [Post.of(paragraphs(heading, part)) for part in parts]


def _parts(text: str, most: int) -> list[str]:
    """It is cut between paragraphs if it can be, or else between words."""
    fits = text.encode("utf-16-le")[: 2 * most].decode("utf-16-le", errors="ignore")
    if fits == text:
        return [text]
    end = next((end for gap in "\n " if (end := fits.rfind(gap)) > len(fits) // 2), len(fits))
    return [text[:end].rstrip(), *_parts(text[end:].lstrip(), most)]
