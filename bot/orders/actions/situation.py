"""Where the author of an order stands, what they hold and what they are asked, part of the way through it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.orders.words.choices import key_of
from engine.battle.intents import acting_unit
from engine.board.grid import Cell, Direction
from engine.protocol.prompt import Option
from engine.protocol.scene import Preview, Unit
from engine.protocol.view import View


@dataclass(frozen=True)
class Situation:
    options: Sequence[Option]
    unit: str | None = None
    """None for a player with several units, until one of them acts."""
    cell: Cell | None = None
    facing: Direction | None = None
    held: str | None = None
    """The key of an item's name."""
    carried: frozenset[str] = frozenset()
    points: int | None = None
    start: Cell | None = None
    """Where the order began."""
    is_current: bool = True
    """The options are those of this very moment."""
    begun: bool = False
    """Something of the order has been done by now."""

    @classmethod
    def of(cls, view: View) -> "Situation":
        me = acting_unit(view)
        gauge = me.gauges.get(view.prompt.budget or "") if me and view.prompt else None
        return cls(
            view.prompt.options if view.prompt else [], points=gauge.value if gauge else None
        ).for_unit(me)

    def for_unit(self, me: Unit | None) -> "Situation":
        if me is None or me.id == self.unit:
            return self
        items = {key: item.in_hand for item in me.items if not item.count and (key := key_of(item.name))}
        held = next(filter(items.get, items), None)
        return replace(
            self,
            unit=me.id,
            cell=me.cell,
            start=me.cell,
            facing=me.facing,
            held=held,
            carried=frozenset(items),
        )

    def holding(self, held: str | None) -> "Situation":
        carried = self.carried
        if held and held not in carried:
            carried = carried - {self.held} | {held}
        return replace(self, held=held, carried=carried)

    def after(self, preview: Preview) -> "Situation":
        cell = preview.path[-1] if preview.path else self.cell
        options = preview.then or self.options
        moved = replace(self, cell=cell, facing=preview.facing or self.facing, points=preview.left)
        return replace(moved, options=options, is_current=bool(preview.then), begun=True)
