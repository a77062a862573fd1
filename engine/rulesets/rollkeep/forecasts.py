"""What a fighter can expect of an attack before it is rolled."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import LOCKS, SPOILS, STEP, Fighter, Guard, Hero, Skill
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool
from engine.rulesets.rollkeep.state import Part


class Forecast(NamedTuple):
    pool: Pool
    tn: int
    lowest_tn: int
    """If every trick before it comes off."""
    odds: float
    """Over all that those tricks may do, and given that the target still stands."""


class _Weakness(NamedTuple):
    spoiled: frozenset[Guard] = frozenset()
    locked: bool = False


def tn_of(skill: Skill, foe: Fighter, spoiled_tn: int, also_spoiled: frozenset[Guard] = frozenset()) -> int:
    """Before any raises."""
    if skill != "attack" and isinstance(foe, Hero):
        return foe.trick_tn(skill)
    return foe.tn(spoiled_tn, also_spoiled)


def forecasts_of(turn: HeroTurn) -> list[Forecast]:
    weaknesses: dict[str, dict[_Weakness, float]] = defaultdict(lambda: {_Weakness(): 1.0})
    forecasts = []
    for part, dice in zip(turn.draft, turn.shares, strict=True):
        foe = turn.foe(part.target)
        pool = turn.hero.pool(part.skill, dice)
        after: dict[_Weakness, float] = defaultdict(float)
        tns = []
        odds = 0.0
        for weakness, share in weaknesses[part.target].items():
            tns.append(tn_of(part.skill, foe, turn.spoiled_tn, weakness.spoiled) + STEP * part.raises)
            lands = 0.0 if weakness.locked and part.skill in LOCKS else share * chance(pool, tns[-1])
            after[weakness] += share - lands
            after[_worsened(weakness, part)] += lands
            odds += lands
        weaknesses[part.target] = after
        forecasts.append(Forecast(pool, max(tns), min(tns), min(odds, 1.0)))
    return forecasts


def odds_of_adding(turn: HeroTurn, skill: Skill, foes: Sequence[Fighter]) -> list[float]:
    """Those of one more part with an even share, against each foe."""
    drafts = (turn.drafting(*turn.draft, Part(skill=skill, target=foe.id)) for foe in foes)
    if any(part.skill != "attack" for part in turn.draft) or not foes:
        return [forecasts_of(draft)[-1].odds for draft in drafts]
    pool = turn.hero.pool(skill, next(drafts).shares[-1])
    return [chance(pool, tn_of(skill, foe, turn.spoiled_tn)) for foe in foes]


def easiest(foes: Sequence[Fighter], spoiled_tn: int) -> Fighter:
    """The lowest TN, and of those a hero rather than brutes, and the nearest to falling."""
    return min(
        foes, key=lambda foe: (foe.tn(spoiled_tn), (0, foe.health) if isinstance(foe, Hero) else (1, 0))
    )


def _worsened(weakness: _Weakness, part: Part) -> _Weakness:
    if part.skill == "attack":
        return weakness
    return _Weakness(weakness.spoiled | {SPOILS[part.skill]}, weakness.locked or part.skill in LOCKS)
