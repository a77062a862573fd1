"""Where the author of an order stands, what they hold and what they are asked, part of the way through it."""

from dataclasses import dataclass, replace

from bot.orders.choices import key_of
from engine.board.grid import Cell, Direction
from engine.protocol.prompt import Option
from engine.protocol.scene import Preview, Unit
from engine.protocol.view import View


@dataclass(frozen=True)
class Situation:
    options: list[Option]
    unit: str | None = None
    """None for a player with several units, until one of them acts."""
    cell: Cell | None = None
    facing: Direction | None = None
    held: str | None = None
    """The key of an item's name."""
    carried: frozenset[str] = frozenset()
    begun: bool = False
    """Something of the order has been done by now."""

    @classmethod
    def of(cls, view: View) -> "Situation":
        me = acting_unit(view)
        return cls(view.prompt.options if view.prompt else []).for_unit(me)

    def for_unit(self, me: Unit | None) -> "Situation":
        if me is None or me.id == self.unit:
            return self
        items = {key: item.in_hand for item in me.items if (key := key_of(item.name))}
        held = next(filter(items.get, items), None)
        return replace(self, unit=me.id, cell=me.cell, facing=me.facing, held=held, carried=frozenset(items))

    def holding(self, held: str | None) -> "Situation":
        carried = self.carried
        if held and held not in carried:
            carried = carried - {self.held} | {held}
        return replace(self, held=held, carried=carried)

    def after(self, preview: Preview) -> "Situation":
        cell = preview.path[-1] if preview.path else self.cell
        options = preview.then or self.options
        return replace(self, options=options, cell=cell, facing=preview.facing or self.facing, begun=True)


def acting_unit(view: View) -> Unit | None:
    mine = [unit for unit in view.units if unit.mine and not unit.out]
    return mine[0] if len(mine) == 1 else next((unit for unit in mine if unit.active), None)
