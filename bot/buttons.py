"""Buttons. A callback button carries a command, so that tapping and typing come to the same."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Literal, NamedTuple, Self

from aiogram.types import DisabledButton, WebAppInfo
from aiogram.types import InlineKeyboardButton as Button

from bot.shortening import numbers_within

MOST_DATA_BYTES = 64
MOST_IN_A_ROW = 8
MOST_BUTTONS = 100
MOST_ROWS = 6
"""Of a panel. They take half of a small phone's screen."""
ROW_CHARACTERS = 32
"""About what fits across a small phone."""

Style = Literal["primary", "success", "danger"] | None
Row = Sequence[Button | None]


class Call(NamedTuple):
    command: str
    room: str = ""
    args: str = ""

    @classmethod
    def unpack(cls, data: str) -> Self:
        """Any data at all makes some call, for a client can send what no button holds."""
        return cls(*data.split("|", 2))

    def pack(self) -> str:
        return "|".join(self).rstrip("|")

    @property
    def fits(self) -> bool:
        return len(self.pack().encode()) <= MOST_DATA_BYTES


def button(label: str, call: Call, style: Style = None) -> Button:
    return Button(text=label, callback_data=call.pack(), style=style)


def disabled(label: str, call: Call) -> Button:
    """Takes no taps. A Bot API server before 10.3 has no such buttons, and there a tap sends the call."""
    return Button(text=label, callback_data=call.pack(), disabled=DisabledButton())


def link(label: str, url: str, style: Style = None) -> Button:
    return Button(text=label, url=url, style=style)


def app_button(label: str, url: str | None, style: Style = "primary") -> Button | None:
    """For private chats only. There is none when the Mini App is off."""
    return Button(text=label, web_app=WebAppInfo(url=url), style=style) if url else None


def in_rows(buttons: Iterable[Button], width: int) -> list[Row]:
    listed = list(buttons)
    return [listed[start : start + width] for start in range(0, len(listed), width)]


def in_pages(rows: list[Row]) -> list[list[Row]]:
    """Each page leaves one of MOST_ROWS for the way to the others. There is always a first."""
    return [rows[start : start + MOST_ROWS - 1] for start in range(0, len(rows) or 1, MOST_ROWS - 1)]


def one_page(rows: list[Row], number: int, room: int) -> tuple[list[Row], int | None]:
    """A page of the rows, and the number of the next if there are several. The first follows the last."""
    count = ceil(len(rows) / room)
    number = number if number < count else 0
    return rows[number * room :][:room], (number + 1) % count if count > 1 else None


def packed(buttons: Iterable[Button], most: int = 3) -> list[Row]:
    """A row's buttons are equally wide, so its longest label decides how many fit."""
    rows: list[list[Button]] = []
    for new in buttons:
        row = [*rows[-1], new] if rows else []
        if 0 < len(row) <= most and len(row) * max(len(other.text) for other in row) <= ROW_CHARACTERS:
            rows[-1] = row
        else:
            rows.append([new])
    return list(rows)


def fitted(row: list[Button]) -> list[Button]:
    """A phone cuts the end off a long label, so one whose numbers would go with it loses letters instead."""
    labels = [numbers_within(key.text, ROW_CHARACTERS // len(row)) for key in row]
    return [
        key if label == key.text else key.model_copy(update={"text": label})
        for key, label in zip(row, labels, strict=True)
    ]
