"""One fighter, and the handling of their guns."""

from msgspec import Struct

from engine.board.field import Area, Field
from engine.board.grid import Cell, Direction, direction_to
from engine.board.sight import cone
from engine.protocol.events import Seat
from engine.protocol.text import Text
from engine.rules.toolkit.fighters import Seated
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.content import Attack, Icon


class Look(Struct, frozen=True):
    """All that can be told of a gun by looking at it."""

    id: str
    icon: Icon
    name: str | None = None


class Gun(Struct):
    id: str
    icon: Icon
    damage: int
    magazine: int
    head: bool
    rounds: int
    name: str | None = None
    """For a group's own weapon."""

    @property
    def look(self) -> Look:
        return Look(id=self.id, icon=self.icon, name=self.name)


class Fighter(Struct, Seated):
    seat: Seat
    side: int
    kit: str
    cell: Cell
    facing: Direction
    hp: int
    max_hp: int
    max_ap: int
    knife: int
    guns: list[Gun]
    """The main one comes first."""
    hand: int | None = None
    """Which of the guns is in hand; None until one is drawn."""
    frozen: bool = False
    time_outs: int = 0
    """Of their latest turns, in a row."""
    out_on: int | None = None
    """The turn on which they fell or left."""
    damage_dealt: int = 0
    kills: int = 0
    kit_name: str | None = None
    """For a group's own kit."""
    alias: Text | None = None

    @property
    def out(self) -> bool:
        return self.out_on is not None

    @property
    def gun(self) -> Gun | None:
        return None if self.hand is None else self.guns[self.hand]

    @property
    def held(self) -> Gun:
        """The gun in hand, for an action that is offered only when there is one."""
        return self.guns[self.hand or 0]

    @property
    def spare(self) -> Gun:
        return self.guns[0 if self.hand else 1]

    def allowance(self, terms: Conditions) -> int:
        """The action points that a turn starts with."""
        return min(self.max_ap, terms.numbers.wounded_ap) if terms.is_wounded(self.hp) else self.max_ap

    def cone(self, field: Field) -> Area:
        return cone(field, self.cell, self.facing)

    def attack_towards(self, cell: Cell, kind: Attack) -> None:
        """Faces the cell, and spends a round if it is a shot."""
        self.facing = direction_to(self.cell, cell)
        if kind != "knife":
            self.held.rounds -= 1

    def swap_for(self, found: Gun) -> Gun:
        """Takes a gun in place of the one in hand, or else of the main one, and gives that one up."""
        self.hand = self.hand or 0
        given_up = self.guns[self.hand]
        self.guns[self.hand] = found
        return given_up
