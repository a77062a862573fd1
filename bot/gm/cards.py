"""What a GM is shown when they ask: their commands, a player's view, and the log."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import MOST_ROWS, Call, Row, app_button, button, in_rows, one_page, packed
from bot.cards import Sheet
from bot.cards.panel import panel
from bot.cards.parts import log_line, title, with_news
from bot.post import MOST_TEXT, Post, bold, code, joined, length, lines, paragraphs
from engine.battle.log import GM_PREFIX
from engine.battle.wording import worded_value
from engine.protocol.events import Line
from engine.protocol.prompt import Action, Option
from engine.protocol.text import CellName
from locales.speaker import Speaker

QUERIES = ("view", "sees", "log")
LOG_LINES = 30

_PAGE = "⋯"


class Described(NamedTuple):
    name: str
    label: str
    usage: str


def name_of(option: Option) -> str:
    return option.action.removeprefix(GM_PREFIX)


def usage(speaker: Speaker, words: str) -> Markup:
    return joined(" ", speaker.say("gm-chat-usage"), code(f"/gm {words}"))


def commands_card(
    sheet: Sheet, options: Sequence[Option], all_seeing: bool, private: bool, page: int = 0
) -> Post:
    """`sheet` is what this chat may know, and `options` are listed only by what they are called."""
    speaker = sheet.speaker
    others = [query for query in QUERIES if all_seeing and (sheet.view.board or query != "sees")]
    own = [
        Described(query, speaker.say(f"gm-chat-command-{query}"), speaker.say(f"gm-chat-usage-{query}"))
        for query in others
    ]
    listing, buttons = listed(sheet.view.id, [*described(options, speaker), *own])
    text = paragraphs(
        lines(title(sheet), bold(speaker.say("gm-chat-commands"))),
        listing,
        speaker.say("gm-chat-how-to-name") if all_seeing else None,
    )
    desk = app_button(speaker.say("gm-chat-desk"), sheet.links.mini_app(sheet.view.id)) if private else None
    return Post.of(text, *keyboard(speaker, sheet.view.id, buttons, page, desk))


def keyboard(
    speaker: Speaker, subject: str, buttons: list[Button], page: int, desk: Button | None
) -> list[Row]:
    """A page of the commands' buttons."""
    rows, following = one_page(packed(buttons), page, MOST_ROWS - 1)
    more = button(f"⋯ {speaker.say('panel-more')}", Call("gm", subject, f"{_PAGE}{following}"))
    return [*rows, [None if following is None else more, desk]]


def page_asked(args: str) -> int | None:
    """The page of the commands that a "More" button leads to."""
    found = re.fullmatch(f"{_PAGE}([0-9])", args)
    return int(found[1]) if found else None


def described(options: Iterable[Option], speaker: Speaker) -> list[Described]:
    return [
        Described(name_of(option), speaker(option.label), speaker(option.usage or option.label))
        for option in options
    ]


def listed(subject: str, commands: Sequence[Described]) -> tuple[Markup, list[Button]]:
    """How each command is typed, and a button for each."""
    listing = lines(*(joined(" — ", code(f"/gm {command.usage}"), command.label) for command in commands))
    return listing, [button(command.label, Call("gm", subject, command.name)) for command in commands]


def invitation_card(speaker: Speaker, room_id: str | None) -> Post:
    """For someone who is no GM yet. An empty `room_id` leaves the room to be asked; None, there is none."""
    take = button(speaker.say("gm-chair-take"), Call("gm", room_id, "take")) if room_id is not None else None
    return Post.of(
        speaker.say("gm-chat-about"), [take], [button(speaker.say("gm-chat-open"), Call("battle", args="gm"))]
    )


def readings_card(
    sheet: Sheet, option: Option, readings: Sequence[Action], calls: Sequence[Call], asker: str
) -> Post:
    """Asks which reading of a command was meant."""
    speaker = sheet.speaker
    told = (f"{number}. {_reading(sheet, option, action)}" for number, action in enumerate(readings, 1))
    buttons = (button(str(number), call) for number, call in enumerate(calls, 1))
    never_mind = button(speaker.say("button-never-mind"), Call("no", args=asker))
    return Post.of(
        lines(bold(speaker.say("gm-chat-which-reading")), *told), *in_rows(buttons, 6), [never_mind]
    )


def _reading(sheet: Sheet, option: Option, action: Action) -> str:
    """Each argument under its label, defaults included. A tag and a cell tell namesakes apart."""
    speaker, parts = sheet.speaker, []
    for param in option.params:
        value = action.args.get(param.name, param.default)
        if value is None or param.name in ("reason", "words"):
            continue
        words = speaker.inline(worded_value(param, value, sheet.view))
        for unit in (unit for unit in sheet.view.units if param.kind == "unit" and unit.id == value):
            cell = speaker(CellName(cell=unit.cell)) if unit.cell else None
            words = " · ".join(filter(None, [words, unit.tag, cell]))
        parts.append(f"{speaker(param.label)}: {words}" if param.label else words)
    return f"{speaker(option.label)} — {'; '.join(parts)}"


def seen_as_card(sheet: Sheet, name: str) -> Post:
    """A player's panel, without its buttons."""
    heading = bold(sheet.speaker.say("gm-chat-seen-as", name=name))
    seen = panel(sheet, since=max(sheet.last_line - 4, 0), spared=length(heading) + 1)
    in_letters = Post.of(lines(heading, Markup(seen.as_text.html)))
    return Post.of(lines(heading, Markup(seen.html))).with_picture(seen.picture, in_letters)


def ruling_card(sheet: Sheet, detail: Sequence[Line]) -> Post:
    """All of an order's outcome, of which a panel's caption may hold only the end."""
    return Post.of(with_news(sheet, detail, MOST_TEXT, lambda told: told))


def log_card(sheet: Sheet, earlier: list[Line]) -> Post:
    page = earlier[-LOG_LINES:]

    def text() -> Markup:
        told = (joined(" ", code(str(line.n)), log_line(sheet, line)) for line in page)
        return lines(title(sheet), *told) if page else joined("", sheet.speaker.say("gm-chat-log-empty"))

    while length(text()) > MOST_TEXT:
        del page[0]
    older = (
        button(f"‹ {sheet.speaker.say('gm-chat-older')}", sheet.call("gm", f"log {page[0].n}"))
        if len(page) < len(earlier)
        else None
    )
    return Post.of(text(), [older])
