"""Weighs each defence, and giving it up, against the worst that the foes could do to it."""

from dataclasses import replace
from functools import cache

from msgspec import structs

from engine.rulesets.rollkeep.computer.attacks import best_attack, charge_worth
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import Fighter, Guard, Hero, Squad
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool, Throw

FOES_WEIGHED = 3
USUAL_BRUTE_WOUNDS = 6


def best_defence(turn: HeroTurn) -> str:
    hero = turn.hero
    risks = {guard: _risk_behind(turn, guard) for guard in hero.guards}
    guard = min(risks, key=risks.__getitem__)
    if hero.disarmed:
        return guard
    gain = best_attack(replace(turn, all_out=True)).worth - best_attack(turn).worth
    exposed = structs.replace(hero, defence={}, all_out=True, spoiled=[])
    return "all_out" if gain > _risk(turn, exposed) - risks[guard] else guard


def _risk_behind(turn: HeroTurn, guard: Guard) -> float:
    hero = turn.hero
    rolls = _typical_rolls(hero.guard_pool(guard))
    defences = ({guard: Throw(values=[roll], kept=1)} for roll in rolls)
    guarded = (structs.replace(hero, defence=defence, spoiled=[]) for defence in defences)
    return sum(_risk(turn, defender) for defender in guarded) / len(rolls)


@cache
def _typical_rolls(pool: Pool) -> tuple[int, ...]:
    """A poor one, a middling one and a good one."""
    return tuple(next(tn for tn in range(200) if chance(pool, tn + 1) < sixths / 6) for sixths in (5, 3, 1))


def _risk(turn: HeroTurn, hero: Hero) -> float:
    foes = [foe for foe in turn.foes if foe.fighting][:FOES_WEIGHED]
    return sum(_threat(foe, hero, turn.spoiled_tn) for foe in foes)


def _threat(foe: Fighter, hero: Hero, spoiled_tn: int) -> float:
    if isinstance(foe, Squad):
        return charge_worth(foe, hero, spoiled_tn, USUAL_BRUTE_WOUNDS)
    return best_attack(HeroTurn(foe, [hero], spoiled_tn, defended=True, all_out=False)).worth
