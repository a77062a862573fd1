"""Chooses and rolls a hero's standing defence."""

from engine.protocol.text import Series, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.fighter import OPEN_TN, Hero
from engine.rulesets.rollkeep.pools import throw
from engine.rulesets.rollkeep.state import Stance, State


def defend_in_turn(state: State, context: ActionContext, hero: Hero, stance: Stance) -> None:
    assert state.turn
    state.turn.defended = True
    hero.spoiled = []
    defend(state, context, hero, stance)


def defend(state: State, context: ActionContext, hero: Hero, stance: Stance) -> None:
    pools = {guard: hero.pool(guard, dice) for guard, dice in stance.items()}
    hero.defence = {guard: throw(context, pool) for guard, pool in pools.items()}
    hero.all_out = not stance
    if hero.all_out:
        journal.tell(state, context, phrase("rollkeep-log-all-out", name=hero.name, tn=OPEN_TN))
        return
    skills = {guard: phrase(f"rollkeep-skill-{guard}") for guard in pools}
    sums = [
        hero.defence[guard].working(phrase("rollkeep-sum", what=skills[guard], pool=pool.name))
        for guard, pool in pools.items()
    ]
    how = Series(items=[*skills.values()], separator=" + ")
    tn = hero.tn(state.numbers.spoiled_tn)
    journal.tell(state, context, phrase("rollkeep-log-defence", name=hero.name, how=how, tn=tn), sums)
