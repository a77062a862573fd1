"""The foot of a panel: a button for every option, or the keys for the parameter that is being picked."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Row, Style, button, in_rows
from bot.cards import Sheet
from bot.drafts import CANCEL, DONE, NUDGES, SKIP, UNDO, Draft, listed
from bot.orders import example
from bot.post import bold, italic, joined, lines
from engine.core.grid import Cell
from engine.core.prompt import Choice, Option, Param
from engine.core.scene import Preview
from engine.core.text import CellName

ROW_CHARACTERS = 38
"""About what fits across a phone."""

GM_AT_HAND = ("gm_pause", "gm_resume", "gm_undo", "gm_end")

_PAD = ({"nw": "↖️", "n": "⬆️", "ne": "↗️"}, {"w": "⬅️", "": "", "e": "➡️"}, {"sw": "↙️", "s": "⬇️", "se": "↘️"})

Key = Callable[..., Button]


class Question(NamedTuple):
    text: Markup | None
    rows: list[Row]


def offer(sheet: Sheet, last: Button | None) -> Question:
    """Two to a row, and no more rows than need be, or the keys would push the map off a phone's screen."""
    view, say = sheet.view, sheet.speaker.say
    options = sorted(view.prompt.options if view.prompt else [], key=lambda option: not option.enabled)
    at_hand = [option for option in view.desk if option.action in GM_AT_HAND and option.enabled]
    others = [_option_button(sheet, option) for option in (*view.anytime, *at_hand)]
    others += [button(f"⚖️ {say('gm-chat-commands')}", sheet.call("gm"))] if view.desk else []
    rows = [
        *in_rows((_option_button(sheet, it) for it in options), 2),
        *in_rows([*others, *filter(None, [last])], 2),
    ]
    takes_orders = view.prompt and not view.prompt.detail
    return Question(italic(say("panel-type-hint", example=example(view))) if takes_orders else None, rows)


def ask(sheet: Sheet, draft: Draft, option: Option, plan: Preview | None) -> Question:
    speaker, param = sheet.speaker, draft.asked(option)

    def key(label: str, name: str, style: Style = None) -> Button:
        return button(label, sheet.call("key", f"{stage(draft)} {name}"), style)

    cancel = key(f"‹ {speaker.say('panel-cancel')}", CANCEL)
    if param is None:
        question = bold(speaker(option.confirm or option.label))
        return Question(question, [[cancel, key(speaker(option.label), DONE, "danger")]])
    about = joined(". ", bold(speaker(option.label)), speaker(option.hint) if option.hint else None)
    text, rows = _keys(sheet, draft, param, plan, key)
    return Question(lines(about, text), [*rows, [cancel]])


def stage(draft: Draft) -> str:
    """Names the question that a key answers, so that a key left over from another does nothing."""
    return f"{draft.action}:{len(draft.args)}"


def progress(sheet: Sheet, draft: Draft, plan: Preview | None) -> str | None:
    """Where the stepping has got to."""
    if plan and draft.trail:
        path = " → ".join(_cell(sheet, cell) for cell in draft.trail[-8:])
        path = path if len(draft.trail) <= 8 else f"… → {path}"
        return sheet.speaker.say("panel-plan", path=path, cost=_cost(sheet, sum(plan.costs)))
    return _cell(sheet, draft.cursor) if draft.cursor else None


def _keys(sheet: Sheet, draft: Draft, param: Param, plan: Preview | None, key: Key) -> Question:
    say, values = sheet.speaker.say, listed(param)
    title = bold(say("panel-pick", what=param.label) if param.label else say("panel-pick-one"))
    skip = key(say("panel-as-is"), SKIP) if param.optional else None
    if param.kind == "path":
        go = key(say("panel-go", cost=_cost(sheet, sum(plan.costs))), DONE, "success") if plan else None
        warning = f"⚠️ {sheet.speaker(plan.warning)}" if plan and plan.warning else None
        text = lines(bold(progress(sheet, draft, plan) or say("panel-pick-path")), warning)
        return Question(text, [*_pad(key, key("⌫", UNDO), lambda way: way), [go]])
    if values is None and draft.cursor:
        done = key(f"✓ {_cell(sheet, draft.cursor)}", DONE, "success")
        return Question(bold(say("panel-pick-cell")), [*_pad(key, done, lambda way: way), [skip]])
    if values is None:
        less, more = (
            [key(f"{by:+}", name) for name, by in NUDGES.items() if by * sign > 0] for sign in (-1, 1)
        )
        return Question(title, [[*less, key(f"✓ {draft.number}", DONE, "success"), *more], [skip]])
    if param.compass:
        places = {value: str(index) for index, value in enumerate(values)}
        return Question(title, _pad(key, skip or key("·", "none"), lambda way: places.get(way, "none")))
    keys = (
        key(_value(sheet, param, value), str(index), "primary" if value == param.default else None)
        for index, value in enumerate(values)
    )
    rows = in_rows(keys, 6) if param.kind in ("number", "cell") else _packed(keys)
    return Question(title, [*rows, [skip if param.default is None else None]])


def _pad(key: Key, centre: Button, name_of: Callable[[str], str]) -> list[Row]:
    return [[key(arrow, name_of(way)) if way else centre for way, arrow in row.items()] for row in _PAD]


def _option_button(sheet: Sheet, option: Option) -> Button:
    """Beside the odds, a cost goes without its unit, or half a phone's width would cut the odds off."""
    label = sheet.speaker(option.label) if option.enabled else f"✖ {sheet.speaker(option.label)}"
    if option.odds is not None:
        label += f" {option.cost} · {option.odds:.0%}" if option.cost else f" · {option.odds:.0%}"
    elif option.cost:
        label += f" {_cost(sheet, option.cost)}"
    style: Style = "primary" if option.enabled and option.primary and option.odds is not None else None
    return button(label, sheet.call("do", f"{sheet.view.seq} {option.action}"), style)


def _packed(buttons: Iterable[Button]) -> list[Row]:
    """A row's buttons are equally wide, so its longest label decides how many fit."""
    rows: list[list[Button]] = []
    for new in buttons:
        row = [*rows[-1], new] if rows else []
        if 0 < len(row) <= 3 and len(row) * max(len(it.text) for it in row) <= ROW_CHARACTERS:
            rows[-1] = row
        else:
            rows.append([new])
    return list(rows)


def _cost(sheet: Sheet, cost: int) -> str:
    prompt = sheet.view.prompt
    gauges = (unit.gauges.get(prompt.budget or "") for unit in sheet.view.units if unit.mine and prompt)
    budget = next(filter(None, gauges), None)
    return sheet.speaker.say("panel-cost", cost=cost, budget=budget.label) if budget else str(cost)


def _value(sheet: Sheet, param: Param, value: str | int | Cell) -> str:
    if isinstance(value, tuple):
        return _cell(sheet, value)
    if param.kind == "unit":
        unit = next(unit for unit in sheet.view.units if unit.id == value)
        cell = unit.cell or (unit.last_seen.cell if unit.last_seen else None)
        return sheet.speaker.inline(unit.name) + (f" · {_cell(sheet, cell)}" if cell else "")
    labels = {it.value: it.label for it in param.choices or [] if isinstance(it, Choice)}
    return sheet.speaker(labels[value]) if isinstance(value, str) and value in labels else str(value)


def _cell(sheet: Sheet, cell: Cell) -> str:
    return sheet.speaker(CellName(cell=cell))
