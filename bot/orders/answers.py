"""What reading an order comes to: a plan's steps, or one of three ways to say no."""

from msgspec import Struct

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import Text

_LONGEST_QUOTE = 60


class Step(Struct, frozen=True):
    action: Action
    words: str
    """The part of the order that it came from, as typed."""
    standing: bool = False
    """It sets a standing answer, and so is no part of the turn."""


class Reading(Struct, frozen=True):
    label: Text
    """What tells it from the other readings; short enough for a button."""
    steps: list[Step]


class Malformed(Refusal):
    """The words do not make an order."""


class Illegal(Refusal):
    """The order is clear, and its author can know that the rules forbid it."""


class Ambiguous(Refusal):
    """The order can be carried out in several ways, each of them whole and legal."""

    def __init__(self, key: str, /, readings: list[Reading], **args: int | str | Text) -> None:
        super().__init__(key, **args)
        self.readings = readings


def quoted(words: str) -> str:
    """On one line, and short enough to stand in a sentence."""
    line = " ".join(words.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[: _LONGEST_QUOTE - 1]}…"
