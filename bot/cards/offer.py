"""The foot of a panel when nothing is being picked: a button for every option and every tap."""

from collections.abc import Iterable

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import MOST_BUTTONS, MOST_IN_A_ROW, Call, Row, Style, button, in_rows, packed
from bot.cards import Sheet, handle
from bot.cards.dice import face
from bot.cards.labels import budget_of, needs_legend, priced, value_label, value_name
from bot.orders.choices import standing_answers
from bot.post import bold, italic, joined, lines, quote
from bot.taps import HEADING, is_given_by, laid_out, mark_of, slated
from engine.protocol import slate
from engine.protocol.prompt import Option, Prompt

GM_AT_HAND = ("gm_pause", "gm_resume", "gm_undo", "gm_end")
ROOM_FOR_OTHERS = 12
MOST_CLOSED_IN_FULL = 5
MOST_HINTS_UNFOLDED = 4


def offered(sheet: Sheet, last: Button | None) -> list[Row]:
    """Two to a row, and no more rows than need be, or the keys would push the map off a phone's screen."""
    view, say = sheet.view, sheet.speaker.say
    at_hand = [option for option in view.desk if option.action in GM_AT_HAND and option.enabled]
    others = [_option_button(sheet, option) for option in (*view.anytime, *at_hand)]
    others += [button(f"⚖️ {say('gm-chat-commands')}", sheet.call("gm"))] if view.desk else []
    prompted = _prompted(sheet, view.prompt) if view.prompt else []
    return [*prompted, *packed([*others, *filter(None, [last])], 2)]


def legend(sheet: Sheet) -> Markup | None:
    """What the signs and the figures on the buttons stand for."""
    prompt, speaker = sheet.view.prompt, sheet.speaker
    if prompt is None:
        return None
    taps = slated(prompt)
    senses = {
        tap.face: {speaker(other.label) for other in taps if other.face == tap.face}
        for tap in taps
        if tap.face
    }
    signs = " · ".join(f"{sign} {min(labels)}" for sign, labels in senses.items() if len(labels) == 1)
    budget, gauges = (
        budget_of(sheet),
        {name: gauge for unit in sheet.view.units for name, gauge in unit.gauges.items()},
    )
    also = dict.fromkeys(name for option in prompt.options for name in option.also_costs if name in gauges)
    paid = [speaker(gauge.label) for gauge in filter(None, [budget, *map(gauges.get, also)])]
    text = lines(signs, speaker.say("panel-costs", gauges=" / ".join(paid)) if needs_legend(sheet) else None)
    return italic(text) if text else None


def hints(sheet: Sheet) -> Markup | None:
    """A button has no room to say what it does."""
    prompt, speaker = sheet.view.prompt, sheet.speaker
    if prompt is None:
        return None
    described = [(speaker(option.label), option.hint) for option in _buttoned(prompt) if option.enabled]
    if laid := laid_out(prompt):
        described += [(value_name(sheet, laid.param, choice.value), choice.hint) for choice in laid.choices]
    told = [joined(" — ", bold(label), speaker(hint)) for label, hint in described if hint]
    if len(told) <= MOST_HINTS_UNFOLDED or prompt.detail:
        return lines(*told)
    return quote(told, folded=True)


def _buttoned(prompt: Prompt) -> list[Option]:
    laid = laid_out(prompt)
    taps = _shown_taps(prompt)
    options = [
        option
        for option in prompt.options
        if not (
            option.keyless or is_given_by(taps, option) or (laid and laid.taps[0].action == option.action)
        )
    ]
    return sorted(options, key=lambda option: not option.enabled)


def _shown_taps(prompt: Prompt) -> list[slate.Tap]:
    """Past a keyboard's size, the options' own buttons do instead."""
    taps = slated(prompt)
    headings = sum(len(slate.rows) for slate in prompt.slates)
    return taps if len(taps) + headings + len(prompt.options) <= MOST_BUTTONS - ROOM_FOR_OTHERS else []


def _prompted(sheet: Sheet, prompt: Prompt) -> list[Row]:
    tapped = [row for slate in prompt.slates for row in slate.rows if row.taps] if _shown_taps(prompt) else []
    rows = [keys for row in tapped for keys in _tap_rows(sheet, row, is_alone=len(tapped) == 1)]
    if laid := laid_out(prompt):
        labels = (value_label(sheet, laid.param, tap.args[laid.param.name]) for tap in laid.taps)
        rows += packed(_tap_button(sheet, tap, label) for tap, label in zip(laid.taps, labels, strict=True))
    options = _buttoned(prompt)
    closed = [option for option in options if not option.enabled]
    if len(closed) <= MOST_CLOSED_IN_FULL:
        return rows + packed((_option_button(sheet, option) for option in options), 2)
    rows += packed((_option_button(sheet, option) for option in options if option.enabled), 2)
    return rows + packed(
        button(f"✖ {sheet.speaker(option.label)}", _call(sheet, handle(option.action))) for option in closed
    )


def _call(sheet: Sheet, name: str) -> Call:
    return sheet.call("do", f"{sheet.view.seq} {name}")


def _tap_rows(sheet: Sheet, row: slate.Row, is_alone: bool) -> Iterable[Row]:
    def label(tap: slate.Tap) -> str:
        return face(tap.die) if tap.die else tap.face or sheet.speaker(tap.label)

    keys = [_tap_button(sheet, tap, label(tap)) for tap in row.taps]
    heading = [] if is_alone else [button(f"{sheet.speaker(row.name)}:", sheet.call("do", HEADING))]
    if not all(tap.die or tap.face for tap in row.taps):
        return [heading, *packed(keys)]
    together = packed([*heading, *keys], MOST_IN_A_ROW)
    return together if len(together) == 1 else [heading, *in_rows(keys, MOST_IN_A_ROW)]


def _tap_button(sheet: Sheet, tap: slate.Tap, label: str) -> Button:
    call = _call(sheet, mark_of(tap))
    return button(f"✓{label}" if tap.chosen else label, call, "success" if tap.chosen else None)


def _option_button(sheet: Sheet, option: Option) -> Button:
    speaker = sheet.speaker
    label = priced(sheet, option) if option.enabled else f"✖ {priced(sheet, option)}"
    if option.warning and option.enabled:
        label += f" ⚠️ {speaker(option.warning)}"
    if option in (standing := standing_answers(sheet.view)) and option.params:
        present = [
            value_label(sheet, param, param.default) for param in option.params if param.default is not None
        ]
        label = f"⚙️ {label}: {', '.join(present)}" if present and len(standing) == 1 else f"⚙️ {label}"
    stands_out = option.odds is not None or (sheet.view.prompt and not sheet.view.prompt.budget)
    style: Style = "primary" if option.enabled and option.primary and stands_out else None
    return button(label, _call(sheet, handle(option.action)), style)
