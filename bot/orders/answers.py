"""What reading a message comes to: an order, a question, or one of three ways to say no."""

from collections.abc import Sequence

from msgspec import Struct

from engine.protocol.order import Order
from engine.protocol.prompt import Action, Option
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
    order: Order
    """The steps of the turn, with their conditions and the player's prose."""


class Malformed(Refusal):
    """The words do not make an order."""


class Illegal(Refusal):
    """The order is clear, and its author can know that the rules forbid it."""


class Ambiguous(Refusal):
    """Nothing is done until the player picks a reading. Each of them is whole and legal."""

    def __init__(self, key: str, /, readings: list[Reading], **args: int | str | Text) -> None:
        super().__init__(key, **args)
        self.readings = readings
        self.has_best = False
        """The first reading is probably what was meant."""
        self.passed: Sequence[str] = ()
        """The words that play no part in it."""


class Again(Refusal):
    """The message asks for the player's latest action once more, which no view names."""


class Question(Refusal):
    """The message asks about a plan, or failing one, about some options."""

    def __init__(self, reading: Reading | None, options: list[Option], obstacle: Text | None) -> None:
        super().__init__("orders-question")
        self.reading, self.options = reading, options
        self.obstacle = obstacle
        """Why the plan is not legal."""


def quoted(words: str) -> str:
    """On one line, and short enough to stand in a sentence."""
    line = " ".join(words.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[: _LONGEST_QUOTE - 1]}…"
