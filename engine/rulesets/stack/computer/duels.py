"""A rough chance of winning a duel, and what one more clash is expected to make of it."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from math import sqrt, tanh
from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.stack.arithmetic import LEADS, odds_to_win, weapon_modifier
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.position import Position

USUAL_STANCE = 3

CHANCES = [(lead, ways / LEADS.total()) for lead, ways in LEADS.items()]


class Build(NamedTuple):
    """What lasts of a duellist."""

    attack: int
    defence: int
    modifier: int
    tenths: int
    armour: int

    @property
    def best(self) -> int:
        return max(self.attack, self.defence) + self.modifier


class Guard(NamedTuple):
    """How a duellist goes into one clash."""

    bonus: int
    own: int
    """What is added to their margin if they win."""
    given: int
    """What is added to the winner's if they lose."""
    tenths: int
    carried: int = 0

    def margin(self, lead: int, other: "Guard") -> int:
        return max(lead + self.own + other.given, 0) + self.carried if lead > 0 else 0

    def blow(self, lead: int, other: "Guard", armour: int) -> int:
        return max(self.margin(lead, other) - armour, 0) * self.tenths // 10


class Duel(NamedTuple):
    me: Build
    foe: Build
    my_health: float
    foes_health: float

    def chance(self) -> float:
        return _race(self.me, self.foe)(self.my_health, self.foes_health)

    def after(self, mine: Guard, theirs: Guard) -> float:
        """The chance once a clash has been fought and its margin spent on damage."""
        me, foe, my_health, foes_health = self
        race = _race(me, foe)
        blows = _blows(mine, theirs, me.armour, foe.armour)
        return sum(chance * race(my_health - taken, foes_health - dealt) for (dealt, taken), chance in blows)


def duel_of(known: Knowledge, me: Fighter, foe: Fighter) -> Duel:
    mine, theirs = build_of(known.position, me, foe, foe.place), build_of(known.position, foe, me, foe.place)
    return Duel(mine, theirs, known.health(me), known.health(foe))


def rearmed(fighter: Fighter) -> Fighter:
    return replace(fighter, disarmed=False)


def build_of(position: Position, fighter: Fighter, foe: Fighter, place: int) -> Build:
    """A grapple does not last, so it is left to the guard."""
    free = fighter if fighter.held_by is None else replace(fighter, held_by=None)
    return Build(
        attack=fighter.kit.attack,
        defence=fighter.skill(fighter.better_defence),
        modifier=fighter.modifier + weapon_modifier(position, free, foe, place),
        tenths=free.wielded.tenths,
        armour=fighter.kit.armour,
    )


def extremes(build: Build, stance: int, penalty: int, tenths: int, carried: int) -> list[Guard]:
    """Attack and defence, each at its least and its most."""
    return [
        Guard(skill + build.modifier - penalty, way * (stance + more), way * (stance + more), tenths, carried)
        for skill, way in ((build.attack, 1), (build.defence, -1))
        for more in (0, skill)
    ]


@lru_cache(maxsize=2048)
def _blows(
    mine: Guard, theirs: Guard, my_armour: int, foes_armour: int
) -> list[tuple[tuple[int, int], float]]:
    """The damage that may be dealt and taken, with the chance of each."""
    blows: dict[tuple[int, int], float] = defaultdict(float)
    for rolled, chance in CHANCES:
        lead = rolled + mine.bonus - theirs.bonus
        blows[mine.blow(lead, theirs, foes_armour), theirs.blow(-lead, mine, my_armour)] += chance
    return [*blows.items()]


@lru_cache(maxsize=256)
def _race(me: Build, foe: Build) -> Callable[[float, float], float]:
    """Each needs so many won clashes, and the chance of getting them first is nearly normal."""
    wins = odds_to_win(me.best - foe.best)
    losses = odds_to_win(foe.best - me.best)
    mine = min(max(wins / (wins + losses), 0.02), 0.98)
    my_blow = _usual_blow(me, foe)
    foes_blow = _usual_blow(foe, me)

    def chance(my_health: float, foes_health: float) -> float:
        if my_health <= 0 or foes_health <= 0:
            return float(my_health > 0)
        i_need = foes_health / my_blow + 0.5
        they_need = my_health / foes_blow + 0.5
        ahead = (mine * they_need - (1 - mine) * i_need) / sqrt(mine * (1 - mine) * (i_need + they_need))
        return (1 + tanh(0.75 * ahead)) / 2

    return chance


def _usual_blow(winner: Build, loser: Build) -> float:
    one, other = (Guard(build.best, USUAL_STANCE, USUAL_STANCE, build.tenths) for build in (winner, loser))
    harm = sum(chance * dealt for (dealt, _), chance in _blows(one, other, winner.armour, loser.armour))
    return max(harm / (odds_to_win(winner.best - loser.best) or 1), 0.5)
