"""A player's own panel: where they stand, and what has happened since they last looked."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.buttons import button
from bot.cards import Sheet
from bot.cards.battle import open_button
from bot.cards.parts import order_of_play, time_left, tracks, with_news
from bot.cards.questions import ask, offer
from bot.drafts import Draft
from bot.pictures import draw_map
from bot.post import MOST_CAPTION, MOST_TEXT, Post, bold, italic, joined, length, lines, paragraphs
from engine.core.events import Line
from engine.core.scene import Item, Preview, Unit
from engine.core.text import CellName
from engine.core.view import ClockFace

ROOM_FOR_NEWS = 250
ROOM_FOR_RULING = 600


def panel(
    sheet: Sheet,
    since: int,
    draft: Draft | None = None,
    plan: Preview | None = None,
    room: int = MOST_CAPTION,
) -> Post:
    """`plan` is the preview of the draft, when that is a path. `room` is the most characters to use."""
    view = sheet.view
    option = sheet.option(draft.action) if draft else None
    opens = None if view.result else open_button(sheet, private=True)
    question = ask(sheet, draft, option, plan) if draft and option else offer(sheet, opens)
    detail = view.prompt.detail if view.prompt else []
    heading, units = _heading(sheet), _units(sheet)
    lottery = order_of_play(sheet) if since == 0 and view.lottery and not detail else None
    if length(paragraphs(heading, lottery, units, question.text)) > room - (
        ROOM_FOR_RULING if detail else ROOM_FOR_NEWS
    ):
        lottery, units = None, _units(sheet, briefly=True)

    def compose(news: Markup) -> Markup:
        return paragraphs(heading, lottery, units, news, question.text)

    return Post.of(
        with_news(sheet, detail or [line for line in view.log if line.n > since], room, compose),
        *question.rows,
        picture=draw_map(view, sheet.speaker, plan, draft.cursor if draft and option else None),
    )


def team_talk(sheet: Sheet, said: Sequence[Line]) -> Post:
    heading = italic(sheet.speaker(sheet.view.title))
    return Post.of(with_news(sheet, said, MOST_TEXT, lambda talk: lines(heading, talk)))


def warning(sheet: Sheet, clock: ClockFace) -> Post:
    text = lines(sheet.speaker.say("card-warning", battle=sheet.view.title), time_left(sheet, clock))
    show = button(sheet.speaker.say("button-map"), sheet.call("map"))
    return Post.of(text, [show, open_button(sheet, private=True)])


def _heading(sheet: Sheet) -> Markup:
    view, headline = sheet.view, sheet.speaker(sheet.view.headline)
    return lines(
        joined(" ", "🎯", bold(headline))
        if view.prompt
        else joined(" ", "⏳" if view.clock else None, headline),
        italic(joined(" · ", sheet.speaker(view.title), tracks(sheet))),
        time_left(sheet, view.clock) if view.prompt else None,
    )


def _units(sheet: Sheet, briefly: bool = False) -> Markup:
    units = sheet.view.units
    others = () if briefly else (_other(sheet, unit) for unit in units if not unit.mine and not unit.out)
    return lines(*(_own(sheet, unit) for unit in units if unit.mine), *others)


def _other(sheet: Sheet, unit: Unit) -> Markup | None:
    speaker, name = sheet.speaker, sheet.speaker.inline(unit.name)
    if where := CellName(cell=unit.cell) if unit.cell else unit.place:
        held = (speaker(item.name) for item in unit.items if item.in_hand)
        gauges = (f"{speaker(it.label)} {it.value}" for it in unit.gauges.values() if it.style == "bar")
        return joined(" · ", f"{'🤝' if unit.friendly else '👁'} {name}", bold(speaker(where)), *gauges, *held)
    if seen := unit.last_seen:
        return joined(" · ", f"👣 {name}", speaker(CellName(cell=seen.cell)), speaker(seen.when))
    return None


def _own(sheet: Sheet, unit: Unit) -> Markup:
    speaker = sheet.speaker
    if unit.out:
        return joined(" ", "☠️", speaker.say("card-you-are-out"))
    where = CellName(cell=unit.cell) if unit.cell else unit.place
    gauges = (joined(" ", speaker(it.label), bold(f"{it.value}/{it.max}")) for it in unit.gauges.values())
    return lines(
        joined(" · ", f"📍 {speaker(where)}" if where else None, *gauges),
        joined(" · ", *(_item(sheet, item) for item in unit.items)),
        italic(" · ".join(map(speaker, unit.statuses))) if unit.statuses else None,
    )


def _item(sheet: Sheet, item: Item) -> str:
    text = sheet.speaker(item.name) + (f" {item.charges.value}/{item.charges.max}" if item.charges else "")
    return bold(f"✋ {text}") if item.in_hand else text
