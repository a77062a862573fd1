"""The result of a battle that was opened in a group."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.cards import Sheet
from bot.cards.parts import title
from bot.cards.result import pictured_result, recap_lines, result_card
from bot.delivery.sent_cards import Card, SentCards, SentMessage
from bot.post import MOST_CAPTION, Post, length, lines
from bot.results.picture import Illustration

PICTURE = "picture"


def result_cards(
    sheet: Sheet, drawn: Illustration | None, sent_cards: SentCards, slot: str
) -> Iterator[Card]:
    """A result that is too long for a caption follows its picture, so that no GM's audit is cut."""
    result, sent = sheet.view.result, sent_cards.slots.get(slot)
    assert result is not None
    post = group_result(sheet, drawn, sent)
    is_long = length(Markup(post.as_text.html)) > MOST_CAPTION
    if drawn and (PICTURE in sent_cards.slots or (sent is None and is_long)):
        caption = Post.of(lines(title(sheet), recap_lines(sheet, drawn.lines)))
        is_new = sent is None and PICTURE not in sent_cards.slots
        yield Card(
            PICTURE, caption.with_picture(drawn.picture, caption), may_post=is_new, once=True, silent=True
        )
        post = result_card(sheet, result, private=False)
    yield Card(slot, post, may_post=sent is None, once=True)


def group_result(sheet: Sheet, drawn: Illustration | None, shown_in: SentMessage | None) -> Post:
    """A message that has no picture, such as one from an earlier release, is not given one later."""
    result = sheet.view.result
    assert result is not None
    if drawn is None or (shown_in and not shown_in.picture_digest):
        return result_card(sheet, result, False, drawn.lines if drawn else ())
    return pictured_result(sheet, result, drawn.lines, drawn.picture)
