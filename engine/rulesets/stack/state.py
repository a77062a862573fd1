"""The whole truth of a battle: what everybody knows, and beside it the rolls and what follows from them."""

from collections.abc import Iterable

from msgspec import UNSET, Struct, UnsetType

from engine.protocol.events import GM, PUBLIC, Die, Seat, Viewer
from engine.rules.toolkit.enemies import Enemies
from engine.rules.toolkit.exits import Exits
from engine.rules.toolkit.standing import Habits
from engine.rulesets.stack.position import Clash, Position

Addends = dict[str, int]
"""What is added up, by the ids of its labels."""


class Roll(Struct):
    dice: list[Die]
    open: bool = False
    """Every opponent has declared, so it is hidden from nobody."""
    untold: list[Viewer] = []

    @property
    def total(self) -> int:
        return sum(die.value for die in self.dice)


class Reckoning(Struct):
    """The figures of a clash that has been fought."""

    bonuses: tuple[Addends, Addends]
    """What the seeker and the sought added to their rolls."""
    margin_terms: Addends = {}
    damage: int = 0
    wound: int = 0
    """So much of the damage as has yet to be taken from the loser's `hp`."""
    untold: list[Viewer] = []

    @property
    def margin(self) -> int:
        return sum(self.margin_terms.values())


class State(Struct):
    melee: Position
    rolls: dict[Seat, Roll] = {}
    reckonings: list[Reckoning] = []
    """One for each clash of the round that has been fought."""
    run: int = 0
    habits: dict[Seat, Habits] = {}
    time_outs: dict[Seat, int] = {}
    dealt: dict[Seat, int] = {}
    exits: Exits = {}
    enemies: Enemies | UnsetType = UNSET

    @property
    def clashes(self) -> list[tuple[Clash, Reckoning]]:
        return list(zip(self.melee.round.fought, self.reckonings, strict=True))

    def knows(self, viewer: Viewer, *rollers: Seat) -> bool:
        """Whether the viewer may know the rolls of all of these."""
        if viewer == GM or viewer in self.melee.round.declared:
            return True
        fighters = self.melee.fighters
        side = None if viewer == PUBLIC else fighters[viewer].side
        return all(self.rolls[seat].open or fighters[seat].side == side for seat in rollers)

    def health(self, seat: Seat) -> int:
        return self.melee.fighters[seat].hp - wounds(self.clashes, seat)

    def enter_wounds(self, seat: Seat) -> None:
        """Makes their true health common knowledge."""
        fighter = self.melee.fighters[seat]
        fighter.hp = self.health(seat)
        fighter.max_hp = max(fighter.hp, fighter.max_hp)
        for clash, reckoning in self.clashes:
            if clash.loser == seat:
                reckoning.wound = 0


def wounds(clashes: Iterable[tuple[Clash, Reckoning]], seat: Seat) -> int:
    return sum(reckoning.wound for clash, reckoning in clashes if reckoning.wound and clash.loser == seat)
