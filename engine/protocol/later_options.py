"""The options that a plan leads to, which cost more than its preview and are seldom all read."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from engine.protocol.prompt import Option


class LaterOptions(Sequence[Option]):
    """They are worked out when they are asked for. There is always at least one."""

    def __init__(self, offer: Callable[[Collection[str] | None], list[Option]]) -> None:
        """`offer` gives the options of some actions, or of all."""
        self.offer = offer

    @cached_property
    def _all(self) -> list[Option]:
        return self.offer(None)

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Option]:
        return iter(self._all)

    def __getitem__(self, place: int | slice) -> Any:
        return self._all[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._all == [*other]

    def __hash__(self) -> int:
        return hash(tuple(option.action for option in self))


def options_of(options: Sequence[Option], actions: Collection[str]) -> list[Option]:
    """Without working out any others."""
    if isinstance(options, LaterOptions):
        return options.offer(actions)
    return [option for option in options if option.action in actions]
