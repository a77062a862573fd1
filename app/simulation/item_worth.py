"""What an item is worth to a kit: the same bouts are fought with it and without it."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from app.errors import CannotStart
from app.simulation.tally import Z
from engine.rules.content import KITS
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset


class ItemWorth(NamedTuple):
    kit: str
    item: str
    pairs: Counter[tuple[bool, bool]]
    """How often the kit won a bout with the item, and the same bout without it."""

    @property
    def rates(self) -> tuple[float, float]:
        """With the item, and without."""
        whole, pairs = self.pairs.total(), self.pairs
        both = pairs[True, True]
        return (both + pairs[True, False]) / whole, (both + pairs[False, True]) / whole

    @property
    def change(self) -> float:
        return self.rates[1] - self.rates[0]

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's for paired trials, which adds half a pair of each kind, and so is never empty."""
        whole = self.pairs.total() + 2
        gained, lost = self.pairs[False, True] + 0.5, self.pairs[True, False] + 0.5
        spread = Z * sqrt(gained + lost - (gained - lost) ** 2 / whole)
        return max(-1.0, (gained - lost - spread) / whole), min(1.0, (gained - lost + spread) / whole)


def worth_of(kit: str, item: str, carrying: Iterable[str | None], lacking: Iterable[str | None]) -> ItemWorth:
    """From the kit that won each bout, both times."""
    pairs = Counter((one == kit, other == kit) for one, other in zip(carrying, lacking, strict=True))
    return ItemWorth(kit, item, pairs)


def rules_without(rules: AnyRuleset, kit: str, item: str) -> AnyRuleset:
    """Raises CannotStart unless the kit carries the item."""
    entry = rules.content.kits[kit].model_dump(mode="json")
    carried = entry.get("items", {})
    if item not in carried:
        raise CannotStart(f"{kit} carries no {item!r}: it has {', '.join(carried) or 'no items'}.")
    del carried[item]
    return extended(rules, {KITS: {kit: entry}})
