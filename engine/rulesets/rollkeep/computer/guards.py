"""Weighs each defence, and giving it up, against the worst that the foes could do to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from msgspec import structs

from engine.rulesets.rollkeep.computer.attacks import Plan, best_attack, charge_worth
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import Fighter, Guard, Hero, Squad
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool, Throw

FOES_WEIGHED = 3
USUAL_BRUTE_WOUNDS = 6


def best_defence(turn: HeroTurn, plan: Callable[[HeroTurn], Plan], feared: list[Fighter]) -> str:
    hero, besieged = turn.hero, replace(turn, foes=feared)
    risks = {guard: _risk_behind(besieged, guard) for guard in hero.guards}
    guard = min(risks, key=risks.__getitem__)
    if hero.disarmed:
        return guard
    gain = plan(replace(turn, all_out=True)).worth - plan(turn).worth
    exposed = structs.replace(hero, defence={}, all_out=True, spoiled=[])
    return "all_out" if gain > _risk(besieged, exposed) - risks[guard] else guard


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
