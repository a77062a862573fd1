"""One word, cell, name or number of an order."""

from dataclasses import dataclass, field

from bot.orders.vocabulary import ACTING, Role, Senses
from engine.board.grid import Cell


@dataclass(frozen=True)
class Token:
    """It keeps every meaning that it may have, for its verb to choose from."""

    start: int
    end: int
    senses: Senses = field(default_factory=dict)
    cell: Cell | None = None
    units: frozenset[str] = frozenset()
    number: int | None = None
    after: Role | None = None
    """The preposition that leads up to it."""
    leading: bool = False
    """It comes before its verb."""

    def has(self, *roles: Role) -> bool:
        return any(role in self.senses for role in roles)

    def means(self, role: Role) -> frozenset[str]:
        return self.senses.get(role, frozenset())

    @property
    def actions(self) -> frozenset[str]:
        return next((self.senses[role] for role in ACTING if role in self.senses), frozenset())

    @property
    def is_own_tag(self) -> bool:
        return bool(self.means(Role.TAG))

    @property
    def is_figure(self) -> bool:
        """A number that no word has claimed."""
        return self.number is not None and not self.has(Role.PARAM, Role.POOL)

    @property
    def matters(self) -> bool:
        valued = self.cell or self.units or self.number is not None or self.means(Role.TIMES)
        return bool(valued) or self.has(*ACTING, Role.THING, Role.PARAM, Role.SIDE, Role.FACING, Role.AGAIN)
