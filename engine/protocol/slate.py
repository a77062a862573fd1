"""A small table beside the field: an order of play, a chain of interruptions, dice to be shared out."""

from typing import Any, Literal

from msgspec import Struct

from engine.protocol.events import Die
from engine.protocol.text import Phrase, Text


class Tap(Struct, frozen=True):
    """A whole answer to the prompt, given with one tap."""

    label: Text
    action: str
    args: dict[str, Any] = {}
    face: str | None = None
    """A sign or two, such as "+", to show in place of the label."""
    word: Text | None = None
    """What the sign counts or does, such as "die"."""
    die: Die | None = None
    """A die to show in place of the label."""
    chosen: bool = False
    """It is how things already stand."""
    reason: Phrase | None = None
    """Why it cannot be taken now. It is listed all the same, so that its neighbours keep their places."""


class Row(Struct, frozen=True):
    name: Text
    side: int | None = None
    unit: str | None = None
    note: Text | None = None
    dice: list[Die] = []
    value: int | None = None
    odds: float | None = None
    state: Literal["plain", "active", "waiting", "done", "out"] = "plain"
    depth: int = 0
    """How far it is nested under the rows above."""
    taps: list[Tap] = []
    """Only on a prompt's slates."""
    tag: str | None = None
    """A sign or two that can stand for the name, such as its number."""


class Slate(Struct, frozen=True):
    id: str
    title: Text
    rows: list[Row]
    narrow: bool = False
    """It stands side by side with the next narrow one."""
