"""A list whose items are made each time that they are read, so that a long log is never in memory whole."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class LazyList(Sequence[T], Generic[S, T]):
    def __init__(self, make: Callable[[S], T], sources: Sequence[S]) -> None:
        self._make = make
        self._sources = sources

    def __len__(self) -> int:
        return len(self._sources)

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self._sources)

    def __getitem__(self, place: int | slice) -> Any:
        if isinstance(place, slice):
            return LazyList(self._make, self._sources[place])
        return self._make(self._sources[place])
