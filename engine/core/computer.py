"""What a computer player is given besides its seat's scene."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar, get_args

T = TypeVar("T")

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Whim(Protocol):
    """A computer player's own chance, which has nothing to do with the battle's dice."""

    def random(self) -> float: ...

    def randint(self, a: int, b: int) -> int: ...

    def choice(self, seq: Sequence[T]) -> T: ...
