"""Resolves attacks, tricks and the charges of brutes."""

from engine.protocol.events import Cue, Sum
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import journal, wounds
from engine.rulesets.rollkeep.awareness import alert
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import LOCKS, SPOILS, STEP, Fighter, Hero, Squad
from engine.rulesets.rollkeep.forecasts import tn_of
from engine.rulesets.rollkeep.pools import roll_against, throw
from engine.rulesets.rollkeep.state import Part, State

WARY_TURNS = 2
"""The turn that is lost, and the one after it."""


def attack(state: State, context: ActionContext, turn: HeroTurn) -> None:
    hero = turn.hero
    for part, dice in zip(turn.draft, turn.shares, strict=True):
        foe = state.fighter(part.target)
        skill = phrase(f"rollkeep-skill-{part.skill}")
        if foe.out or (part.skill in LOCKS and isinstance(foe, Hero) and not foe.lockable):
            journal.tell(state, context, phrase("rollkeep-log-lost", name=hero.name, skill=skill))
            continue
        alert(state, context, foe)
        tn = tn_of(part.skill, foe, turn.spoiled_tn) + STEP * part.raises
        roll = roll_against(context, hero.pool(part.skill, dice), tn, f"rollkeep-skill-{part.skill}")
        if not roll.wins:
            _miss(state, context, hero, foe, part.skill, roll, tn)
        elif isinstance(foe, Squad):
            hero.felled += _fell(state, context, hero, foe, 1 + part.raises, roll, tn)
        elif part.skill == "attack":
            _hit(state, context, hero, foe, part.raises, roll, tn)
        else:
            _spoil(state, context, hero, foe, part, roll, tn)


def charge(state: State, context: ActionContext, squad: Squad, foe: Fighter) -> None:
    alert(state, context, foe)
    tn = foe.tn(state.numbers.spoiled_tn)
    roll = roll_against(context, squad.volley, tn, "rollkeep-skill-attack")
    hits = 1 + (roll.total - tn) // STEP
    if not roll.wins:
        _miss(state, context, squad, foe, "attack", roll, tn)
    elif isinstance(foe, Squad):
        _fell(state, context, squad, foe, hits, roll, tn)
    else:
        flesh = hits * state.numbers.brute_wounds
        text = phrase(
            "rollkeep-log-volley",
            name=squad.name,
            foe=foe.name,
            roll=roll.total,
            tn=tn,
            hits=hits,
            flesh=flesh,
        )
        journal.tell(state, context, text, [roll], _cue(squad, foe, roll, flesh))
        wounds.suffer(state, context, foe, flesh)


def _cue(fighter: Fighter, foe: Fighter, roll: Sum, amount: int | None) -> Cue:
    return Cue(kind="strike", unit=fighter.id, target=foe.id, dice=roll.dice, amount=amount)


def _miss(
    state: State, context: ActionContext, fighter: Fighter, foe: Fighter, skill: str, roll: Sum, tn: int
) -> None:
    what = phrase(f"rollkeep-skill-{skill}")
    text = phrase("rollkeep-log-miss", name=fighter.name, foe=foe.name, skill=what, roll=roll.total, tn=tn)
    journal.tell(state, context, text, [roll], _cue(fighter, foe, roll, None))


def _hit(
    state: State, context: ActionContext, hero: Hero, foe: Hero, raises: int, roll: Sum, tn: int
) -> None:
    pool = hero.damage(raises)
    damage = throw(context, pool).working(
        phrase("rollkeep-sum", what=phrase("rollkeep-damage"), pool=pool.name)
    )
    text = phrase(
        "rollkeep-log-hit", name=hero.name, foe=foe.name, roll=roll.total, tn=tn, flesh=damage.total
    )
    journal.tell(state, context, text, [roll, damage], _cue(hero, foe, roll, damage.total))
    hero.dealt += wounds.suffer(state, context, foe, damage.total)


def _fell(
    state: State, context: ActionContext, fighter: Fighter, squad: Squad, count: int, roll: Sum, tn: int
) -> int:
    count = min(count, squad.brutes)
    squad.brutes -= count
    text = phrase(
        "rollkeep-log-fell",
        name=fighter.name,
        foe=squad.name,
        roll=roll.total,
        tn=tn,
        count=count,
        left=squad.brutes,
    )
    journal.tell(state, context, text, [roll], _cue(fighter, squad, roll, count))
    if not squad.brutes:
        wounds.fall(state, context, squad)
    return count


def _spoil(
    state: State, context: ActionContext, hero: Hero, foe: Hero, part: Part, roll: Sum, tn: int
) -> None:
    foe.spoiled = sorted({*foe.spoiled, SPOILS[part.skill]})
    if part.skill == "bind":
        foe.bound = True
        foe.wary = WARY_TURNS
    if part.skill == "disarm":
        foe.disarmed = True
    now = foe.tn(state.numbers.spoiled_tn)
    text = phrase(
        f"rollkeep-log-trick-{part.skill}", name=hero.name, foe=foe.name, roll=roll.total, tn=tn, now=now
    )
    journal.tell(state, context, text, [roll])
