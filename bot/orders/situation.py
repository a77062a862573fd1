"""Where the author of an order stands, and what they hold, part of the way through it."""

from dataclasses import dataclass

from engine.core.grid import Cell, Direction
from engine.core.scene import Preview
from engine.core.text import Phrase
from engine.core.view import View


@dataclass(frozen=True)
class Situation:
    cell: Cell | None
    """None without a board, or for a player who has several units."""
    facing: Direction | None
    held: str | None
    """The key of an item's name."""
    carried: frozenset[str]

    @classmethod
    def of(cls, view: View) -> "Situation":
        mine = [unit for unit in view.units if unit.mine and not unit.out]
        if len(mine) != 1:
            return cls(None, None, None, frozenset())
        [me] = mine
        items = {item.name.key: item.in_hand for item in me.items if isinstance(item.name, Phrase)}
        return cls(me.cell, me.facing, next(filter(items.get, items), None), frozenset(items))

    def after(self, preview: Preview, held: str | None) -> "Situation":
        cell = preview.path[-1] if preview.path else self.cell
        carried = self.carried
        if held and held not in carried:
            carried = carried - {self.held} | {held}
        return Situation(cell, preview.facing or self.facing, held, carried)
