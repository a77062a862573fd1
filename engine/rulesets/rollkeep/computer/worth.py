"""What a hit is worth, in dramatic wounds."""

from functools import lru_cache

from engine.rulesets.rollkeep.combat import GRAVE_SHORTFALL
from engine.rulesets.rollkeep.fighter import Fighter, Hero, Squad
from engine.rulesets.rollkeep.odds import chance, mean, spread
from engine.rulesets.rollkeep.pools import Pool

RAISES_TRIED = 6
NEGLIGIBLE = 0.001


def hit_worths(hero: Hero, foe: Fighter) -> tuple[float, ...]:
    """With no raise, with one, and so on."""
    if isinstance(foe, Squad):
        return tuple(brute_worth(foe) * (1 + raises) for raises in range(min(RAISES_TRIED, foe.brutes)))
    return tuple(
        _damage_worth(hero.damage(raises), foe.toughness, foe.flesh) for raises in range(RAISES_TRIED)
    )


def whole_worth(foe: Fighter) -> float:
    return brute_worth(foe) * foe.brutes if isinstance(foe, Squad) else foe.health


def brute_worth(squad: Squad) -> float:
    return 0.2 + 0.1 * squad.threat


@lru_cache(maxsize=4096)
def flesh_worth(toughness: Pool, before: int, flesh: int) -> float:
    """Flesh wounds that are borne count too, as part of the way to a dramatic one."""
    after = before + flesh
    dramatic_one = mean(toughness) + GRAVE_SHORTFALL / 2
    borne = chance(toughness, after)
    graver = sum(
        1 - chance(toughness, after - short + 1) for short in range(GRAVE_SHORTFALL, after, GRAVE_SHORTFALL)
    )
    return 1 - borne + graver + borne * min(after / dramatic_one, 0.8) - min(before / dramatic_one, 0.8)


@lru_cache(maxsize=4096)
def _damage_worth(damage: Pool, toughness: Pool, before: int) -> float:
    likely = ((flesh, share) for flesh, share in enumerate(spread(damage)) if share > NEGLIGIBLE)
    return sum(share * flesh_worth(toughness, before, flesh) for flesh, share in likely)
