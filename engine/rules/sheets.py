"""What lasts of a character from one battle to the next, and how a ruleset reads it.

A sheet goes into a battle's record, which anyone may have afterwards. So it holds only what the rules use,
and never a name or a note. It is no part of a standing, which everybody is shown.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.scene import Gauge
from engine.protocol.text import Text

MOST_LEVEL = 10

ContentT = TypeVar("ContentT")
StateT = TypeVar("StateT")


class Sheet(Struct, frozen=True):
    level: int = 1
    losses: dict[str, int] = {}
    """How far each gauge is below its maximum, so that a wound outlasts a change of the maximum."""
    weapons: list[str] = []
    """The first are taken into a battle, and the rest stay in the pack."""
    items: dict[str, int] = {}
    portrait: str | None = None
    """None for the kit's own."""
    fallen: bool = False


class Supply(NamedTuple):
    """A kind of item."""

    name: Text
    most: int
    """That one character can carry."""


class Sheets(ABC, Generic[ContentT, StateT]):
    """One ruleset's. Whatever is on a sheet that its content lacks stays there untouched."""

    portraits: Sequence[str]
    wielded: int = 1
    """How many of a sheet's weapons are taken into a battle."""
    fewest_weapons: int = 0

    def __init__(self, content: ContentT) -> None:
        self.content = content

    @property
    def weapons(self) -> Mapping[str, Text]:
        return {}

    @property
    def supplies(self) -> Mapping[str, Supply]:
        return {}

    @abstractmethod
    def issued(self, kit: str) -> Sheet:
        """A new character's."""

    @abstractmethod
    def rested(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        """The gauges that last, health first, with no losses. One that rests at 0 counts them upwards."""

    @abstractmethod
    def after(self, state: StateT, brought: Sequence[Sheet]) -> list[Sheet]:
        """What the battle has made of the sheets that the first seats brought to it."""

    def gauges(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        def lessened(name: str, full: Gauge) -> Gauge:
            loss = sheet.losses.get(name, 0)
            value = min(max(full.value - loss if full.value else loss, 0), full.max)
            return replace(full, value=value)

        gauges = {name: lessened(name, full) for name, full in self.rested(kit, sheet).items()}
        if sheet.fallen:
            health = next(iter(gauges))
            gauges[health] = replace(gauges[health], value=0)
        return gauges

    def is_spent(self, gauges: Mapping[str, Gauge]) -> bool:
        """Whether one with these gauges has fallen."""
        return not next(iter(gauges.values())).value


def nonzero(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count > 0}


def rearmed(brought: Sheet, taken: Sequence[str], held: Sequence[str]) -> list[str]:
    """The sheet's weapons, once those that were taken into a battle have given way to those now held."""
    pack = [*brought.weapons]
    for weapon in taken:
        if weapon in pack:
            pack.remove(weapon)
    return brought.weapons if sorted(taken) == sorted(held) else [*held, *pack]


def in_hand(sheet: Sheet, known: Mapping[str, object], count: int = 1) -> list[str]:
    return [weapon for weapon in sheet.weapons if weapon in known][:count]
