"""A player's own panel: where they stand, and what has happened since they last looked."""

from collections.abc import Sequence
from textwrap import shorten

from markupsafe import Markup

from bot.buttons import Row, button
from bot.cards import Sheet
from bot.cards.battle import open_button
from bot.cards.fitting import FOLDED_LINES, Section, make_room, together
from bot.cards.folding import folded, tellings
from bot.cards.lesson import pointing, step_text
from bot.cards.news import log_button, news_since
from bot.cards.offer import Offer, is_plain_turn, legend
from bot.cards.parts import headline_and_tracks, log_line, order_of_play, scores, time_left, with_news
from bot.cards.questions import ask, begun
from bot.cards.roster import dossiers, rosters
from bot.cards.slates import slates
from bot.cards.text_map import text_map
from bot.drafts import Draft
from bot.orders import example
from bot.pictures import Picking, draw_map
from bot.post import (
    MOST_CAPTION,
    MOST_TEXT,
    Post,
    bold,
    countdown,
    italic,
    joined,
    lines,
    paragraphs,
)
from bot.taps import FIRST_PAGE
from engine.battle.intents import Previewer
from engine.protocol.events import Line
from engine.protocol.prompt import Option
from engine.protocol.scene import Preview
from engine.protocol.view import ClockFace

MOST_LINES = 24
"""About a small phone's screenful. Whatever else there is to say is folded away."""
MOST_PLAN = 400


def panel(
    sheet: Sheet,
    since: int,
    draft: Draft | None = None,
    preview: Previewer | None = None,
    spared: int = 0,
    stopped_until: float | None = None,
) -> Post:
    """`spared` characters are left for the caller to add. The reader's night ends at `stopped_until`."""
    view = sheet.view
    option = sheet.option(draft.action) if draft else None
    planned = draft.planned(option, view) if draft else None
    plan = preview([planned]) if preview and planned else None
    foot = _Foot(sheet, since, draft, option, plan, preview)
    room = (MOST_CAPTION if view.board else MOST_TEXT) - spared
    text = _fitted(sheet, since, foot, room, stopped_until)
    post = Post.of(text, *foot.rows)
    if view.board is None:
        return post
    pointed = Picking(view.tutorial.cell) if view.tutorial else None
    picking = _picking(draft, option) if draft and option else pointed
    in_letters = Post.of(
        paragraphs(text_map(sheet, plan, picking.cursor if picking else None), text), *foot.rows
    )
    return post.with_picture(draw_map(view, sheet.speaker, plan, picking), in_letters)


def _fitted(sheet: Sheet, since: int, foot: "_Foot", room: int, stopped_until: float | None) -> Markup:
    """Sections give way, the least needed first, and what they lose goes into one folded quote."""
    view = sheet.view
    heading, units = Section(*_headings(sheet, stopped_until)), Section(*rosters(sheet))
    is_opening = since == 0 and view.lottery and view.board and not sheet.is_ruling
    lottery = Section(order_of_play(sheet) if is_opening else None)
    tables = Section(slates(sheet, view.slates), slates(sheet, view.slates, briefly=True))
    kept = Section(*_plan_notes(sheet))
    told = view.prompt.detail if view.prompt and sheet.is_ruling else news_since(sheet, since)
    news = Section(*tellings(sheet, told))
    state = [kept, lottery, units, tables]
    above = [heading, *state, news] if view.board else [heading, news, *state]
    below = [foot.answer, foot.notes, foot.asking, foot.step]

    spare = [foot.notes, news, units, tables, lottery, news, heading, kept, foot.asking, units, tables, news]
    # A page that was opened to be read keeps its own words longest.
    wanted = [units, units, units, news, kept, foot.answer, foot.answer] if foot.is_turned else [units] * 2
    needed = [foot.answer, units, kept, heading, foot.asking, news, foot.answer, foot.asking, heading]
    turns = [*spare, *wanted, *needed]
    if sheet.is_ruling:
        # The order that is to be ruled on has to be read whole.
        make_room(room, above + below, [*(turn for turn in turns if turn is not news), news, news])
    else:
        make_room(room, above + below, turns, MOST_LINES - FOLDED_LINES - 1)

    words = [foot.asking.whole] if foot.is_turned else []
    words += [section.whole for section in (foot.answer, kept, tables, units, foot.notes, heading, lottery)]
    lost = told if news.text != news.whole else []
    fold = folded(sheet, lost, [*words, dossiers(sheet), foot.asking.whole], together(above + below), room)
    return paragraphs(together(above), fold, together(below))


class _Foot:
    """The prompt's answer as it stands, what the buttons do, and what is asked."""

    def __init__(
        self,
        sheet: Sheet,
        since: int,
        draft: Draft | None,
        option: Option | None,
        plan: Preview | None,
        preview: Previewer | None,
    ) -> None:
        view, say = sheet.view, sheet.speaker.say
        prompt = None if sheet.is_ruling else view.prompt
        detail = lines(*(log_line(sheet, line) for line in prompt.detail)) if prompt else None
        gist = (
            lines(*(log_line(sheet, line, briefly=True) for line in prompt.detail[-1:])) if prompt else None
        )
        shown = prompt.slates if prompt else []
        self.answer = Section(lines(detail, slates(sheet, shown)), lines(gist, slates(sheet, shown, True)))
        self.rows: list[Row]
        self.step = Section()
        """A lesson's, which never gives way."""
        self.is_turned = False
        """The keyboard shows some other page than its first."""
        if draft and option:
            text, self.rows, notes, _ = ask(sheet, draft, option, plan, preview)
            about = begun(sheet, draft, option)
            self.notes, self.asking = Section(), Section(lines(about, notes, text), lines(about, text), text)
            return
        opening = None if view.result else open_button(sheet, private=True)
        pages = Offer(sheet, log_button(sheet, since), opening).pages
        name = draft.action if draft and draft.action in pages else FIRST_PAGE
        self.rows, words, hints = pages[name]
        self.notes, self.is_turned = Section(hints if prompt else None), name != FIRST_PAGE
        if self.is_turned:
            self.asking = Section(words, words)
            return
        if step := step_text(sheet):
            self.rows, self.step = pointing(sheet, self.rows), Section(step)
        typing = italic(say("panel-type-hint", example=example(view))) if prompt and not step else None
        self.asking = Section(lines(words, legend(sheet), typing), lines(words, legend(sheet)), words)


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
        [cell for cell in param.values() if isinstance(cell, tuple)]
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


def _headings(sheet: Sheet, stopped_until: float | None) -> list[Markup]:
    view, (headline, tracks) = sheet.view, headline_and_tracks(sheet)
    # A plain turn's title would only repeat the gauges.
    title = view.prompt.title if view.prompt and not is_plain_turn(view.prompt) else view.headline
    first = (
        joined(" ", "🎯", bold(headline))
        if view.prompt
        else joined(" ", "⏳" if view.clock else None, headline)
    )
    asked = None if title == view.headline else bold(sheet.speaker(title))
    clock = time_left(sheet, view.clock) if view.prompt else None
    if clock and stopped_until:
        clock = lines(clock, joined(" ", "🌙", sheet.speaker.say("panel-night"), countdown(stopped_until)))
    about = lines(italic(joined(" · ", sheet.speaker(view.title), tracks)), scores(sheet))
    return [lines(first, asked, about, clock), lines(first, asked, clock), lines(asked or first, clock)]
