"""Playing against the computer: its levels and its chance, and the lessons of a first practice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar, get_args

from engine.core.text import Text

T = TypeVar("T")

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Whim(Protocol):
    """A computer player's own chance, which has nothing to do with the battle's dice."""

    def random(self) -> float: ...

    def randint(self, a: int, b: int) -> int: ...

    def choice(self, seq: Sequence[T]) -> T: ...


class Lesson(NamedTuple):
    """A hint for someone who has never played."""

    id: str
    text: Text
