"""The whole truth of a battle: what everybody sees, and the little that each player keeps to themselves."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import astuple, replace

from engine.board.field import Field, field_of
from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.lottery import Throws
from engine.rules.toolkit.enemies import Enemies
from engine.rules.toolkit.exits import Exits
from engine.rulesets.energy.content.numbers import Attack, Dodge, Numbers
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.house_rules import HouseRules

Answer = Literal[Dodge, "take_hit"]
Habit = Literal["ask", "sensible", Answer]
"""A standing answer to the dodge question."""


class Threat(Struct, frozen=True):
    """The mover's attack, paid for and waiting for its target's answer."""

    attack: Attack
    target: Seat


class PublicState(Struct, kw_only=True):
    """All that is in plain sight."""

    numbers: Numbers
    house: HouseRules
    scene: bool
    ground: str
    herbs: list[Cell]
    fighters: list[Fighter]
    """By seat."""
    lots: list[Throws]
    order: list[Seat]
    round: int = 1
    turn: int = 1
    moving: Seat
    threat: Threat | None = None
    attacks_made: int = 0
    ruled_damage: int | None = None
    """The GM's figure for the next attack."""
    winners: list[Seat] | None = None
    """None until the battle has ended."""
    exits: Exits = {}
    revision: int = 0

    @property
    def field(self) -> Field:
        return field_of(self.ground)

    @property
    def mover(self) -> Fighter:
        return self.fighters[self.moving]

    @property
    def asked(self) -> Fighter:
        """The target of an attack that waits for an answer, or else the mover."""
        return self.fighters[self.threat.target if self.threat else self.moving]

    @property
    def awaited(self) -> Seat | None:
        """None when the battle has ended, or a scene waits for its GM."""
        if self.winners is not None or not self.mover.conscious or self.party_is_down:
            return None
        return self.asked.seat

    @property
    def on_field(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.on_field]

    @property
    def party_is_down(self) -> bool:
        """The GM's fighters would take turns for ever, so a scene stops here."""
        return self.scene and self.fighters[0].side not in self.sides_awake

    @property
    def sides_awake(self) -> set[int]:
        return {fighter.side for fighter in self.fighters if fighter.conscious}

    @property
    def last_round(self) -> int | None:
        return None if self.scene else self.numbers.last_round

    @property
    def critical(self) -> int:
        return self.critical_in(self.round)

    def health_of(self, fighter: Fighter) -> int:
        """When unhurt."""
        return fighter.most_hp or self.numbers.health

    def critical_in(self, round_: int) -> int:
        numbers = self.numbers
        rises = max(round_ - numbers.critical_rises_from + 1, 0) if self.house.critical == "rising" else 0
        return min(numbers.critical + rises * numbers.critical_rises_by, numbers.health)

    def foes_of(self, fighter: Fighter) -> list[Fighter]:
        """The conscious ones."""
        return [other for other in self.fighters if other.side != fighter.side and other.conscious]

    def copied(self) -> "PublicState":
        """One that a plan can be tried on."""
        own = {"fighters": [replace(fighter) for fighter in self.fighters], "herbs": [*self.herbs]}
        return replace(self, **own)


class State(PublicState, kw_only=True):
    habits: dict[Seat, Habit] = {}
    rest: list[Action] = []
    """What is left of the mover's typed order."""
    absent: list[Seat] = []
    """Those who let a dodge question time out in this turn, and so are not asked again in it."""
    enemies: Enemies | UnsetType = UNSET

    def in_plain_sight(self) -> PublicState:
        return PublicState(**dict(zip(PublicState.__struct_fields__, astuple(self), strict=False)))
