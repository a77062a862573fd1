"""Playing against the computer: its levels and its chance."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar, get_args

from engine.protocol.prompt import Choice, Param
from engine.protocol.text import phrase

T = TypeVar("T")

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

LEVEL = Param(
    name="level",
    kind="choice",
    label=phrase("computer-level"),
    choices=[Choice(value=level, label=phrase(f"computer-level-{level}")) for level in LEVELS],
)


class RandomSource(Protocol):
    """A computer player's own chance, which has nothing to do with the battle's dice."""

    def random(self) -> float: ...

    def randint(self, a: int, b: int) -> int: ...

    def choice(self, seq: Sequence[T]) -> T: ...
