"""Finds the best way to share a turn's dice: perhaps a trick, then some equal blows with their raises."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.rulesets.rollkeep.computer import worth
from engine.rulesets.rollkeep.decisions import HeroTurn, SquadTurn
from engine.rulesets.rollkeep.drafts import targets_of
from engine.rulesets.rollkeep.fighter import SPOILS, STEP, Fighter, Hero, Skill, Squad
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool
from engine.rulesets.rollkeep.state import Part

MOST_HITS = 6
FUSS = 0.02
"""What one more part must gain to be worth everybody's wait."""
LOCK_WORTH = {"bind": 0.45, "disarm": 0.75}
"""About what the foe would have done with the turn that they lose."""
FOCUS = 0.5
"""How much more a wound is worth when it is the foe's last."""


class Style(NamedTuple):
    most_blows: int
    least_odds: float
    """It splits a blow, or calls a raise, only if the blow stays so likely to land."""
    counts_dice: bool
    """Whether a trick gets just the dice that it needs, rather than half of them."""
    brutes: float
    """How much of their worth brutes are given."""


CLUB = Style(most_blows=2, least_odds=0.8, counts_dice=False, brutes=1)
EXPERT = Style(most_blows=6, least_odds=0, counts_dice=True, brutes=0.4)
"""Brutes seldom get past a hero's defence, so it goes for their commander."""


class Plan(NamedTuple):
    worth: float
    parts: tuple[Part, ...]


class _Blows(NamedTuple):
    worth: float
    blows: int
    raises: int


def best_attack(turn: HeroTurn, style: Style = EXPERT) -> Plan:
    plans = (
        Plan(plan.worth * _weight(foe, style), plan.parts)
        for foe in turn.foes
        for plan in _plans(turn, foe, style)
    )
    return max(plans, key=lambda plan: plan.worth)


def best_prey(turn: SquadTurn, style: Style) -> Fighter:
    def gain(foe: Fighter) -> float:
        return _weight(foe, style) * charge_worth(turn.squad, foe, turn.spoiled_tn, turn.brute_wounds)

    return max(turn.foes, key=gain)


def _weight(foe: Fighter, style: Style) -> float:
    return style.brutes if isinstance(foe, Squad) else 1


def charge_worth(squad: Squad, foe: Fighter, spoiled_tn: int, brute_wounds: int) -> float:
    tn = foe.tn(spoiled_tn)
    most = foe.brutes if isinstance(foe, Squad) else MOST_HITS
    hits = sum(chance(squad.volley, tn + STEP * extra) for extra in range(most))
    if isinstance(foe, Squad):
        return worth.brute_worth(foe) * hits
    return hits * worth.flesh_worth(foe.toughness, 0, 3 * brute_wounds) / 3


def _plans(turn: HeroTurn, foe: Fighter, style: Style) -> Iterator[Plan]:
    hero = turn.hero
    tn = foe.tn(turn.spoiled_tn)
    whole = worth.whole_worth(foe)
    worths = worth.hit_worths(hero, foe)
    urgency = 1 + FOCUS / max(whole, 1)
    cap = turn.caps["attack"]
    blows = _best_blows(hero.pool("attack", cap), style, worths, whole, tn, tn, 0.0)
    yield Plan(urgency * blows.worth, _parts(foe, blows))
    for trick, guard in SPOILS.items():
        if not (isinstance(foe, Hero) and _may_try(turn, trick, foe)):
            continue
        lowered = foe.tn(turn.spoiled_tn, frozenset([guard]))
        dice = max(cap, turn.caps[trick])
        lock = LOCK_WORTH.get(trick, 0.0)
        most = min(turn.caps[trick], dice - 1)
        shares = range(1, most + 1) if style.counts_dice else [min(most, (dice + 1) // 2)]
        for share in shares if most > 0 and (lock or lowered < tn) else ():
            odds = chance(hero.pool(trick, share), foe.trick_tn(trick))
            rest = hero.pool("attack", min(dice - share, cap))
            blows = _best_blows(rest, style, worths, whole, tn, lowered, odds)
            opener = Part(skill=trick, target=foe.id, dice=share)
            yield Plan(urgency * blows.worth + odds * lock - FUSS, (opener, *_parts(foe, blows)))


def _may_try(turn: HeroTurn, trick: Skill, foe: Hero) -> bool:
    is_able = turn.hero.armed or trick == "trip"
    return is_able and any(target is foe for target in targets_of(turn, trick))


@lru_cache(maxsize=4096)
def _best_blows(
    pool: Pool, style: Style, worths: tuple[float, ...], whole: float, tn: int, lowered: int, odds: float
) -> _Blows:
    """`odds` are those of a trick that brings the TN down to `lowered`."""
    best = _Blows(0.0, 1, 0)
    for blows in range(1, min(pool.rolled, style.most_blows) + 1):
        each, extra = divmod(pool.rolled, blows)
        small = pool._replace(rolled=each)
        large = pool._replace(rolled=each + 1 if extra else each)
        for raises, hit in enumerate(worths):
            if (blows > 1 or raises) and chance(small, lowered + STEP * raises) < style.least_odds:
                break
            total = -FUSS * (blows - 1)
            for share, bar in ((odds, lowered + STEP * raises), (1 - odds, tn + STEP * raises)):
                hits = extra * chance(large, bar) + (blows - extra) * chance(small, bar)
                total += share * min(hits * hit, whole)
            if total > best.worth:
                best = _Blows(total, blows, raises)
    return best


def _parts(foe: Fighter, blows: _Blows) -> tuple[Part, ...]:
    return (Part(skill="attack", target=foe.id, raises=blows.raises),) * blows.blows
