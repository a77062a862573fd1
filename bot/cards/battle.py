"""A battle's public card: the order of play, whose turn it is, and the journal's last lines."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import app_button, button, link
from bot.cards import Sheet
from bot.cards.fitting import Section, make_room, together
from bot.cards.parts import (
    broadcast_line,
    headline_and_tracks,
    master,
    order_of_play,
    scores,
    seal,
    time_left,
    title,
    with_news,
)
from bot.cards.roster import rosters
from bot.cards.scoreboard import scoreboard
from bot.cards.slates import slates
from bot.commentary.lines import naming
from bot.post import MOST_TEXT, Post, joined, lines, paragraphs
from engine.protocol.view import View

JOURNAL_LINES = 6
ROOM_FOR_JOURNAL = 1200
"""Or half of a caption."""


def battle_card(sheet: Sheet, private: bool, most: int = MOST_TEXT) -> Post:
    view = sheet.view
    state = joined(" · ", *headline_and_tracks(sheet))
    watching = f"👁 {sheet.speaker.say('card-watching', count=sheet.watching)}" if sheet.watching else None
    onlookers = lines(master(sheet), naming(sheet.speaker, view.commentary), watching)
    heading = Section(
        lines(title(sheet), state, scores(sheet), time_left(sheet, view.clock), onlookers),
        lines(title(sheet), state),
    )
    order, score = Section(order_of_play(sheet)), Section(scoreboard(sheet))
    seat = sheet.option("join")
    on_air = Section(
        lines(broadcast_line(sheet), sheet.speaker(seat.confirm) if seat and seat.confirm else None)
    )
    tables = Section(slates(sheet, view.slates), slates(sheet, view.slates, briefly=True))
    units = Section(*([] if view.board else rosters(sheet)[1:2]))
    above = [heading, on_air, *([] if _is_tabled(view) else [order]), score, units, tables]
    make_room(most - min(ROOM_FOR_JOURNAL, most // 2), above, [tables, units, tables, order, score, heading])

    def compose(journal: Markup) -> Markup:
        return paragraphs(together(above), journal, seal(sheet))

    text = with_news(sheet, view.log[-JOURNAL_LINES:], most, compose)
    substitute = button(sheet.speaker(seat.label), sheet.call("join"), "success") if seat else None
    return Post.of(text, [substitute], [None if view.result else open_button(sheet, private)])


def _is_tabled(view: View) -> bool:
    """A slate already lists everyone in their order."""
    return any(
        [row.name for row in slate.rows] == [place.name for place in view.order] for slate in view.slates
    )


def open_seat_card(sheet: Sheet) -> Post:
    invitation = sheet.links.invitation(sheet.view.id, sheet.view.invitation)
    return Post.of(lines(title(sheet), sheet.speaker.say("gm-chat-open-seat"), invitation))


def open_button(sheet: Sheet, private: bool) -> Button | None:
    label, links = sheet.speaker.say("button-open"), sheet.links
    if private:
        return app_button(label, links.mini_app(sheet.view.id))
    return link(label, links.from_group(sheet.view.id), "primary")
