"""A player's own panel: where they stand, and what has happened since they last looked."""

from collections.abc import Sequence
from textwrap import shorten

from markupsafe import Markup

from bot.buttons import Row, button
from bot.cards import Sheet
from bot.cards.battle import open_button
from bot.cards.fitting import Section, make_room, together
from bot.cards.offer import hints, legend, offered
from bot.cards.parts import headline_and_tracks, log_line, order_of_play, scores, time_left, with_news
from bot.cards.questions import ask, begun
from bot.cards.roster import dossiers, rosters
from bot.cards.slates import slates
from bot.cards.text_map import text_map
from bot.drafts import Draft
from bot.orders import example
from bot.pictures import Picking, draw_map
from bot.post import MOST_CAPTION, MOST_TEXT, Post, bold, italic, joined, length, lines, paragraphs, quote
from engine.battle.intents import Previewer
from engine.protocol.events import Line
from engine.protocol.prompt import Option, Prompt
from engine.protocol.scene import Preview
from engine.protocol.view import ClockFace

ROOM_FOR_NEWS = 250
ROOM_FOR_RULING = 600
MOST_PLAN = 400
MOST_NEWS = 1200
"""With no picture there is room for more, but then the buttons would be screens below the heading."""


def panel(
    sheet: Sheet, since: int, draft: Draft | None = None, preview: Previewer | None = None, spared: int = 0
) -> Post:
    """`spared` characters are left for the caller to add."""
    view = sheet.view
    option = sheet.option(draft.action) if draft else None
    planned = draft.planned(option, view) if draft else None
    plan = preview([planned]) if preview and planned else None
    foot = _Foot(sheet, draft if option else None, option, plan, preview)
    news = view.prompt.detail if view.prompt and sheet.is_ruling else _news(sheet, since)
    heading, units = Section(*_headings(sheet)), Section(*rosters(sheet))
    is_opening = since == 0 and view.lottery and view.board and not sheet.is_ruling
    lottery = Section(order_of_play(sheet) if is_opening else None)
    kits = Section(None if option else dossiers(sheet))
    tables = Section(slates(sheet, view.slates), slates(sheet, view.slates, briefly=True))
    kept = Section(*_plan_notes(sheet))
    state = [kept, lottery, units, kits, tables]
    sections = [heading, *state, *foot.sections]
    room = (MOST_CAPTION if view.board else MOST_TEXT) - spared

    wanted = min(length(quote(log_line(sheet, line) for line in news)) + 2, MOST_NEWS)
    needed = min(wanted, ROOM_FOR_RULING if sheet.is_ruling else ROOM_FOR_NEWS)
    make_room(room - wanted, sections, [kits, foot.notes])
    make_room(room - needed, sections, [lottery, units, tables, kept, units, foot.asking])
    make_room(
        room, sections, [tables, foot.answer, heading, units, foot.answer, foot.asking, foot.asking, heading]
    )
    above, below = ([heading, *state], foot.sections) if view.board else ([heading], state + foot.sections)

    def compose(told: Markup) -> Markup:
        return paragraphs(together(above), told, together(below))

    most = min(room, length(together(sections)) + max(wanted, needed)) if not sheet.is_ruling else room
    picking = _picking(draft, option) if draft and option else None
    text = with_news(sheet, news, most, compose)
    post = Post.of(text, *foot.rows)
    if view.board is None:
        return post
    in_letters = Post.of(
        paragraphs(text_map(sheet, plan, picking.cursor if picking else None), text), *foot.rows
    )
    return post.with_picture(draw_map(view, sheet.speaker, plan, picking), in_letters)


class _Foot:
    """The prompt's answer as it stands, what the buttons do, and what is asked."""

    def __init__(
        self,
        sheet: Sheet,
        draft: Draft | None,
        option: Option | None,
        plan: Preview | None,
        preview: Previewer | None,
    ) -> None:
        view, say = sheet.view, sheet.speaker.say
        prompt = None if sheet.is_ruling else view.prompt
        detail = lines(*(log_line(sheet, line) for line in prompt.detail)) if prompt else None
        shown = prompt.slates if prompt else []
        self.answer = Section(lines(detail, slates(sheet, shown)), slates(sheet, shown, briefly=True))
        self.rows: list[Row]
        if draft and option:
            text, self.rows, notes = ask(sheet, draft, option, plan, preview)
            about = begun(sheet, draft, option)
            self.notes, self.asking = Section(), Section(lines(about, notes, text), lines(about, text), text)
        else:
            self.rows = offered(sheet, None if view.result else open_button(sheet, private=True))
            lesson = f"💡 {sheet.speaker(view.lesson)}" if view.lesson else None
            typing = italic(say("panel-type-hint", example=example(view))) if prompt else None
            self.notes = Section(hints(sheet) if prompt else None)
            self.asking = Section(lines(lesson, legend(sheet), typing), lines(lesson, legend(sheet)))
        self.sections = [self.answer, self.notes, self.asking]


def _news(sheet: Sheet, since: int) -> list[Line]:
    """Without what the prompt says again."""
    repeated = [line.text for line in sheet.view.prompt.detail] if sheet.view.prompt else []
    news = [line for line in sheet.view.log if line.n > since]
    return news[:-1] if news and news[-1].text in repeated else news


def _plan_notes(sheet: Sheet) -> list[Markup | None]:
    """The reader's order that waits, or what became of it: in full, and in brief."""
    plan, speaker = sheet.view.plan, sheet.speaker
    if plan is None:
        return [None]
    status = bold(speaker.say(f"plan-status-{plan.status}"))
    reason, words = speaker(plan.reason) if plan.reason else None, speaker(plan.text)
    return [
        lines(joined(" ", "📌", status, shorten(words, width, placeholder="…")), reason)
        for width in (MOST_PLAN, MOST_PLAN // 5)
    ]


def _picking(draft: Draft, option: Option) -> Picking:
    param = draft.asked(option)
    cells = (
        [it for it in param.values() if isinstance(it, tuple)]
        if param and (param.kind == "cell" or draft.aiming)
        else []
    )
    return Picking(draft.cursor, draft.column, frozenset(cells))


def team_talk(sheet: Sheet, said: Sequence[Line]) -> Post:
    heading = italic(sheet.speaker(sheet.view.title))
    return Post.of(with_news(sheet, said, MOST_TEXT, lambda context: lines(heading, context)))


def warning(sheet: Sheet, clock: ClockFace) -> Post:
    text = lines(sheet.speaker.say("card-warning", battle=sheet.view.title), time_left(sheet, clock))
    show = button(sheet.speaker.say("button-map"), sheet.call("map"))
    return Post.of(text, [show, open_button(sheet, private=True)])


def _is_plain_turn(prompt: Prompt) -> bool:
    """It is a budget to walk and act on, and its title would only repeat the gauges."""
    return bool(prompt.budget) and any(it.kind == "path" for option in prompt.options for it in option.params)


def _headings(sheet: Sheet) -> list[Markup]:
    view, (headline, tracks) = sheet.view, headline_and_tracks(sheet)
    title = view.prompt.title if view.prompt and not _is_plain_turn(view.prompt) else view.headline
    first = (
        joined(" ", "🎯", bold(headline))
        if view.prompt
        else joined(" ", "⏳" if view.clock else None, headline)
    )
    whole = lines(
        first,
        None if title == view.headline else bold(sheet.speaker(title)),
        italic(joined(" · ", sheet.speaker(view.title), tracks)),
        scores(sheet),
        time_left(sheet, view.clock) if view.prompt else None,
    )
    return [whole, first]
