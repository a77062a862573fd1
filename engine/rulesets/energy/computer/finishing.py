"""Works out the odds of felling an enemy within one turn, with the best attack chosen after every roll."""

from functools import lru_cache
from typing import NamedTuple

from engine.rulesets.energy.content.numbers import ATTACKS, BLOWS, Attack
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import armour_of, knows
from engine.rulesets.energy.state import PublicState


class Strike(NamedTuple):
    """An attack's price, and the harm that it does through its target's armour."""

    tp: int
    energy: int
    least: int
    most: int

    def outcome(self, left: int) -> tuple[float, int]:
        """For a target with `left` health above the mark: the odds that they bear a hit, and what remains."""
        borne = min(left - 1, self.most)
        if borne < self.least:
            return 0, 0
        return (borne - self.least + 1) / (self.most - self.least + 1), left - (self.least + borne) // 2


class Arsenal(NamedTuple):
    strikes: tuple[Strike, ...]
    tired: int
    dodge_odds: float


def depth_for(kinds: int) -> int:
    """How many attacks in a row are tried. It keeps a search short, whatever figures a group plays by."""
    return 5 if kinds <= 2 else 3


def strikes_of(battle: PublicState, fighter: Fighter, target: Fighter) -> dict[Attack, Strike]:
    """Those worth weighing: the thriftiest, the strongest, and the cheapest from near and from afar."""
    armour = armour_of(battle, target)
    deeds = {attack: battle.numbers.attacks[attack] for attack in ATTACKS if knows(fighter, attack)}
    by_price = sorted(deeds, key=lambda attack: deeds[attack].energy)
    chosen = [
        max(by_price, key=lambda attack: deeds[attack].mean / max(deeds[attack].energy, 1)),
        max(by_price, key=lambda attack: deeds[attack].mean),
        by_price[0],
        *[attack for attack in by_price if attack not in BLOWS][:1],
    ]
    return {
        attack: Strike(deed.tp, deed.energy, max(deed.least - armour, 0), max(deed.most - armour, 0))
        for attack, deed in deeds.items()
        if attack in chosen
    }


@lru_cache(maxsize=8192)
def odds_to_fell(arsenal: Arsenal, left: int, tp: int, energy: int, dodges: int, attacks: int) -> float:
    """The target dodges for as long as they can, but keeps their dodges when a hit would cost them less."""
    best = 0.0
    is_too_much = all(left > strike.most * min(tp // strike.tp + 1, attacks) for strike in arsenal.strikes)
    if not attacks or energy <= arsenal.tired or is_too_much:
        return best
    for strike in arsenal.strikes:
        if strike.tp > tp or strike.energy > energy:
            continue
        paid = tp - strike.tp, energy - strike.energy
        borne, remains = strike.outcome(left)
        odds = 1 - borne + (borne and borne * odds_to_fell(arsenal, remains, *paid, dodges, attacks - 1))
        if dodges:
            after = *paid, dodges - 1, attacks - 1
            hit = 1 - borne + (borne and borne * odds_to_fell(arsenal, remains, *after))
            odds = min(odds, hit + arsenal.dodge_odds * (odds_to_fell(arsenal, left, *after) - hit))
        if (best := max(best, odds)) == 1:
            break
    return best
