"""The figures of the rules, and the names of the actions that they price."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from engine.rules.content import Flaw, Strict
from engine.rules.toolkit.time_outs import TimeOutLimit

Blow = Literal["ordinary_attack", "advanced_attack", "weapon_attack"]
Bolt = Literal["weak_magic", "medium_magic", "strong_magic"]
Attack = Literal[Blow, Bolt]
Remedy = Literal["medicine", "healing_magic", "energy_magic"]
Dodge = Literal["dodge", "magic_dodge"]
Spell = Literal[Bolt, "magic_dodge", "healing_magic", "energy_magic"]

BLOWS: tuple[Blow, ...] = get_args(Blow)
ATTACKS: tuple[Attack, ...] = get_args(Attack)
REMEDIES: tuple[Remedy, ...] = get_args(Remedy)
DODGES: tuple[Dodge, ...] = get_args(Dodge)
SPELLS: tuple[Spell, ...] = get_args(Spell)

DODGE_DIE = 6
MOST_POINTS = 999
MOST_LEVEL = 10

Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
Amount = Annotated[int, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=1, le=100)]


class Price(Strict, frozen=True):
    tp: Count
    energy: Amount = 0


class Deed(Price, frozen=True):
    """Something that takes or restores an amount, rolled evenly."""

    least: Amount
    most: Amount

    @property
    def mean(self) -> float:
        return (self.least + self.most) / 2

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.least > self.most:
            raise Flaw("energy-flaw-range", least=self.least, most=self.most)
        return self


class Evasion(Price, frozen=True):
    needs: Annotated[int, Field(ge=2, le=DODGE_DIE)]

    @property
    def odds(self) -> float:
        return round((DODGE_DIE + 1 - self.needs) / DODGE_DIE, 3)


class Numbers(Strict, frozen=True):
    health: Points
    energy: Points
    turn_points: Count
    turn_points_a_level: Amount
    first_leftover: Amount
    tired: Points
    exhausted: Points
    critical: Points
    critical_rises_from: Count
    critical_rises_by: Amount
    armour: Amount
    heavy_armour_drain: Amount
    rest: Amount
    mishap: Amount
    grave_wound: Count
    healing_turns: Count
    last_round: Count
    time_outs: TimeOutLimit
    attacks: dict[Attack, Deed]
    remedies: dict[Remedy, Deed]
    dodges: dict[Dodge, Evasion]

    def allowance(self, level: int) -> int:
        return self.turn_points + self.turn_points_a_level * (level - 1)

    @model_validator(mode="after")
    def _leave_room_to_fight(self) -> Self:
        if missing := {*ATTACKS, *REMEDIES, *DODGES} - {*self.attacks, *self.remedies, *self.dodges}:
            raise Flaw("energy-flaw-unpriced", action=min(missing))
        if self.critical >= self.health:
            raise Flaw("energy-flaw-health", critical=self.critical)
        if not self.exhausted <= self.tired < self.energy - self.heavy_armour_drain:
            raise Flaw("energy-flaw-energy")
        return self
