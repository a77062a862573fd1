"""The result of a battle that was opened in a group."""

from bot.cards import Sheet
from bot.cards.result import pictured_result, result_card
from bot.delivery.sent_messages import SentMessage
from bot.post import Post
from bot.results.picture import Illustration


def group_result(sheet: Sheet, drawn: Illustration | None, shown_in: SentMessage | None) -> Post:
    """A message that has no picture, such as one from an earlier release, is not given one later."""
    result = sheet.view.result
    assert result is not None
    if drawn is None or (shown_in and not shown_in.picture_digest):
        return result_card(sheet, result, False, drawn.lines if drawn else ())
    return pictured_result(sheet, result, drawn.lines, drawn.picture)
