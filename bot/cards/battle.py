"""A battle's public card: the order of play, whose turn it is, and the journal's last lines."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import app_button, button, link
from bot.cards import Sheet
from bot.cards.parts import master, order_of_play, seal, time_left, title, tracks, with_news
from bot.post import MOST_TEXT, Post, joined, lines, paragraphs

JOURNAL_LINES = 6


def battle_card(sheet: Sheet, private: bool) -> Post:
    view = sheet.view
    state = joined(" · ", sheet.speaker(view.headline), tracks(sheet))
    heading = lines(title(sheet), state, time_left(sheet, view.clock), master(sheet))

    def compose(journal: Markup) -> Markup:
        return paragraphs(heading, order_of_play(sheet), journal, seal(sheet))

    text = with_news(sheet, view.log[-JOURNAL_LINES:], MOST_TEXT, compose)
    seat = sheet.option("join")
    substitute = button(sheet.speaker(seat.label), sheet.call("join"), "success") if seat else None
    return Post.of(text, [substitute], [None if view.result else open_button(sheet, private)])


def open_seat_card(sheet: Sheet) -> Post:
    invitation = sheet.links.invitation(sheet.view.id)
    return Post.of(lines(title(sheet), sheet.speaker.say("gm-chat-open-seat"), invitation))


def open_button(sheet: Sheet, private: bool) -> Button | None:
    label, links = sheet.speaker.say("button-open"), sheet.links
    if private:
        return app_button(label, links.mini_app(sheet.view.id))
    return link(label, links.from_group(sheet.view.id), "primary")
