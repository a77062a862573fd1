"""How `hard` fights: it searches its own turn, and weighs each way of ending it against the enemy's next."""

from collections.abc import Iterator
from functools import cache
from math import tanh
from operator import itemgetter
from typing import NamedTuple

from engine.board.grid import Cell
from engine.protocol.prompt import Action
from engine.rulesets.energy.computer.finishing import Arsenal, depth_for, odds_to_fell, strikes_of
from engine.rulesets.energy.computer.movement import move_to, retreats, vantage
from engine.rulesets.energy.computer.offence import chosen_target, energy_next_turn, go_for
from engine.rulesets.energy.content.numbers import BLOWS, Attack
from engine.rulesets.energy.dodging import could_fell, sensible_answer
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import drain_of, knows
from engine.rulesets.energy.state import Answer, PublicState, Threat

ENERGY_WORTH = 0.7
"""In points of health, as are the next two."""
TIREDNESS = 25
CLEAR_LEAD = 25
"""It is taken to win nine times in ten."""
MOST_DODGES = 2


class _Point(NamedTuple):
    """How a turn may stand after some attacks."""

    tp: int
    energy: int
    left: int
    """The enemy's health above the mark."""
    dodged: int = 0
    walked: int = 0
    attacks: int = 0


def best_step(battle: PublicState) -> Action | None:
    """An attack, the walk that it needs, or a retreat. None if it is best to stay and strike no more."""
    if (foe := chosen_target(battle)) is None:
        return None
    me, duel = battle.mover, _Duel(battle, foe)
    now = _Point(me.tp, me.energy, foe.hp - battle.critical)
    stopping, cell = max(duel.endings(now), key=itemgetter(0))
    striking, attack = max(duel.attacks(now), key=itemgetter(0), default=(0, None))
    if attack and striking > stopping:
        return go_for(battle, attack, foe)
    return None if cell == me.cell else move_to(cell)


def best_answer(battle: PublicState, threat: Threat) -> Answer:
    """Energy that will not come back is kept for attacks, and for the blows that could fell."""
    may_dodge = could_fell(battle, threat) or knows(battle.fighters[threat.target], "energy_magic")
    return sensible_answer(battle, threat) if may_dodge else "take_hit"


class _Duel:
    """The mover's odds against one enemy. Of the rolls that do not fell, it tries only the mean."""

    def __init__(self, battle: PublicState, foe: Fighter) -> None:
        me, numbers = battle.mover, battle.numbers
        self.battle, self.me, self.foe, self.numbers = battle, me, foe, numbers
        self.dodge = numbers.dodges["dodge"]
        self.strikes = strikes_of(battle, me, foe)
        ways = {attack: vantage(battle, attack, foe.cell, me.tp) for attack in self.strikes}
        self.steps = {attack: way[1] for attack, way in ways.items() if way}
        self.retreats = retreats(battle, foe)
        self.floor = numbers.exhausted + drain_of(battle, me)
        self.may_faint = battle.foes_of(me) == [foe] and not battle.scene
        self.foes_dodges = self._dodges(foe, foe.tp, foe.energy)
        feared = strikes_of(battle, foe, me)
        bolts = tuple(strike for attack, strike in feared.items() if attack not in BLOWS)
        self.from_near = Arsenal(tuple(feared.values()), numbers.tired, self.dodge.odds)
        self.from_afar = self.from_near._replace(strikes=bolts)
        has_acted = battle.order.index(foe.seat) < battle.order.index(me.seat)
        self.my_left = max(me.hp - battle.critical_in(battle.round + (1 if has_acted else 0)), 0)
        self.my_gain, self.foes_gain = (energy_next_turn(battle, one) - one.energy for one in (me, foe))
        self.odds = cache(self._odds)

    def _odds(self, point: _Point) -> float:
        return max(odds for odds, _ in (*self.endings(point), *self.attacks(point)))

    def attacks(self, point: _Point) -> Iterator[tuple[float, Attack]]:
        """The enemy answers each in the way that is best for them."""
        tired = self.numbers.exhausted if self.me.licensed else self.numbers.tired
        for attack, needed in self.steps.items() if point.attacks < depth_for(len(self.strikes)) else ():
            strike, steps = self.strikes[attack], max(needed - point.walked, 0)
            tp, energy = point.tp - steps - strike.tp, point.energy - steps - strike.energy
            if point.energy - steps <= tired or tp < 0 or energy < (0 if self.may_faint else self.floor + 1):
                continue
            paid = _Point(tp, energy, point.left, point.dodged, point.walked + steps, point.attacks + 1)
            odds = self._after_hit(attack, paid)
            if point.dodged < self.foes_dodges:
                dodged = paid._replace(dodged=point.dodged + 1)
                hit = self._after_hit(attack, dodged)
                odds = min(odds, hit + self.dodge.odds * (self.odds(dodged) - hit))
            yield odds, attack

    def _after_hit(self, attack: Attack, point: _Point) -> float:
        borne, remains = self.strikes[attack].outcome(point.left)
        return 1 - borne + (borne and borne * self.odds(point._replace(left=remains)))

    def endings(self, point: _Point) -> Iterator[tuple[float, Cell]]:
        """Staying, and then each longer retreat while there is danger to escape or a rest to earn."""
        numbers = self.numbers
        is_engaged = self.me.engaged or point.attacks
        foes_energy = self.foe.energy - point.dodged * self.dodge.energy + self.foes_gain
        for steps, chase, cell in self.retreats:
            if steps and (steps > point.tp or point.energy - steps <= numbers.exhausted):
                return
            gap = max(chase - point.walked, 0)
            energy = point.energy - steps + (numbers.rest if gap and not is_engaged else 0)
            risk = self._risk(foes_energy, gap, self._dodges(self.me, point.tp - steps, energy))
            mine = self._strength(self.me.hp - self.battle.critical, energy + self.my_gain)
            theirs = self._strength(point.left, foes_energy - (0 if self.from_afar.strikes else gap))
            later = (1 + tanh((mine - theirs) / CLEAR_LEAD)) / 2
            yield (1 - risk) * later if energy > self.floor else 0, cell
            if not risk and (is_engaged or gap):
                return

    def _risk(self, foes_energy: int, gap: int, dodges: int) -> float:
        tp, depth = self.numbers.allowance(self.foe.level), depth_for(len(self.from_near.strikes))
        return max(
            odds_to_fell(self.from_near, self.my_left, tp - gap, foes_energy - gap, dodges, depth),
            odds_to_fell(self.from_afar, self.my_left, tp, foes_energy, dodges, depth),
        )

    def _strength(self, left: int, energy: int) -> float:
        return left + ENERGY_WORTH * energy - (TIREDNESS if energy <= self.numbers.tired else 0)

    def _dodges(self, fighter: Fighter, tp: int, energy: int) -> int:
        spare = energy - self.numbers.exhausted - drain_of(self.battle, fighter) - 1
        return max(min(tp // self.dodge.tp, spare // max(self.dodge.energy, 1), MOST_DODGES), 0)
