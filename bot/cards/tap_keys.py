"""The buttons for the taps on a prompt's slates."""

from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import MOST_IN_A_ROW, Call, Row, button, packed
from bot.cards import Sheet
from bot.cards.dice import face
from bot.cards.labels import percent
from bot.taps import HEADING, mark_of
from engine.protocol import slate


def call_of(sheet: Sheet, name: str) -> Call:
    return sheet.call("do", f"{sheet.view.seq} {name}")


def tap_button(sheet: Sheet, tap: slate.Tap, label: str) -> Button:
    call = call_of(sheet, mark_of(tap))
    return button(f"✓{label}" if tap.chosen else label, call, "success" if tap.chosen else None)


def keys_of(sheet: Sheet, row: slate.Row) -> list[Row]:
    """Signs and dice are narrow, so more of them go in a row than of words."""
    keys = [tap_button(sheet, tap, _label(sheet, tap)) for tap in row.taps]
    return packed(keys, MOST_IN_A_ROW if all(tap.die or tap.face for tap in row.taps) else 3)


def side_by_side(sheet: Sheet, rows: list[slate.Row]) -> list[Row] | None:
    """Each row's taps in one row of buttons, after its name. None if some row has no room for that."""
    if len(rows) == 1:
        return keys_of(sheet, rows[0])
    laid: list[Row] = []
    lone = []
    for row in rows:
        name = row.tag or sheet.speaker(row.name)
        if len(row.taps) == 1:
            lone.append(tap_button(sheet, row.taps[0], f"{name}: {_label(sheet, row.taps[0])}"))
            continue
        keys = (tap_button(sheet, tap, _label(sheet, tap)) for tap in row.taps)
        line, *overflow = packed([button(f"{name}:", sheet.call("do", HEADING)), *keys], MOST_IN_A_ROW)
        if overflow:
            return None
        laid.append(line)
    return [*packed(lone, MOST_IN_A_ROW), *laid]


def opener(sheet: Sheet, row: slate.Row, page: str) -> Button:
    """Leads to a page of the row's taps, and says how the row stands."""
    chosen = [face(tap.die) for tap in row.taps if tap.chosen and tap.die]
    odds = [] if row.odds is None else [percent(row.odds)]
    return button(" ".join([sheet.speaker(row.name), *chosen, *odds, "›"]), call_of(sheet, page))


def _label(sheet: Sheet, tap: slate.Tap) -> str:
    # A lesson closes all but one, and the rest are what its step talks about.
    if tap.reason and not sheet.view.tutorial:
        return "·"
    return face(tap.die) if tap.die else tap.face or sheet.speaker(tap.label)
