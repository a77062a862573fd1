"""Works out the exact odds of felling an enemy within this turn, and the attack that gives them."""

from functools import cache

from engine.protocol.prompt import Action
from engine.rulesets.energy.computer.movement import spare_energy, vantage
from engine.rulesets.energy.computer.offence import chosen_target, go_for
from engine.rulesets.energy.content.numbers import ATTACKS, Attack
from engine.rulesets.energy.dodging import dodges_of
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import armour_of, knows
from engine.rulesets.energy.reach import reaches
from engine.rulesets.energy.state import PublicState

WORTH_TRYING = 0.6
MOST_ATTACKS = 4
WIDEST_ROLL = 10
"""With MOST_ATTACKS, it keeps the reckoning short whatever figures a group plays by."""


def finishing_blow(battle: PublicState) -> Action | None:
    if (target := chosen_target(battle)) is None:
        return None
    attacks = battle.numbers.attacks
    known = [
        kind
        for kind in ATTACKS
        if knows(battle.mover, kind) and attacks[kind].most - attacks[kind].least <= WIDEST_ROLL
    ]
    cells = {battle.mover.cell: 0}
    if beside := vantage(battle, "ordinary_attack", target.cell, spare_energy(battle)):
        cells[beside[0]] = beside[1]
    best: tuple[float, Attack | None] = WORTH_TRYING, None
    for cell, steps in cells.items():
        usable = [kind for kind in known if reaches(battle, kind, cell, target.cell)]
        best = max(best, _best_opening(battle, target, usable, steps), key=lambda found: found[0])
    return go_for(battle, best[1], target) if best[1] else None


def _best_opening(
    battle: PublicState, target: Fighter, usable: list[Attack], steps: int
) -> tuple[float, Attack | None]:
    """It supposes that the target dodges every attack, for as long as they can pay."""
    me, numbers, armour = battle.mover, battle.numbers, armour_of(battle, target)
    dodge, floor = numbers.dodges["dodge"], me.energy - spare_energy(battle)
    tired = 0 if me.licensed else numbers.tired
    strongest = max((numbers.attacks[kind].most - armour for kind in usable), default=0)

    @cache
    def best(left: int, tp: int, energy: int, dodges: int, attacks: int) -> tuple[float, Attack | None]:
        found: tuple[float, Attack | None] = 0, None
        if not attacks or energy <= tired or left > max(strongest, 0) * attacks:
            return found
        for attack in usable:
            deed = numbers.attacks[attack]
            if deed.tp > tp or energy - deed.energy < floor:
                continue
            after = tp - deed.tp, energy - deed.energy, max(dodges - 1, 0), attacks - 1
            harms = [max(harm - armour, 0) for harm in range(deed.least, deed.most + 1)]
            odds = sum(1 if harm >= left else best(left - harm, *after)[0] for harm in harms) / len(harms)
            if dodges:
                odds += dodge.odds * (best(left, *after)[0] - odds)
            found = max(found, (odds, attack), key=lambda pair: pair[0])
        return found

    by_energy = (target.energy - numbers.exhausted - 1) // max(dodge.energy, 1)
    dodges = min(target.tp // dodge.tp, by_energy, MOST_ATTACKS) if dodges_of(battle, target) else 0
    return best(target.hp - battle.critical, me.tp - steps, me.energy - steps, dodges, MOST_ATTACKS)
