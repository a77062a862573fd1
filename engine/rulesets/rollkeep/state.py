"""The whole truth of a battle, which only the referee holds."""

from msgspec import UNSET, Struct, UnsetType

from engine.protocol.events import PUBLIC, Event, Seat, Viewer
from engine.rules.toolkit.enemies import Enemies
from engine.rules.toolkit.exits import Exits
from engine.rules.toolkit.standing import Habits
from engine.rulesets.rollkeep.content import Numbers
from engine.rulesets.rollkeep.fighter import Fighter, Guard, Hero, Skill, Squad, are_foes

Stance = dict[Guard, int]
"""The dice given to each defence. With none, defence is given up."""


class Part(Struct, frozen=True):
    skill: Skill
    target: str
    dice: int | None = None
    """None for an even share of whatever the other parts leave."""
    raises: int = 0


class Turn(Struct):
    unit: str
    defended: bool
    draft: list[Part] = []
    spent: int = 0
    """The attack dice that the GM has charged for an attempt."""
    selected: int = 0
    """The place of the part that is being worked on."""


class State(Struct):
    numbers: Numbers
    players: int
    scene: bool = False
    first_blood: bool = False
    mob: int | None = None
    """The side of the brutes whom all the heroes face together, if the rules run them."""
    heroes: list[Hero] = []
    squads: list[Squad] = []
    order: list[Seat] = []
    """The heroes who have rolled initiative, the first to act first."""
    round: int = 0
    """How many have begun."""
    run: int = 1
    turn: Turn | None = None
    """None between rounds, while newcomers choose their first defences."""
    declared: dict[Seat, Stance] = {}
    """First defences, which stay secret until all have been chosen."""
    habits: dict[Seat, Habits] = {}
    time_outs: dict[Seat, int] = {}
    left: list[Seat] = []
    exits: Exits = {}
    unpublished: list[Event] = []
    """The journal, for those who have yet to hear it."""
    over: bool = False
    enemies: Enemies | UnsetType = UNSET

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.heroes, *self.squads]

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.out_in is None]

    @property
    def seats(self) -> int:
        return 1 + max(fighter.seat or 0 for fighter in self.fighters)

    @property
    def shown_round(self) -> int:
        return self.round if self.turn or self.over else self.round + 1

    @property
    def mover(self) -> Fighter | None:
        return self.fighter(self.turn.unit) if self.turn and not self.over else None

    @property
    def newcomers(self) -> list[Hero]:
        """Those who have rolled initiative, and have yet to roll a defence."""
        return [hero for hero in self.heroes if hero.fighting and not (hero.defence or hero.all_out)]

    @property
    def awaited(self) -> list[Seat]:
        if self.over:
            return []
        if mover := self.mover:
            return [] if mover.seat is None else [mover.seat]
        return [hero.seat for hero in self.newcomers if hero.seat not in self.declared]

    @property
    def lineup(self) -> list[Fighter]:
        """Everybody, in the order of a round, and then those who have no place in one."""
        line: list[Fighter] = []
        for hero in map(self.hero, self.order):
            line.append(hero)
            line += [squad for squad in self.squads if squad.leader == hero.seat and not hero.out]
        placed = {fighter.id for fighter in line}
        rest: list[Fighter] = [*self.squads, *self.heroes]
        return line + [fighter for fighter in rest if fighter.id not in placed]

    @property
    def in_the_dark(self) -> set[Viewer]:
        """The seats that do not know of the fight.

        As long as a player's is among them, so is the public, and so is whoever left without learning of it.
        """
        unaware = {
            fighter.seat
            for fighter in self.standing
            if fighter.awareness == "unaware" and fighter.seat is not None
        }
        if self.over or not unaware:
            return set()
        if min(unaware) >= self.players:
            return unaware
        knowing = {fighter.seat for fighter in self.fighters if fighter.awareness != "unaware"}
        return unaware | {PUBLIC} | {seat for seat in range(self.players) if seat not in knowing}

    def fighter(self, unit: str) -> Fighter:
        if unit.startswith("b"):
            return self.squads[int(unit[1:]) - 1]
        return self.hero(int(unit[1:]) - 1)

    def hero(self, seat: Seat) -> Hero:
        return next(hero for hero in self.heroes if hero.seat == seat)

    def band(self, seat: Seat) -> list[Fighter]:
        """Those whom a seat commands, its hero first."""
        return [fighter for fighter in self.fighters if fighter.seat == seat]

    def company(self, fighter: Fighter) -> list[Fighter]:
        """Those who know whatever this one knows."""
        return [fighter] if fighter.seat is None else self.band(fighter.seat)

    def foes_of(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.standing if are_foes(fighter.side, other.side, self.mob)]
