"""Against a mob, the side that fells the most brutes and stays on its feet wins. `hard` plays for that."""

from functools import lru_cache
from math import comb

from engine.rulesets.rollkeep.computer.attacks import EXPERT, FUSS, Plan
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import STEP, Fighter, Hero, Squad
from engine.rulesets.rollkeep.knowledge import Fight
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool
from engine.rulesets.rollkeep.state import Part
from engine.rulesets.rollkeep.turns import prey_of

BRUTE_WORTH = 0.5
"""In dramatic wounds, for each that the hero can spare."""
CHARGER_WORTH = 1.15
"""One who comes for the hero is worth a little more than one who is left to trouble a rival."""

_NOTHING = Plan(0.0, ())


def chargers_of(hero: Hero, fight: Fight) -> list[Fighter]:
    """The squads of the mob that the rules will send against the hero."""
    standing = [fighter for fighter in fight.lineup if not fighter.out]
    heroes = sorted((fighter for fighter in standing if isinstance(fighter, Hero)), key=lambda one: one.seat)
    mob = (fighter for fighter in standing if isinstance(fighter, Squad) and fighter.side == fight.mob)
    return [squad for squad in mob if prey_of(squad, heroes) is hero]


def most_brutes(turn: HeroTurn, chargers: list[Fighter]) -> Plan:
    """Shares the dice among the squads. `plans[dice]` is the best use of so many on those seen so far."""
    hero = turn.hero
    plans = [_NOTHING] * (turn.caps["attack"] + 1)
    for squad in (foe for foe in turn.foes if isinstance(foe, Squad)):
        weight, tn = CHARGER_WORTH if squad in chargers else 1, squad.tn(turn.spoiled_tn)
        for dice in reversed(range(len(plans))):
            for share in range(1, dice + 1):
                blows = _most_felled(hero.pool("attack", share), squad.id, squad.brutes, tn)
                rest = plans[dice - share]
                if (worth := rest.worth + weight * blows.worth) > plans[dice].worth:
                    plans[dice] = Plan(worth, rest.parts + blows.parts)
    return Plan(plans[-1].worth * BRUTE_WORTH * (hero.health - 1), plans[-1].parts)


@lru_cache(maxsize=4096)
def _most_felled(pool: Pool, target: str, brutes: int, tn: int) -> Plan:
    best = _NOTHING
    for blows in range(1, min(pool.rolled, EXPERT.most_blows) + 1):
        shares = [(pool.rolled + place) // blows for place in range(blows)]
        for raises in range(brutes):
            odds = sum(chance(pool._replace(rolled=dice), tn + STEP * raises) for dice in shares) / blows
            ways = [
                comb(blows, hits) * odds**hits * (1 - odds) ** (blows - hits) for hits in range(blows + 1)
            ]
            felled = sum(share * min(hits * (1 + raises), brutes) for hits, share in enumerate(ways))
            if (worth := felled - FUSS * blows) > best.worth:
                best = Plan(worth, tuple(Part("attack", target, dice, raises) for dice in shares))
    return best
