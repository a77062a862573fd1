"""How a typed order was read, for its author to confirm; and the answer to a question about one."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import shorten

from markupsafe import Markup
from msgspec.structs import replace

from bot.buttons import Row, button
from bot.cards import Sheet
from bot.cards.labels import budget_of, cost_label, odds_of, percent
from bot.cards.text_map import text_map
from bot.orders import Ambiguous, Question, Reading, unit_order
from bot.pictures import draw_map
from bot.post import MOST_CAPTION, Post, bold, first_lines, italic, joined, length, lines, paragraphs
from bot.shortening import shortened
from engine.battle.intents import Previewer
from engine.battle.order_forms import order_in_words
from engine.battle.wording import worded_value
from engine.protocol.order import Order, Step
from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.scene import Preview

MOST_LABEL = 60
MOST_PASSED = 280
"""In characters."""


def doubt_card(sheet: Sheet, doubt: Ambiguous, stand_ins: Sequence[str], preview: Previewer) -> Post:
    """The best reading, if there is one, is told in full and has the only button in the success style."""
    speaker, readings = sheet.speaker, doubt.readings
    labels = [shortened(speaker(reading.label), MOST_LABEL) for reading in readings]
    if doubt.has_best:
        labels[0] = f"✓ {labels[0] if len(readings) > 1 else speaker.say('orders-do-it')}"
    rows: list[Row] = [
        [button(label, sheet.call("reading", stand_in), "success" if doubt.has_best and not place else None)]
        for place, (label, stand_in) in enumerate(zip(labels, stand_ins, strict=True))
    ]
    asking = lines(passed_over(sheet, doubt), bold(speaker(doubt.reason)))
    if not doubt.has_best:
        return Post.of(asking, *rows)
    return _with_plan(sheet, readings[0], preview, asking, rows)


def answer_card(sheet: Sheet, question: Question, preview: Previewer) -> Post:
    """What the plan that was asked about would come to, or else the cost and odds of the options."""
    speaker, budget = sheet.speaker, budget_of(sheet)
    closing = italic(speaker(question.reason))
    if question.reading:
        return _with_plan(sheet, question.reading, preview, closing, [])
    answers = (
        [speaker(question.obstacle)]
        if question.obstacle
        else [_told(sheet, option) for option in question.options]
    )
    points = speaker.say("orders-points", cost=cost_label(sheet, budget.value)) if budget else None
    return Post.of(paragraphs(lines(*answers), lines(points, closing)))


def passed_over(sheet: Sheet, doubt: Ambiguous) -> Markup | None:
    say = sheet.speaker.say
    words = shorten(
        ", ".join(say("orders-quoted", words=words) for words in doubt.passed), MOST_PASSED, placeholder="…"
    )
    return italic(say("orders-passed-over", words=words)) if words else None


def with_map(sheet: Sheet, text: str, rows: Sequence[Row], plan: Preview) -> Post:
    in_letters = Post.of(paragraphs(text_map(sheet, plan, None), text), *rows)
    return Post.of(text, *rows).with_picture(draw_map(sheet.view, sheet.speaker, plan), in_letters)


def _with_plan(sheet: Sheet, reading: Reading, preview: Previewer, closing: Markup, rows: list[Row]) -> Post:
    speaker, order = sheet.speaker, reading.order
    actions = [step.as_action() for step in order.steps]
    plan = preview(actions) if actions else Preview()
    notes = lines(
        _in_words(sheet, replace(order, steps=[])) if not order.is_plain else None,
        speaker.say("orders-said-aloud", words=shorten(order.aloud, MOST_LABEL, placeholder="…"))
        if order.aloud
        else None,
        _total(sheet, plan),
        f"⚠️ {speaker(plan.warning)}" if plan.warning else None,
    )
    settings = [_setting(sheet, step.action) for step in reading.steps if step.standing]
    deeds = [*_deeds(sheet, order.steps, plan, preview), *settings]
    text = paragraphs(
        lines(first_lines(deeds, MOST_CAPTION - length(notes) - length(closing) - 4), notes), closing
    )
    has_a_blast = any(overlay.kind == "blast" for overlay in plan.overlays)
    is_drawn = (plan.path or has_a_blast) and sheet.view.board and length(text) <= MOST_CAPTION
    return with_map(sheet, text, rows, plan) if is_drawn else Post.of(text, *rows)


def _deeds(sheet: Sheet, steps: list[Step], plan: Preview, preview: Previewer) -> list[Markup]:
    """A line for each deed, and one for a deed that is repeated."""
    told, done = [], 0
    for step, run in groupby(steps):
        times = len([*run])
        cost = sum(plan.costs[done : done + times])
        odds = _odds(sheet, step, preview([step.as_action() for step in steps[: done + 1]]))
        words = _in_words(sheet, Order(steps=[step])) + (f" ×{times}" if times > 1 else "")
        told.append(joined(" · ", f"▸ {words}", cost_label(sheet, cost) if cost else None, odds))
        done += times
    return told


def _odds(sheet: Sheet, step: Step, outcome: Preview) -> str | None:
    option = sheet.option(step.action)
    is_aimed = option is not None and any(
        param.kind == "unit" and not param.optional for param in option.params
    )
    odds = outcome.odds if is_aimed and outcome.odds is not None else option.odds if option else None
    return None if odds is None else percent(odds)


def _total(sheet: Sheet, plan: Preview) -> str | None:
    if not sum(plan.costs) or plan.left is None:
        return None
    return sheet.speaker.say("orders-total", cost=cost_label(sheet, sum(plan.costs)), left=plan.left)


def _in_words(sheet: Sheet, order: Order) -> str:
    return sheet.speaker(order_in_words(order, sheet.view.ruleset, sheet.view))


def _setting(sheet: Sheet, action: Action) -> str:
    view = sheet.view
    if (option := unit_order(view)) and option.action == action.action:
        return _unit_order(sheet, option, action)
    prompt = Prompt(title=view.headline, default=action, options=view.anytime)
    return (
        f"▸ {sheet.speaker(order_in_words(Order.of([action]), view.ruleset, replace(view, prompt=prompt)))}"
    )


def _unit_order(sheet: Sheet, option: Option, action: Action) -> str:
    """With the name of each argument, since a bare one could be the unit's or its target's."""
    speaker = sheet.speaker
    given = [param for param in option.params if param.name in action.args]
    unit, *values = (speaker(worded_value(param, action.args[param.name], sheet.view)) for param in given)
    named = [
        f"{speaker(param.label).lower()}: {value}"
        for param, value in zip(given[1:], values, strict=True)
        if param.label
    ]
    return f"▸ {' · '.join([unit, *named])}"


def _told(sheet: Sheet, option: Option) -> Markup:
    speaker = sheet.speaker
    odds = odds_of(option)
    heading = joined(
        " · ", bold(speaker(option.label)), cost_label(sheet, option.cost) if option.cost else None, odds
    )
    about = option.reason or option.hint
    return joined(" — ", heading, speaker(about) if about else None)
