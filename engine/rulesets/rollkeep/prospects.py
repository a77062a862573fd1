"""What a fighter can expect of an attack before it is rolled."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.rulesets.rollkeep.fighters import LOCKS, SPOILS, STEP, Fighter, Guard, Hero, Skill
from engine.rulesets.rollkeep.hand import Hand
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool
from engine.rulesets.rollkeep.state import Part


class Prospect(NamedTuple):
    pool: Pool
    tn: int
    lowest_tn: int
    """If every trick before it comes off."""
    odds: float
    """Over all that those tricks may do, and given that the target still stands."""


class _Plight(NamedTuple):
    spoiled: frozenset[Guard] = frozenset()
    locked: bool = False


def tn_of(skill: Skill, foe: Fighter, spoiled_tn: int, also_spoiled: frozenset[Guard] = frozenset()) -> int:
    """Before any raises."""
    if skill != "attack" and isinstance(foe, Hero):
        return foe.trick_tn(skill)
    return foe.tn(spoiled_tn, also_spoiled)


def prospects_of(hand: Hand) -> list[Prospect]:
    plights: dict[str, dict[_Plight, float]] = defaultdict(lambda: {_Plight(): 1.0})
    prospects = []
    for part, dice in zip(hand.draft, hand.shares, strict=True):
        foe, pool = hand.foe(part.target), hand.hero.pool(part.skill, dice)
        after: dict[_Plight, float] = defaultdict(float)
        tns, odds = [], 0.0
        for plight, share in plights[part.target].items():
            tns.append(tn_of(part.skill, foe, hand.spoiled_tn, plight.spoiled) + STEP * part.raises)
            lands = 0.0 if plight.locked and part.skill in LOCKS else share * chance(pool, tns[-1])
            after[plight] += share - lands
            after[_worsened(plight, part)] += lands
            odds += lands
        plights[part.target] = after
        prospects.append(Prospect(pool, max(tns), min(tns), min(odds, 1.0)))
    return prospects


def odds_of_adding(hand: Hand, skill: Skill, foes: Sequence[Fighter]) -> list[float]:
    """Those of one more part with an even share, against each foe."""
    hands = (hand.drafting(*hand.draft, Part(skill=skill, target=foe.id)) for foe in foes)
    if any(part.skill != "attack" for part in hand.draft) or not foes:
        return [prospects_of(it)[-1].odds for it in hands]
    pool = hand.hero.pool(skill, next(hands).shares[-1])
    return [chance(pool, tn_of(skill, foe, hand.spoiled_tn)) for foe in foes]


def easiest(foes: Sequence[Fighter], spoiled_tn: int) -> Fighter:
    """The lowest TN, and of those a hero rather than brutes, and the nearest to falling."""
    return min(foes, key=lambda it: (it.tn(spoiled_tn), (0, it.health) if isinstance(it, Hero) else (1, 0)))


def plain_attack(hand: Hand) -> Part:
    return Part(skill="attack", target=easiest(hand.foes, hand.spoiled_tn).id)


def _worsened(plight: _Plight, part: Part) -> _Plight:
    if part.skill == "attack":
        return plight
    return _Plight(plight.spoiled | {SPOILS[part.skill]}, plight.locked or part.skill in LOCKS)
